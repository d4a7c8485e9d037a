import { GameError, Grid, Random } from "@games/grid";
import {
  optionalFunction,
  requireChoice,
  requireIterable,
  requireObject,
  requireOptions,
  requireText,
} from "@games/grid/internal/arguments";
import { printable } from "@games/grid/internal/text";
import { DIFFICULTIES, requireDifficulty, type Difficulty } from "../data/difficulty";
import { TICKS_PER_SECOND } from "../data/time";
import type { RealtimeGame } from "../realtime/game";
import { SCREEN } from "../realtime/screen";
import { graphemes, type GameRecord } from "../records/record";
import { RECORD_COLUMNS } from "../records/sort";
import { requireCartridge, type Cartridge } from "./cartridge";
import { cartridges as builtIn } from "./cartridges";
import { RecordsPage } from "./records-page";
import { cleanNames, Round } from "./round";
import { helpFor, type ConsoleScreen, type ConsoleView } from "./view";

export interface ConsoleOptions {
  /** By default the built-in `cartridges`. */
  readonly cartridges?: readonly Cartridge[];
  /** From which each game's seed is drawn. */
  readonly seed?: number | string;
  /** The host stores it. */
  readonly onRecord?: (record: GameRecord) => void;
  /** The player has pressed q. */
  readonly onQuit?: () => void;
}

export interface ConsoleKey {
  /** A character in lower case, or: up, down, left, right, space, enter, escape, backspace. */
  readonly name: string;
  /** What it types. */
  readonly text?: string;
  /** `tap`, the default, is a press and its release. */
  readonly action?: "tap" | "press" | "repeat" | "release";
}

const TYPED_NAME_LENGTH = 16;

/** The Brick Game console, with no screen and no clock. A front end passes keys in, calls `tick`, and draws `view`. */
export class BrickConsole {
  readonly cartridges: readonly Cartridge[];
  /** What the records screen shows. The host assigns the stored ones; the console adds those of its games. */
  records: readonly GameRecord[] = [];
  readonly #options: ConsoleOptions;
  readonly #random: Random;
  readonly #table = new RecordsPage();
  #screen: ConsoleScreen = "menu";
  #chosen = 0;
  #difficulty: Difficulty = "easy";
  #names: string[] = [];
  #naming = 0;
  #round: Round | null = null;
  /** Ticks for which Enter is ignored after a game, since it may be a fire key that is still being hit. Each hit renews them. */
  #grace = 0;

  /** Begins at the menu. Throws if there is no cartridge, or two have one id. */
  constructor(options: ConsoleOptions = {}) {
    const { cartridges, onRecord, onQuit } = requireOptions(options, [
      "cartridges",
      "seed",
      "onRecord",
      "onQuit",
    ]);
    optionalFunction("onRecord", onRecord);
    optionalFunction("onQuit", onQuit);
    this.cartridges = Array.from(requireIterable("cartridges", cartridges ?? builtIn), requireCartridge);
    const ids = new Set(this.cartridges.map(({ id }) => id));
    if (!ids.size || ids.size < this.cartridges.length)
      throw new GameError(
        "invalid-argument",
        "a console needs at least one cartridge, each with an id of its own",
      );
    this.#options = options;
    this.#random = new Random(options.seed ?? 0);
  }

  /** The game being played, or the last one. */
  get game(): RealtimeGame | null {
    return this.#round?.game ?? null;
  }

  get difficulty(): Difficulty {
    return this.#difficulty;
  }

