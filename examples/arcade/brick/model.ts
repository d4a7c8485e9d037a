import { blocksCartridge, BrickConsole, type Cartridge, type ConsoleKey } from "@games/blocks";
import { Grid, Random } from "@games/grid";
import type { Helper } from "../shared/helper";
import { Model, type SavedFile, type Store } from "../shared/model";
import { buttonsOf, RESERVED_KEYS, signOf, withKey, type Button } from "./buttons";
import { cartridgeOf, isInColor, type GameId } from "./games";
import { pictureOf, type Picture } from "./picture";
import type { Projector } from "./projector";
import { Records } from "./records";
import { Screening } from "./screening";
import { FIRST_SETTINGS, KEPT_SETTINGS, type Settings } from "./settings";

export interface Surroundings {
  readonly store: Store;
  readonly seed: string;
  readonly startProjector: () => Helper<Projector>;
  /** `cartridgeOf`, unless a test delays it. */
  readonly loadCartridge?: typeof cartridgeOf;
}

export type Phase = "loading" | "ready" | "countdown" | "playing" | "paused" | "over" | "replay";

const RECORDS_KEY = "brick-game/records.dat";
const SETTINGS_KEY = "arcade/brick";
/** The countdown has three beats. */
const BEAT_TICKS = 36;
const COUNTDOWN_TICKS = 3 * BEAT_TICKS;
/** League has all the keys that falling blocks have. */
const ALL_KEYS = blocksCartridge("keys", "Keys", { rules: "league" });

export class BrickModel extends Model {
  settings: Settings;
  readonly records: Records;
  /** The last import, if it has lines that another encoding may read. */
  unreadFile: Uint8Array | null = null;
  /** Of the last import. */
  note = "";
  screening: Screening | null = null;
  /** What the user wants, once they have agreed to end the game for it. */
  pending: (() => unknown) | null = null;
  /** The action whose key is the next one pressed. */
  rebinding: string | null = null;
  readonly #surroundings: Surroundings;
  readonly #random: Random;
  /** It holds the chosen game alone. Null while that is loaded. */
  #device: BrickConsole | null = null;
  /** The last one loaded. It stays while the next is loaded, so that the pad does not flicker. */
  cartridge: Cartridge | undefined;
  /** What a game looks like before it begins. */
  #preview: Picture | null = null;
  #countdown = 0;
  readonly #heldShifts = new Set<string>();
  /** Counts the loads of a cartridge, so that one that is overtaken is dropped. */
  #loads = 0;

  constructor(surroundings: Surroundings) {
    super(surroundings.store);
    this.#surroundings = surroundings;
    this.#random = new Random(surroundings.seed);
    this.settings = this.recall(SETTINGS_KEY, KEPT_SETTINGS) ?? FIRST_SETTINGS;
    this.records = new Records({
      read: () => this.recallText(RECORDS_KEY) ?? "",
      write: (text) => this.keepText(RECORDS_KEY, text),
    });
  }

