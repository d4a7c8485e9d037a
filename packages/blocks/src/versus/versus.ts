// A match that remembers how it went, for its replay and for rollback.
//
// Every step of either player is noted with its tick, and every few ticks the whole match is copied. For an input that
// comes late, the match returns to the last copy before it, and takes all steps since then again, with the input among them.
import { GameError } from "@games/grid";
import {
  requireArray,
  requireChoice,
  requireInteger,
  requireObject,
  tooManyArguments,
} from "@games/grid/internal/arguments";
import { checksum } from "../data/plain-data";
import { ANNOUNCER, type Blocks } from "../falling/blocks";
import { setUp } from "../falling/options";
import { subframeSignal } from "../falling/signals";
import type { Replay } from "../realtime/replay";
import type { BlocksInput } from "../rules/inputs";
import {
  Match,
  optionsOf,
  SIDES,
  storedOptions,
  type MatchMoment,
  type Side,
  type VersusOptions,
  type VersusSnapshot,
} from "./match";
import { inStoredOrder, readPast, type Past } from "./past";
import { PAUSE, performStep, RESUME, stepsSince, type PlannedStep, type Step } from "./steps";
import { replayOf } from "./versus-game";
import { WatchedBlocks } from "./watched-blocks";

/** One player's input, with its time. It is plain JSON, for any transport. */
export interface TimedInput {
  /** 0 or 1. */
  readonly player: number;
  /** What `ticks` was in the match where the key was pressed. */
  readonly tick: number;
  /** `forfeit` gives the match up. */
  readonly input: BlocksInput | "forfeit";
  /** `tap`, the default, is a press and its release. */
  readonly action?: "tap" | "press" | "release";
  /** As for `Blocks.subframe`. */
  readonly subframe?: number;
}

interface Checkpoint {
  readonly tick: number;
  readonly moment: MatchMoment;
  readonly lastStep: Step | null;
}

interface Start {
  readonly snapshot: VersusSnapshot;
  readonly tick: number;
}

/** All of it is replaced and never changed, so that a clone can share it. */
interface History {
  /** Where the steps begin, if not at the start of the match. */
  readonly start?: Start;
  /** Where the replay begins, if that is later still: at a restored snapshot, until a late input changes its past. */
  resumed?: Start & { readonly earlierSteps: number; readonly pauses: readonly PlannedStep[] };
  ticks: number;
  lastStep: Step | null;
  checkpoints: readonly Checkpoint[];
  /** Whether each player is paused, as far as the steps tell. */
  paused: readonly boolean[];
}

/** Ten seconds, either way. */
const MAX_LAG_TICKS = 600;
const CHECKPOINT_TICKS = 8;
const KEPT_CHECKPOINTS = MAX_LAG_TICKS / CHECKPOINT_TICKS + 1;
/** As in `Blocks.tap`, a key that is still down is let go first, so that a tap always acts. */
const SIGNS = { tap: ["-", "+", "-"], press: ["+"], release: ["-"] };

/** Two games with the same pieces, which send each other garbage. */
export class Versus {
  readonly players: readonly [Blocks, Blocks];
  readonly #options: VersusOptions;
  readonly #match: Match;
  /** By player: whether an input's `subframe` counts. */
  readonly #isTimed: readonly boolean[];
  #history: History;
  /** Inputs whose tick has not come yet, by that tick. */
  #early = new Map<number, TimedInput[]>();
  /** What the match itself does to its players follows from the steps, and is not one. */
  #isActing = false;