  get view(): ConsoleView {
    const screen = this.#screen;
    const cartridge = this.#cartridge;
    const blank = new Grid(SCREEN.width, SCREEN.height);
    const view = { screen, cartridge, grid: blank, panel: [], table: [], help: helpFor(screen, cartridge) };
    if (screen === "records") return { ...view, ...this.#table.view(this.records, cartridge.id) };
    if (screen === "name") {
      const whose = this.#players > 1 ? `Name of player ${this.#naming + 1}` : "Your name";
      return { ...view, lines: [`${whose}:`, `${this.#names[this.#naming] ?? ""}_`] };
    }
    if (screen === "menu" || !this.#round) {
      const titles = this.cartridges.map((each) => `${each === cartridge ? "▶" : " "} ${each.title}`);
      return { ...view, lines: [...titles, "", `◀ ${this.#difficulty} ▶`] };
    }
    return { ...view, ...this.#round.picture };
  }

  /** Stops any game, and shows the menu with this choice. */
  choose(id: string, difficulty: Difficulty = this.#difficulty): void {
    const ids = this.cartridges.map((cartridge) => cartridge.id);
    const chosen = ids.indexOf(requireChoice("game", id, ids));
    requireDifficulty(difficulty);
    this.stop();
    this.#chosen = chosen;
    this.#difficulty = difficulty;
    this.#screen = "menu";
  }

  /** Starts the chosen game, by default for the last players. */
  start(names: readonly string[] = this.#names): void {
    const cleaned = cleanNames(names);
    const round = new Round(this.#cartridge, this.#random.int(2 ** 32), this.#difficulty, cleaned);
    this.stop();
    this.#round = round;
    this.#names = cleaned;
    this.#screen = "playing";
  }

  /** Pauses, or with false goes on. Keys that were down are let go. */
  pause(paused = true): void {
    if (!this.#running) return;
    this.#running.pause(paused);
    this.#screen = paused ? "paused" : "playing";
  }

  /** Ends the game. A game for one that is stopped early leaves a record if it has scored. */
  stop(): void {
    if (!this.#running) return;
    const made = this.#running.end();
    this.#screen = "over";
    this.#grace = this.#cartridge.controls.some(({ keys }) => keys.includes("enter")) ? TICKS_PER_SECOND : 0;
    this.records = [...this.records, ...made];
    for (const record of made) this.#options.onRecord?.(record);
  }

  /** Call it 60 times a second. */
  tick(): void {
    if (this.#grace) this.#grace--;
    if (this.#screen !== "playing" || !this.#round) return;
    this.#round.tick();
    if (this.#round.game.over) this.stop();
  }

  /** Passes a key to the game, the menu or the name that is being typed. One that has no use there is ignored. */
  key(key: ConsoleKey): void {
    const { name, text = "", action = "tap" } = requireObject("key", key);
    requireText("a key's name", name);
    requireChoice("action", action, ["tap", "press", "repeat", "release"]);
    const game = this.#running?.game;
    const control = this.#cartridge.controls.find(({ keys }) => keys.includes(name));
    if (game && control) {
      // The game repeats a held key itself, at its own pace.
      if (action !== "repeat") game[action](control.input);
      if (game.over) this.stop();
      return;
    }
    // A key that is held repeats in the menus, but must not pause again and again, or race through the screens.
    const isUnwantedRepeat = action === "repeat" && (game || name === "enter");
    if (action === "release" || isUnwantedRepeat) return;
    if (this.#screen === "name") this.#typeName(name, text);
    else if (name === "q") {
      this.stop();
      this.#options.onQuit?.();
    } else if (game && name === "p") this.pause(!game.paused);
    else if (game && name === "escape") this.stop();
    else if (!game) this.#navigate(name);
  }

  get #cartridge(): Cartridge {
    return this.cartridges[this.#chosen];
  }

  get #running(): Round | null {
    return this.#screen === "playing" || this.#screen === "paused" ? this.#round : null;
  }

  get #players(): number {
    return this.#cartridge.players ?? 1;
  }

  #navigate(key: string): void {
    const screen = this.#screen;
    const vertical = Number(key === "down") - Number(key === "up");
    const horizontal = Number(key === "right") - Number(key === "left");
    const cycle = (index: number, { length }: readonly unknown[]): number => (index + length) % length;
    if (key === "escape") this.#screen = "menu";
    else if (key === "r") this.#screen = "records";
    else if (screen === "records") {
      const column = /^[1-5]$/.test(key) && RECORD_COLUMNS[Number(key) - 1];
      if (column) this.#table.sortBy(column);
      this.#table.turn(vertical);
      this.#chosen = cycle(this.#chosen + horizontal, this.cartridges);
    } else if (key === "enter" && this.#grace && screen === "over") {
      this.#grace = TICKS_PER_SECOND;
    } else if (key === "enter") {
      if (screen === "over" || !this.#players) this.start();
      else this.#askForNames();
    } else if (screen === "menu") {
      this.#chosen = cycle(this.#chosen + vertical, this.cartridges);
      this.#difficulty =
        DIFFICULTIES[cycle(DIFFICULTIES.indexOf(this.#difficulty) + horizontal, DIFFICULTIES)];
    }
  }

  #askForNames(): void {
    this.#screen = "name";
    this.#naming = 0;
  }

  #typeName(key: string, text: string): void {
    const typed = this.#names[this.#naming] ?? "";
    const edited = key === "backspace" ? graphemes(typed).slice(0, -1) : graphemes(typed + printable(text));
    this.#names[this.#naming] = edited.slice(0, TYPED_NAME_LENGTH).join("");
    if (key === "escape") this.#screen = "menu";
    if (key !== "enter") return;
    this.#naming++;
    if (this.#naming === this.#players) this.start();
  }
}