  get phase(): Phase {
    if (this.screening) return "replay";
    if (!this.#device) return "loading";
    const { game } = this.#device;
    if (!game) return "ready";
    if (this.#device.view.screen === "over") return "over";
    if (game.paused) return "paused";
    return this.#countdown ? "countdown" : "playing";
  }

  get isInGame(): boolean {
    return ["countdown", "playing", "paused"].includes(this.phase);
  }

  get buttons(): Button[] {
    return this.cartridge ? buttonsOf(this.cartridge, this.settings.game, this.settings.keys) : [];
  }

  /** Those whose keys can be set. */
  get blockButtons(): Button[] {
    return buttonsOf(ALL_KEYS, "league", this.settings.keys);
  }

  /** Not where it is a fire key, which would wipe the result of the game. */
  get startsByEnter(): boolean {
    return !this.buttons.some(({ keys }) => keys.includes("enter"));
  }

  get picture(): Picture | null {
    if (this.screening) return this.screening.picture;
    if (!this.#device?.game) return this.#preview;
    const { grid, panel, cartridge } = this.#device.view;
    return pictureOf(grid, panel, lookOf(cartridge, this.settings.game));
  }

  get message(): string {
    const { phase } = this;
    if (phase === "replay") return this.screening?.picture ? "" : "Opening the replay…";
    if (phase === "loading") return this.error ? "Press Start to try again" : "Loading…";
    if (phase === "ready") return "Press Start";
    if (phase === "countdown") return String(Math.ceil(this.#countdown / BEAT_TICKS));
    return this.#device?.view.lines.join(" ") ?? "";
  }

  get hasReplay(): boolean {
    return this.#device?.view.screen === "over";
  }

  /** Each tab keeps its own game. */
  noticeStored(key: string): void {
    if (key === RECORDS_KEY) this.records.reload();
    const kept = key === SETTINGS_KEY && this.recall(key, KEPT_SETTINGS);
    if (kept) this.settings = { ...this.settings, keys: kept.keys, handling: kept.handling };
  }

  /** Puts the chosen game in, ready to start. Returns whether it is still the chosen one. */
  async load(): Promise<boolean> {
    const load = ++this.#loads;
    const { game, difficulty } = this.settings;
    this.#device?.stop();
    this.#device = null;
    this.closeReplay();
    const cartridge = await (this.#surroundings.loadCartridge ?? cartridgeOf)(game, this.settings);
    if (load !== this.#loads) return false;
    this.cartridge = cartridge;
    this.#device = new BrickConsole({
      cartridges: [cartridge],
      seed: this.#random.int(2 ** 32),
      onRecord: (record) => void this.attempt(() => this.records.add([record])),
    });
    this.#device.choose(game, difficulty);
    this.#preview = previewOf(cartridge, game);
    return true;
  }

  /** With the names and the handling as they are now. */
  start(): unknown {
    return this.#ifGameMayEnd(async () => {
      if (!(await this.load())) return;
      this.#device?.start(this.settings.names);
      this.#countDown();
    });
  }

  choose(choice: Partial<Pick<Settings, "game" | "difficulty" | "strength">>): unknown {
    return this.#ifGameMayEnd(() => {
      this.set(choice);
      this.note = "";
      return this.load();
    });
  }

  /** Keys change at once, and the rest from the next game on. */
  set(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.keep(SETTINGS_KEY, this.settings);
  }

  answer(endsGame: boolean): unknown {
    const { pending } = this;
    this.pending = null;
    if (!endsGame || !pending) return undefined;
    this.stop();
    return pending();
  }

  /** Play goes on after a countdown. */
  pause(isPaused: boolean): void {
    if (!this.isInGame || this.pending || isPaused === (this.phase === "paused")) return;
    this.#device?.pause(isPaused);
    this.#heldShifts.clear();
    if (!isPaused) this.#countDown();
  }

  stop(): void {
    this.#device?.stop();
  }

  tick(): void {
    const { phase } = this;
    if (phase === "replay") this.screening?.tick();
    else if (phase === "countdown") this.#tickCountdown();
    else if (phase === "playing") this.#device?.tick();
  }

  /** A button of the pad. */
  push({ consoleKey, arm }: Button, action: ConsoleKey["action"]): void {
    if (action === "press" && (arm === "left" || arm === "right")) this.#heldShifts.add(consoleKey);
    if (action === "release") this.#heldShifts.delete(consoleKey);
    if (this.phase === "playing") this.#device?.key({ name: consoleKey, action });
  }

  /** What a key does now, or undefined if the page has no use for it. */
  actionOf(key: string): ((action: ConsoleKey["action"]) => unknown) | undefined {
    const once = (act: () => unknown) => (action: ConsoleKey["action"]) => action === "press" && act();
    const { screening, isInGame, phase } = this;
    if (screening && key === "escape") return once(() => this.closeReplay());
    if (screening) return key === "space" || key === "p" ? once(() => screening.toggle()) : undefined;
    const button = this.buttons.find(({ keys }) => keys.includes(key));
    if (key === "enter" && !isInGame && (this.startsByEnter || phase === "ready"))
      return once(() => this.start());
    if (button) return (action) => this.push(button, action);
    if (isInGame && key === "p") return once(() => this.pause(phase !== "paused"));
    if (phase === "paused" && key === "enter") return once(() => this.pause(false));
    // The first press only pauses, since it may be a slip.
    if (isInGame && key === "escape")
      return once(() => (phase === "paused" ? this.stop() : this.pause(true)));
    return undefined;
  }

  rebind(key: string): void {
    const action = this.rebinding;
    this.rebinding = null;
    if (action === null || key === "escape" || key === "tab") return;
    if (RESERVED_KEYS.includes(key))
      throw new Error(`${signOf(key)} is kept for the page itself. Choose another key.`);
    this.set({ keys: withKey(this.blockButtons, action, key) });
  }

  /** Of the game that has ended. */
  replay(): SavedFile & { readonly text: string } {
    return {
      name: `${this.settings.game}-replay.json`,
      text: JSON.stringify(this.#device?.game?.toReplay()),
    };
  }

  watch(replay: string | Uint8Array): unknown {
    return this.#ifGameMayEnd(async () => {
      this.closeReplay();
      const screening = new Screening(this.#surroundings.startProjector());
      this.screening = screening;
      try {
        await screening.open(replay);
      } catch (error) {
        if (screening !== this.screening) return;
        this.closeReplay();
        throw error;
      }
    });
  }

  closeReplay(): void {
    this.screening?.close();
    this.screening = null;
  }

  importRecords(file: Uint8Array, encoding?: string): void {
    const { added, summary, problems } = this.records.review(file, encoding);
    this.unreadFile = problems && !encoding ? file : null;
    this.note = summary;
    this.error = problems;
    this.records.add(added);
  }

  /** A shift that is held when play begins counts from then. */
  #tickCountdown(): void {
    this.#countdown--;
    if (!this.#countdown) for (const name of this.#heldShifts) this.#device?.key({ name, action: "press" });
  }

  /** Nobody needs to get ready for a game that is only watched. */
  #countDown(): void {
    this.#countdown = this.cartridge?.players === 0 ? 0 : COUNTDOWN_TICKS;
  }

  /** A game that somebody plays is paused, and ends only if they agree. */
  #ifGameMayEnd(action: () => unknown): unknown {
    this.pending = null;
    if (!this.isInGame || this.cartridge?.players === 0) return action();
    this.pause(true);
    this.pending = action;
    return undefined;
  }
}

/** The screen of a new game with nothing on it, so that the handheld has its size before the start. */
function previewOf(cartridge: Cartridge, game: GameId): Picture {
  const device = new BrickConsole({ cartridges: [cartridge] });
  device.start();
  const { grid, panel } = device.view;
  grid.cells.fill(0);
  const blank = panel.map(
    ([label, value]) => [label, value instanceof Grid ? new Grid(value.width, value.height) : ""] as const,
  );
  return pictureOf(grid, blank, lookOf(cartridge, game));
}

function lookOf({ colors, ghost }: Cartridge, game: GameId): Pick<Picture, "colors" | "ghost"> {
  return { colors: isInColor(game) ? colors : undefined, ghost };
}
