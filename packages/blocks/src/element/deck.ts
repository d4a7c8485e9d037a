// One cartridge as a page plays it: a countdown, pausing, a question before a game is ended, and replays. It knows nothing of the page.
import { Grid, Random } from "@games/grid";
import type { Cartridge } from "../console/cartridge";
import { viewOfReplay } from "../console/replay-view";
import { Round, type Picture } from "../console/round";
import type { Difficulty } from "../data/difficulty";
import type { RealtimeGame } from "../realtime/game";
import type { GameRecord } from "../records/record";
import { buttonsOf, type Button } from "./buttons";
import { Screening } from "./screening";
import type { Phase } from "./types";

/** The countdown has three beats. */
const BEAT_TICKS = 36;
const COUNTDOWN_TICKS = 3 * BEAT_TICKS;

export class Deck {
  /** These count from the next game. */
  difficulty: Difficulty = "easy";
  names: readonly string[] = [];
  random = new Random(0);
  hasCountdown = true;
  /** By input, the keys that are not the cartridge's own. */
  keys: Readonly<Record<string, readonly string[]>> = {};
  /** The cartridges whose replays it can open, beside those of the built-in games. */
  library: readonly Cartridge[] = [];
  screening: Screening | null = null;
  /** Takes the answer, while the player is asked whether their game may end. */
  answer: ((mayEnd: boolean) => void) | null = null;
  onRecord: (record: GameRecord) => void = () => undefined;
  #cartridge: Cartridge;
  /** The round that is being played, or else the last one. */
  #round: Round | null = null;
  /** What the game looks like before it begins. */
  #preview: Picture;
  #countdown = 0;
  /** By input, the buttons that are down. */
  readonly #held = new Map<string, Button>();

  constructor(cartridge: Cartridge) {
    this.#cartridge = cartridge;
    this.#preview = previewOf(cartridge);
  }

  get cartridge(): Cartridge {
    return this.#cartridge;
  }