  /** The options are those of `Blocks`, for both players, and so the rules are `guideline` by default. */
  constructor(options: VersusOptions = {}) {
    this.#options = storedOptions(options);
    this.players = [this.#newPlayer(0), this.#newPlayer(1)];
    this.#match = new Match(this.players);
    this.#isTimed = SIDES.map((side) => setUp(optionsOf(side, this.#options)).handling.shifting === "timed");
    this.#history = this.#newHistory(0);
  }

  get over(): boolean {
    return this.#match.over;
  }

  /** Who reached the goal or outlasted the other. Null until the end, and if both end alike in one tick. */
  get winner(): number | null {
    return this.#match.winner;
  }

  /** How often `tick` was called. It counts on after the end, which a late input may still undo. */
  get ticks(): number {
    return this.#history.ticks;
  }

  /** Ticks both games, and then delivers what each has sent. Once one has ended, it pauses the other. */
  tick(): void {
    if (arguments.length > 0) throw tooManyArguments("tick() is one tick; call it once for each");
    this.#act(() => {
      this.#tick();
      const due = this.#early.get(this.ticks) ?? [];
      this.#early.delete(this.ticks);
      for (const step of due.flatMap((timed) => this.#stepsOf(timed))) this.#take(step);
    });
  }

  /**
   * Takes an input at its own tick, up to 600 ticks ago or ahead. After a late one the match is what it would have been,
   * and listeners hear nothing of the ticks that were played again. A player's inputs of one tick must come in order.
   * @throws `limit` if it is too late or too early. The match is then unchanged.
   */
  input(timed: TimedInput): void {
    const steps = this.#stepsOf(timed);
    const { ticks } = this.#history;
    if (timed.tick > ticks) this.#keepUntilDue(timed);
    else if (timed.tick < ticks) this.#act(() => this.#rollBack(timed.tick, steps), { isSilent: true });
    else this.#act(() => steps.forEach((step) => this.#take(step)));
  }

  /** A match of its own, with the same past and no listeners. The time that it takes does not grow with the past. */
  clone(): Versus {
    this.#notePauses();
    const twin = new Versus(this.#options);
    twin.#become(this);
    return twin;
  }

  /** Returns the match as plain JSON, for `restore`. It holds the inputs that came early, and the past that late ones need. */
  snapshot(): VersusSnapshot {
    this.#notePauses();
    const early = [...this.#early.values()].flat().map((timed) => ({ ...timed }));
    return {
      ...this.#match.snapshot(),
      ...(this.ticks !== this.players[0].ticks && { ticks: this.ticks }),
      past: this.#past(),
      early: inStoredOrder(early, ({ player }) => player),
    };
  }

  /**
   * Returns to a snapshot of a match with the same options. It then takes early and late inputs as that match would have.
   * The replay begins there, or earlier if a late input does.
   * @throws As `RealtimeGame.restore` does. The match is then unchanged.
   */
  restore(snapshot: VersusSnapshot): void {
    const twin = new Versus(this.#options);
    twin.#beginAt(snapshot, snapshot?.ticks);
    if (snapshot.past !== undefined) twin.#relive(snapshot.past);
    for (const timed of requireArray("a snapshot's early inputs", snapshot.early ?? []) as TimedInput[])
      twin.input(timed);
    // A pause is the host's, and not the snapshot's: one that is on now goes on, as the next step.
    const pauses = this.players.map(({ paused }) => paused && !this.over);
    this.#become(twin);
    if (!this.over) for (const side of SIDES) this.players[side].paused = pauses[side];
  }

  /** Both games as one replay, which `Playback` opens as a `VersusGame`. Each player has a replay of its own too. */
  toReplay(): Replay {
    const { resumed, start, lastStep, ticks } = this.#history;
    const steps = stepsSince(null, lastStep).slice(resumed?.earlierSteps);
    const { snapshot, tick = 0 } = resumed ?? start ?? {};
    return replayOf(this.#options, snapshot, [...(resumed?.pauses ?? []), ...steps], {
      from: tick,
      to: ticks,
    });
  }

  #newPlayer(side: Side): Blocks {
    return new WatchedBlocks(optionsOf(side, this.#options), {
      step: (word, isIdle) => {
        // After the end all is noted: a late input may undo the end, and then these steps count.
        if (this.#isActing || (isIdle && !this.over)) return;
        this.#notePauses();
        this.#note(side, word);
      },
      restored: () => {
        if (!this.#isActing) this.#beginHistory();
      },
    });
  }

  #become(other: Versus): void {
    this.#match.returnTo(other.#match.moment());
    this.#history = { ...other.#history };
    this.#early = new Map(Array.from(other.#early, ([tick, inputs]) => [tick, [...inputs]]));
  }

  #keepUntilDue({ player, tick, input, action = "tap", subframe }: TimedInput): void {
    const inputs = this.#early.get(tick) ?? [];
    inputs.push({ player, tick, input, action, ...(subframe !== undefined && { subframe }) });
    this.#early.set(tick, inputs);
  }

  /** From the oldest checkpoint on. */
  #past(): Past {
    const [{ tick, moment, lastStep }] = this.#history.checkpoints;
    const then = new Versus(this.#options).#match;
    then.returnTo(moment);
    const steps = stepsSince(lastStep, this.#history.lastStep).map(({ tick, side, word }) => ({
      tick,
      side,
      word,
    }));
    return {
      start: then.snapshot(),
      tick,
      steps: inStoredOrder([...pausesIn(then, tick), ...steps], ({ side }) => side),
    };
  }

