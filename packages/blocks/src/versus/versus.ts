// A match of two games. All that happens to either player is a step, and goes through `#take`: from there into the replay, as
// in any real-time game, and into the timeline for rollback.
//
// A match is `over` as soon as a game has ended. The next tick closes it: both players are paused, and the replay and the tick
// count of `RealtimeGame` stop. `#clock` and the timeline go on, since a late input may still undo the end.
import type { Grid } from "@games/grid";
import { requireChoice, tooManyArguments } from "@games/grid/internal/arguments";
import { ANNOUNCER, type Blocks } from "../falling/blocks";
import { IS_CLOSED, LOAD, RealtimeGame, SAVE, type RealtimeStats, type SavedGame } from "../realtime/game";
import { InputLog } from "../realtime/input-log";
import { openSnapshot, sealSnapshot, type Snapshot } from "../realtime/snapshot";
import { inputsOf } from "../rules/inputs";
import { deliverGarbage, sideBySide, winnerAmong } from "./contest";
import { optionsOf, SIDES, setUpMatch, type Side, type VersusOptions } from "./options";
import { MatchPlayer, performStep } from "./player";
import {
  inStoredOrder,
  nameInMatch,
  ownWordOf,
  PAUSE,
  RESUME,
  stepsOf,
  type Step,
  type TimedInput,
  type VersusInput,
} from "./steps";
import { CHECKPOINT_TICKS, Timeline } from "./timeline";

/** Score, level and lines are the first player's. */
export interface VersusStats extends RealtimeStats {
  readonly winner: number | null;
  /** By player. */
  readonly pieces: readonly number[];
  readonly sent: readonly number[];
}

interface SavedMatch extends SavedGame {
  readonly players: readonly SavedGame[];
  readonly clock: number;
}

/** The `state` of a match's snapshot. */
interface StoredMatch {
  readonly players: readonly Snapshot[];
  readonly underway: number[][];
  readonly isClosed: boolean;
  /** What a late input needs: the match as it was ten seconds ago, and every step since. */
  readonly past?: { readonly start: Snapshot; readonly steps: readonly Step[] };
  readonly early?: readonly Step[];
}

/**
 * Two games with the same pieces, which send each other garbage. Give inputs to its `players`, or to the match as `p1.left`,
 * or with their time to `input`. `tick` moves both games and then delivers what each has sent.
 */
export class Versus extends RealtimeGame<VersusInput, number[][]> {
  readonly players: readonly [Blocks, Blocks];
  /** By player, the attacks that are on their way to the other. */
  protected state: number[][] = [[], []];
  readonly #options: VersusOptions;
  #clock = 0;
  #timeline = new Timeline<SavedMatch>();
  /** What the match itself does to its players follows from the steps, and is not one. */
  #isActing = false;

  /** The options are those of `Blocks`, for both players, and so the rules are `guideline` by default. */
  constructor(options: VersusOptions = {}) {
    const { stored, rules } = setUpMatch(options);
    const inputs = SIDES.flatMap((side) => inputsOf(rules).map((name) => nameInMatch(side, name)));
    super("versus", inputs, stored);
    this.#options = stored;
    this.players = [this.#newPlayer(0), this.#newPlayer(1)];
    this.#addCheckpoint();
  }

  /** Both wells side by side. Between them each has a column of 9s, with a 10 for every row that waits to enter. */
  get grid(): Grid {
    return sideBySide(this.players);
  }

  get stats(): VersusStats {
    const both = this.players.map(({ stats }) => stats);
    const { score, level, lines } = both[0];
    const pieces = both.map((stats) => stats.pieces);
    const sent = both.map((stats) => stats.sent);
    return { score, level, lines, winner: this.winner, pieces, sent };
  }

  /** Whether a game has ended. Until the next tick the other may end too, and then that tick pauses both. */
  get over(): boolean {
    return this.players[0].over || this.players[1].over;
  }

  /** Who reached the goal or outlasted the other. Null until the end, and if both end alike in one tick. */
  get winner(): number | null {
    return winnerAmong(this.players);
  }

  /** It counts on after the end, which a late input may still undo. */
  override get ticks(): number {
    return this.#clock;
  }

  /** @internal */
  override get [IS_CLOSED](): boolean {
    return this.over && this.players.every(({ paused }) => paused);
  }

  override press(input: VersusInput): void {
    this.#takeNow(ownWordOf("+", requireChoice("an input", input, this.inputs)));
  }

  override release(input: VersusInput): void {
    this.#takeNow(ownWordOf("-", requireChoice("an input", input, this.inputs)));
  }

  override tick(): void {
    if (arguments.length > 0) throw tooManyArguments("tick() is one tick; call it once for each");
    if (this.paused) return;
    this.#act(() => {
      this.#tick();
      for (const step of this.#timeline.takeDue(this.#clock)) this.#take(step);
    });
  }

