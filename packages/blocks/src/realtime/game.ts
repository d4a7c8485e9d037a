import { Random, type Grid, type RandomState } from "@games/grid";
import {
  requireChoice,
  requireObject,
  requireText,
  requireTexts,
  tooManyArguments,
  wrongArgument,
} from "@games/grid/internal/arguments";
import type { Difficulty } from "../data/difficulty";
import { checksum, copy, FORMAT_VERSION, quickCopy } from "../data/plain-data";
import { InputLog } from "./input-log";
import { requireReadable, type Replay } from "./replay";
import { openSnapshot, sealSnapshot, type Snapshot } from "./snapshot";

// These are symbols, so that they cannot clash with members of a user's subclass. All copies of this package share them.
export const SAVE = Symbol.for("@games/blocks/save");
export const LOAD = Symbol.for("@games/blocks/load");
export const IS_CLOSED = Symbol.for("@games/blocks/is-closed");

/**
 * All of a game at one moment. Clones, rollback and seeking keep it in memory. A snapshot is its JSON with a checksum, without
 * the pause and the replay so far.
 */
export interface SavedGame {
  readonly state: unknown;
  readonly random: RandomState;
  readonly held: readonly string[];
  readonly ticks: number;
  readonly paused: boolean;
  /** The inputs of the replay, and the snapshot at which they begin. */
  readonly log: InputLog;
  readonly start: Snapshot | undefined;
}

export interface RealtimeOptions {
  /** 0 by default: the same seed and inputs give the same game. */
  readonly seed?: number | string;
  /** Easy by default. */
  readonly difficulty?: Difficulty;
}

/** What a record keeps. A game may report more. */
export interface RealtimeStats {
  readonly score: number;
  readonly level: number;
  readonly lines: number;
}

/**
 * The contract of a real-time game. A subclass keeps all that changes in `state`, as plain JSON, and takes its chance
 * from `random`. In return it can be paused, saved, restored, replayed and hosted by the console.
 */
export abstract class RealtimeGame<Input extends string = string, State = unknown> {
  /** Names the kind of game in snapshots and replays. */
  readonly id: string;
  readonly inputs: readonly Input[];
  protected readonly random: Random;
  protected abstract state: State;
  readonly #options: object;
  #held: Input[] = [];
  #ticks = 0;
  #paused = false;
  #log = new InputLog();
  #start: Snapshot | undefined;

  /** `options` is plain JSON from which the subclass's constructor makes this game again. */
  constructor(id: string, inputs: readonly Input[], options: RealtimeOptions) {
    const stray = requireTexts("inputs", inputs).find((input) => !/^[a-z][\w.]*$/i.test(input));
    if (stray !== undefined) throw wrongArgument("an input's name", "one word", stray);
    this.id = requireText("id", id);
    this.inputs = Object.freeze([...inputs]);
    this.random = new Random(requireObject("options", options).seed ?? 0);
    this.#options = copy(options);
  }

  /** The visible picture. */
  abstract get grid(): Grid;
  abstract get stats(): RealtimeStats;
  abstract get over(): boolean;
  protected abstract onPress(input: Input): void;
  protected abstract onTick(): void;
  protected onRelease?(input: Input): void;
  protected onSignal?(name: string): void;

  /** Ticks of play so far. */
  get ticks(): number {
    return this.#ticks;
  }

  /** While paused, ticks and presses do nothing. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
  }

  /**
   * Whether the game takes no more ticks, presses or signals, and so its replay has ended.
   * @internal
   */
  get [IS_CLOSED](): boolean {
    return this.over;
  }

  /** The inputs that are down, the latest last. */
  protected get held(): readonly Input[] {
    return this.#held;
  }

  /** Pressing what is already down does nothing. */
  press(input: Input): void {
    requireChoice("an input", input, this.inputs);
    if (this.#paused || this[IS_CLOSED] || this.#held.includes(input)) return;
    this.#held.push(input);
    this.#log.press(input);
    this.onPress(input);
  }

  /** Lets go of an input. One that is not down is ignored. */
  release(input: Input): void {
    const index = this.#held.indexOf(requireChoice("an input", input, this.inputs));
    if (index < 0) return;
    this.#held.splice(index, 1);
    this.#log.release(input);
    this.onRelease?.(input);
  }

  /** Presses and releases each input in turn, with no time between. */
  tap(...inputs: readonly Input[]): void {
    for (const input of inputs) requireChoice("an input", input, this.inputs);
    for (const input of inputs) {
      this.release(input);
      try {
        this.press(input);
      } finally {
        this.release(input);
      }
    }
  }

  /** Something from outside that is no key, such as an opponent's attack. Replays keep it, and a pause does not stop it. */
  protected signal(name: string): void {
    if (this[IS_CLOSED]) return;
    this.onSignal?.(name);
    this.#log.signal(name);
  }

  /** Advances by 1/60 of a second. */
  tick(): void {
    if (arguments.length > 0) throw tooManyArguments("tick() is one tick; call it once for each");
    if (this.#paused || this[IS_CLOSED]) return;
    this.#ticks++;
    this.#log.tick();
    this.onTick();
  }

  /** Returns the whole state as plain JSON, chance and held keys included, for `restore`. */
  snapshot(): Snapshot {
    const { id: game, ticks, held, state } = this;
    return sealSnapshot({ game, options: this.#options, ticks, random: this.random.state, held, state });
  }

  /**
   * Returns to a snapshot of a game with the same options. The replay then begins there.
   * @throws `malformed` for a damaged snapshot, and `unsupported` for one of a newer version. The game is then
   * unchanged.
   */
  restore(snapshot: Snapshot): void {
    const start = openSnapshot(snapshot, this.id, this.#options);
    this[LOAD]({ ...start, paused: this.#paused, log: new InputLog(), start });
  }

  /** @internal */
  [SAVE](): SavedGame {
    return {
      state: quickCopy(this.state),
      random: this.random.state,
      held: [...this.#held],
      ticks: this.#ticks,
      paused: this.#paused,
      log: this.#log.clone(),
      start: this.#start,
    };
  }

  /**
   * What was saved may be of another game with the same options.
   * @internal
   */
  [LOAD](saved: SavedGame): void {
    this.random.state = saved.random;
    this.state = quickCopy(saved.state) as State;
    this.#held = [...saved.held] as Input[];
    this.#ticks = saved.ticks;
    this.#paused = saved.paused;
    this.#log = saved.log.clone();
    this.#start = saved.start;
  }

  /**
   * Returns the game so far. Store it with `JSON.stringify`, and open it with `Playback`.
   * @throws `limit` past 32 MB or 10,000,000 ticks.
   */
  toReplay(): Replay {
    const { words } = this.#log;
    const replay: Replay = copy({
      format: "games-replay",
      version: FORMAT_VERSION,
      game: this.id,
      options: this.#options,
      start: this.#start,
      inputs: words.join(" "),
      result: resultOf(this),
    });
    return requireReadable(replay, words);
  }
}

export function resultOf(game: RealtimeGame): Replay["result"] {
  // A match counts ticks after its end too, which its replay leaves out.
  const { ticks } = game[SAVE]();
  return { ticks, over: game[IS_CLOSED], stats: { ...game.stats }, grid: checksum([...game.grid.cells]) };
}

/** Does what a word of `Replay.inputs` says, other than a number. */
export function perform(game: RealtimeGame, word: string): void {
  if (word.startsWith("+")) game.press(word.slice(1));
  else if (word.startsWith("-")) game.release(word.slice(1));
  // The method is protected, which the brackets get past.
  else if (word.startsWith("!")) game["signal"](word.slice(1));
  else game.tap(word);
}