  /** The game on the screen, which may be that of a replay. */
  get game(): RealtimeGame | null {
    return this.screening ? (this.screening.playback?.game ?? null) : (this.#round?.game ?? null);
  }

  get phase(): Phase {
    if (this.screening) return "replay";
    if (!this.#round) return "ready";
    if (this.#round.verdict) return "over";
    if (this.#round.game.paused) return "paused";
    return this.#countdown ? "countdown" : "playing";
  }

  get isInGame(): boolean {
    return ["countdown", "playing", "paused"].includes(this.phase);
  }

  /** Nobody plays it. */
  get isWatched(): boolean {
    return this.#cartridge.players === 0;
  }

  get buttons(): Button[] {
    return buttonsOf(this.#cartridge, this.keys);
  }

  /** False where Enter is a fire key: a late shot would start a new game, and wipe the result of the last. */
  get startsByEnter(): boolean {
    return !this.buttons.some(({ keys }) => keys.includes("enter"));
  }

  get picture(): Picture {
    const { screening } = this;
    if (screening?.playback) return viewOfReplay(screening.playback, screening.cartridge);
    if (screening) return { ...this.#preview, lines: ["Opening the replay…"] };
    const picture = this.#round?.picture ?? this.#preview;
    return this.phase === "countdown"
      ? { ...picture, lines: [String(Math.ceil(this.#countdown / BEAT_TICKS))] }
      : picture;
  }

  /** Of the replay that is shown, or of the game that has ended. */
  get replay(): string | Uint8Array | undefined {
    if (this.screening || !this.#round?.verdict) return this.screening?.source;
    const { game, cartridge, names } = this.#round;
    return JSON.stringify({ ...game.toReplay(), names: cartridge.names?.(game, names) ?? names });
  }

  /** Another game stops the one that is played. With `isSameGame`, as for other handling, the cartridge counts from the next. */
  insert(cartridge: Cartridge, isSameGame: boolean): void {
    this.#preview = previewOf(cartridge);
    this.#cartridge = cartridge;
    if (isSameGame) return;
    this.stop();
    this.closeReplay();
    this.#round = null;
  }

  start(): void {
    const round = new Round(this.#cartridge, this.random.int(2 ** 32), this.difficulty, this.names);
    this.stop();
    this.closeReplay();
    this.#round = round;
    this.#countDown();
  }

  /** Play goes on after a countdown. */
  pause(isPaused: boolean): void {
    if (!this.isInGame || this.answer || isPaused === (this.phase === "paused")) return;
    this.releaseAll();
    this.#round?.pause(isPaused);
    if (!isPaused) this.#countDown();
  }

  stop(): void {
    this.answer?.(false);
    const records = this.#round && !this.#round.verdict ? this.#round.end() : [];
    for (const record of records) this.onRecord(record);
  }

  /** A game that somebody plays is paused, and ends only if they agree. Resolves to whether no game is in the way any more. */
  async askToStop(): Promise<boolean> {
    if (this.isInGame && !this.isWatched) {
      this.answer?.(false);
      this.pause(true);
      const mayEnd = await new Promise<boolean>((resolve) => {
        this.answer = (given) => {
          this.answer = null;
          resolve(given);
        };
      });
      if (!mayEnd) return false;
    }
    this.stop();
    return true;
  }

  tick(): void {
    const { phase } = this;
    if (phase === "replay") this.screening?.tick();
    else if (phase === "countdown") this.#tickCountdown();
    else if (phase === "playing") this.#round?.tick();
    this.#noticeEnd();
  }

  push(button: Button, action: "press" | "release" | "tap"): void {
    const { input } = button;
    if (action === "press") this.#held.set(input, button);
    else this.#held.delete(input);
    if (this.phase === "playing") this.#round?.game[action](input);
    this.#noticeEnd();
  }

  releaseAll(): void {
    for (const button of this.#held.values()) this.push(button, "release");
  }

  /** By default that of the game which has ended. */
  async watch(source?: string | Uint8Array): Promise<void> {
    const replay = source ?? this.replay;
    if (replay === undefined) return;
    const screening = new Screening(replay, source === undefined ? this.#round?.cartridge : undefined);
    const library = [...this.library, this.#round?.cartridge ?? this.#cartridge];
    // Nobody is asked to end their game for a file that turns out to be no replay.
    if (this.isInGame) {
      this.pause(true);
      await screening.open(library);
      if (!(await this.askToStop())) return;
    }
    this.closeReplay();
    this.screening = screening;
    try {
      if (!screening.playback) await screening.open(library);
    } catch (error) {
      if (screening === this.screening) this.closeReplay();
      throw error;
    }
  }

  closeReplay(): void {
    this.screening?.close();
    this.screening = null;
  }

  /** A Left or Right key that is held when play begins counts from then. */
  #tickCountdown(): void {
    this.#countdown--;
    if (this.#countdown) return;
    for (const { input, arm } of this.#held.values())
      if (arm === "left" || arm === "right") this.#round?.game.press(input);
  }

  #noticeEnd(): void {
    if (this.#round?.game.over && !this.#round.verdict) this.stop();
  }

  /** Nobody needs to get ready for a game that is only watched. */
  #countDown(): void {
    this.#countdown = this.hasCountdown && !this.isWatched ? COUNTDOWN_TICKS : 0;
  }
}

/** The screen of a new game with nothing on it, so that the element has its size before the start. */
function previewOf(cartridge: Cartridge): Picture {
  const { grid, panel } = new Round(cartridge, 0, "easy", []).picture;
  const blank = ({ width, height }: Grid): Grid => new Grid(width, height);
  const labels = panel.map(
    ([label, value]) => [label, typeof value === "object" ? blank(value) : ""] as const,
  );
  return { cartridge, grid: blank(grid), panel: labels, lines: ["Press Start"] };
}