  /**
   * Takes an input at its own tick, up to 600 ticks ago or an hour ahead. After a late one the match is what it would have
   * been, and listeners hear those of its events that they have not heard yet. A player's inputs of one tick must come in order.
   * @throws `limit` if it is too late or too early. The match is then unchanged.
   */
  input(timed: TimedInput): void {
    const now = this.#clock;
    const steps = stepsOf(timed, this.players, { earliest: this.#timeline.start.tick, now });
    if (timed.tick > now) for (const step of steps) this.#timeline.putOff(step);
    else if (timed.tick < now) this.#act(() => this.#rollBack(timed.tick, steps));
    else this.#act(() => this.#playUntil(now, steps));
  }

  /** A match of its own, with the same past and no listeners. The time that it takes does not grow with the past. */
  clone(): Versus {
    const twin = new Versus(this.#options);
    twin.#become(this);
    return twin;
  }

  /** Returns the match as plain JSON, for `restore`. It holds the inputs that came early, and the past that late ones need. */
  override snapshot(): Snapshot {
    const then = new Versus(this.#options);
    then.#load(this.#timeline.start.saved);
    const steps = inStoredOrder([...then.#pauses(PAUSE), ...this.#timeline.steps]);
    const early = inStoredOrder(this.#timeline.early);
    return this.#snapshotWith({ past: { start: then.#snapshotWith({}), steps }, early });
  }

  /**
   * Returns to a snapshot of a match with the same options. It then takes early and late inputs as that match would have.
   * The replay begins there, or earlier if a late input does.
   * @throws As `RealtimeGame.restore` does. The match is then unchanged.
   */
  override restore(snapshot: Snapshot): void {
    const twin = new Versus(this.#options);
    twin.#act(() => twin.#open(openSnapshot(snapshot, this.id, this.#options)));
    // A pause is the host's, and not the snapshot's: one that is on now goes on.
    if (!this.over) for (const step of this.#pauses(PAUSE)) twin.#takeNow(step);
    twin.paused = this.paused;
    this.#become(twin);
  }

  /** @internal */
  override [SAVE](): SavedMatch {
    return { ...super[SAVE](), players: this.players.map((player) => player[SAVE]()), clock: this.#clock };
  }

  /** @internal */
  override [LOAD](saved: SavedMatch): void {
    this.#load(saved);
    this.#timeline = new Timeline();
    this.#addCheckpoint();
  }

  protected override signal(name: string): void {
    this.#takeNow(ownWordOf("!", name));
  }

  protected onPress(input: VersusInput): void {
    this.#pass("+", input);
  }

  protected override onRelease(input: VersusInput): void {
    this.#pass("-", input);
  }

  protected override onSignal(name: string): void {
    this.#pass("!", name);
  }

  protected onTick(): void {
    if (!this.over) for (const player of this.players) player.tick();
    deliverGarbage(this.players, this.state);
    if (this.over) for (const player of this.players) player.paused = true;
  }

  #newPlayer(side: Side): Blocks {
    const player = new MatchPlayer(optionsOf(side, this.#options), {
      relay: (word) => {
        if (this.#isActing) return false;
        this.#takeNow({ side, word });
        return true;
      },
      hasRestored: () => {
        if (this.#isActing) return;
        this.#timeline = new Timeline();
        this.#act(() => this.#restartReplay());
      },
    });
    player[ANNOUNCER].onAttack = (rows) => this.state[side].push(rows);
    player[ANNOUNCER].isNews = (name, content) =>
      this.#timeline.noteEvent({ tick: this.#clock, side, pieces: player.stats.pieces, name, content });
    return player;
  }

  // ---- Steps

  /** Listeners hear of the work only when it is whole, so that what they do to a player is a step like any other. */
  #act(work: () => void): void {
    const announcers = this.players.map((player) => player[ANNOUNCER]);
    // An input from a peer counts even while this match is paused.
    const { paused } = this;
    this.paused = false;
    this.#isActing = true;
    for (const announcer of announcers) announcer.when = "later";
    try {
      work();
    } finally {
      this.paused = paused;
      this.#isActing = false;
      for (const announcer of announcers) announcer.when = "now";
    }
    try {
      announcers[0].flush();
    } finally {
      announcers[1].flush();
    }
  }

  #takeNow({ side, word }: Pick<Step, "side" | "word">): void {
    if (this.paused && word.startsWith("+")) return;
    this.#act(() => this.#take({ tick: this.#clock, side, word }));
  }

  /** A step is noted even if it does nothing now, since it may do something after a late input. */
  #take(step: Step): void {
    const { side, word } = step;
    const name = nameInMatch(side, word.slice(1));
    if (word.startsWith("!")) super.signal(name);
    else if (word.startsWith("-")) super.release(name);
    else if (!this.players[side].paused) super.press(name);
    this.#timeline.note(step);
  }

  #pass(sign: string, name: string): void {
    const { side, word } = ownWordOf(sign, name);
    performStep(this.players[side], word);
  }

  #tick(): void {
    super.tick();
    this.#clock++;
    if (this.#clock % CHECKPOINT_TICKS === 0) this.#addCheckpoint();
  }

  /** The steps are in the order of their ticks. */
  #playUntil(end: number, steps: readonly Step[]): void {
    for (const step of steps) {
      while (this.#clock < step.tick) this.#tick();
      this.#take(step);
    }
    while (this.#clock < end) this.#tick();
  }

  #rollBack(lateTick: number, late: readonly Step[]): void {
    const now = this.#clock;
    const { saved, steps } = this.#timeline.rewind(lateTick);
    this.#load(saved);
    // The sort is stable, so the late steps come last in their tick.
    const merged = [...steps, ...late].sort((a, b) => a.tick - b.tick);
    this.#playUntil(now, merged);
  }

  /** A step with this word for each player that the host has paused. */
  #pauses(word: string): Step[] {
    const sides = SIDES.filter((side) => this.players[side].paused && !this[IS_CLOSED]);
    return sides.map((side) => ({ tick: this.#clock, side, word }));
  }

  // ---- Saving

  #addCheckpoint(): void {
    this.#timeline.addCheckpoint(this.#clock, this[SAVE]());
  }

  #load(saved: SavedMatch): void {
    super[LOAD](saved);
    for (const side of SIDES) this.players[side][LOAD](saved.players[side]);
    this.#clock = saved.clock;
  }

  #become(other: Versus): void {
    this.#load(other[SAVE]());
    this.#timeline = other.#timeline.clone();
  }

  #snapshotWith(history: Pick<StoredMatch, "past" | "early">): Snapshot {
    const players = this.players.map((player) => player.snapshot());
    const held = SIDES.flatMap((side) => players[side].held.map((input) => nameInMatch(side, input)));
    const state: StoredMatch = { players, underway: this.state, isClosed: this[IS_CLOSED], ...history };
    const random = this.random.state;
    return sealSnapshot({ game: this.id, options: this.#options, ticks: this.#clock, random, held, state });
  }

  /** For a new match. It plays the snapshot's past again, which leaves the checkpoints for a rollback. */
  #open(snapshot: Snapshot): void {
    const { past, early = [] } = snapshot.state as StoredMatch;
    this.#timeline = new Timeline();
    if (past) {
      this.#loadSnapshot(past.start);
      this.#playUntil(snapshot.ticks, past.steps);
      this.#playUntil(snapshot.ticks, this.#pauses(RESUME));
    }
    this.#loadSnapshot(snapshot);
    for (const step of early) this.#timeline.putOff(step);
  }

  #loadSnapshot({ state, ticks }: Snapshot): void {
    const { players, underway, isClosed } = state as StoredMatch;
    for (const side of SIDES) {
      this.players[side].restore(players[side]);
      this.players[side].paused = isClosed;
    }
    this.state = underway;
    this.#clock = ticks;
    this.#restartReplay();
  }

  /** The replay begins anew, with the players as they stand. */
  #restartReplay(): void {
    const start = this.#snapshotWith({});
    const pauses = this.#pauses(PAUSE);
    super[LOAD]({ ...start, state: this.state, paused: false, log: new InputLog(), start });
    // A snapshot does not hold a pause, so one that goes on is the replay's first step.
    for (const step of pauses) this.#take(step);
    this.#addCheckpoint();
  }
}