  #beginAt(snapshot: VersusSnapshot, tick: number | undefined): void {
    if (tick !== undefined) requireInteger("a snapshot's ticks", tick, 0);
    this.#act(() => this.#match.restore(snapshot));
    this.#beginHistory(tick);
  }

  /** Goes back, and plays a snapshot's past up to where the match stands now. That leaves the checkpoints for a rollback. */
  #relive(stored: unknown): void {
    const now = this.ticks;
    const snapshot = this.#match.snapshot();
    const { start, tick, steps } = readPast(
      stored,
      Math.max(0, now - KEPT_CHECKPOINTS * CHECKPOINT_TICKS),
      now,
    );
    this.#beginAt(start, tick);
    this.#act(() => this.#playUntil(now, steps));
    if (checksum(this.#match.snapshot()) !== checksum(snapshot))
      throw new GameError("malformed", "the snapshot is damaged: its past does not lead to its games");
    const earlierSteps = stepsSince(null, this.#history.lastStep).length;
    this.#history.resumed = { snapshot, tick: now, earlierSteps, pauses: pausesIn(this.#match, now) };
  }

  /** Forgets the past, after a restore. */
  #beginHistory(tick = this.players[0].ticks): void {
    this.#early.clear();
    this.#history = this.#newHistory(tick, this.#match.snapshot());
    // A snapshot does not hold a pause, so one that goes on is the first step.
    this.#notePauses();
  }

  #newHistory(tick: number, snapshot?: VersusSnapshot): History {
    return {
      start: snapshot && { snapshot, tick },
      ticks: tick,
      lastStep: null,
      checkpoints: [{ tick, moment: this.#match.moment(), lastStep: null }],
      paused: [false, false],
    };
  }

  #stepsOf(timed: TimedInput): PlannedStep[] {
    const { player, tick, input, action = "tap", subframe } = requireObject("a timed input", timed);
    const side = requireInteger("player", player, 0, 1) as Side;
    const { ticks, start } = this.#history;
    requireChoice("an input", input, [...this.players[side].inputs, "forfeit"]);
    requireChoice("action", action, ["tap", "press", "release"]);
    requireInteger("tick", tick, start?.tick ?? 0);
    if (Math.abs(tick - ticks) > MAX_LAG_TICKS)
      throw new GameError(
        "limit",
        `an input may be ${MAX_LAG_TICKS} ticks late or early; this one is for tick ${tick}, and the match is at ${ticks}`,
      );
    const words = input === "forfeit" ? ["!forfeit"] : SIGNS[action].map((sign) => sign + input);
    if (subframe !== undefined) {
      const signal = subframeSignal(subframe);
      if (this.#isTimed[side]) words.unshift(`!${signal}`);
    }
    return words.map((word) => ({ tick, side, word }));
  }

  /** Listeners hear of the work only when it is whole, so that what they do to a player is a step like any other. */
  #act(work: () => void, { isSilent = false } = {}): void {
    const announcers = this.players.map((player) => player[ANNOUNCER]);
    this.#notePauses();
    this.#isActing = true;
    for (const announcer of announcers) announcer.when = isSilent ? "never" : "later";
    try {
      work();
    } finally {
      this.#isActing = false;
      for (const announcer of announcers) announcer.when = "now";
    }
    try {
      announcers[0].flush();
    } finally {
      announcers[1].flush();
    }
  }

  #note(side: Side, word: string): void {
    const history = this.#history;
    history.lastStep = { tick: history.ticks, side, word, before: history.lastStep };
  }

  /** `paused` is a plain field, so a change to it is noticed only at the next step or tick. */
  #notePauses(): void {
    for (const side of SIDES) {
      const { paused } = this.players[side];
      if (paused !== this.#history.paused[side]) this.#note(side, paused ? PAUSE : RESUME);
    }
    this.#trustPauses();
  }

  /** The pauses as they are now follow from the steps so far, and need no step of their own. */
  #trustPauses(): void {
    this.#history.paused = this.players.map(({ paused }) => paused);
  }

  #take({ side, word }: PlannedStep): void {
    const player = this.players[side];
    // A press in a pause does nothing. One after the end is noted all the same, since a late input may undo the end.
    if (player.paused && !this.over && word.startsWith("+")) return;
    this.#note(side, word);
    performStep(player, word);
    this.#trustPauses();
  }

  #tick(): void {
    const history = this.#history;
    this.#match.tick();
    this.#trustPauses();
    history.ticks++;
    if (history.ticks % CHECKPOINT_TICKS) return;
    const checkpoint = { tick: history.ticks, moment: this.#match.moment(), lastStep: history.lastStep };
    history.checkpoints = [...history.checkpoints, checkpoint].slice(-KEPT_CHECKPOINTS);
  }

  #rollBack(lateTick: number, late: readonly PlannedStep[]): void {
    const history = this.#history;
    const now = history.ticks;
    if (history.resumed && lateTick < history.resumed.tick) history.resumed = undefined;
    history.checkpoints = history.checkpoints.filter(({ tick }) => tick <= lateTick);
    const checkpoint = history.checkpoints[history.checkpoints.length - 1];
    // The sort is stable, so the late steps come last in their tick.
    const steps = [...stepsSince(checkpoint.lastStep, history.lastStep), ...late].sort(
      (a, b) => a.tick - b.tick,
    );
    this.#match.returnTo(checkpoint.moment);
    history.ticks = checkpoint.tick;
    history.lastStep = checkpoint.lastStep;
    this.#playUntil(now, steps);
  }

  /** The steps are in the order of their ticks. */
  #playUntil(end: number, steps: readonly PlannedStep[]): void {
    const history = this.#history;
    for (const step of steps) {
      while (history.ticks < step.tick) this.#tick();
      this.#take(step);
    }
    while (history.ticks < end) this.#tick();
  }
}

/** A snapshot does not hold a pause, so what begins at one begins with these steps. */
function pausesIn({ players }: Match, tick: number): PlannedStep[] {
  return SIDES.filter((side) => players[side].paused).map((side) => ({ tick, side, word: PAUSE }));
}
