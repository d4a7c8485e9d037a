import { GameError, type Grid, type Point } from "@games/grid";
import { requireArray, requireChoice, requireInteger, wrongArgument } from "@games/grid/internal/arguments";
import { placementsFrom, type Placement } from "../placements/placements";
import { LOAD, RealtimeGame, SAVE, type RealtimeStats } from "../realtime/game";
import { landingPose, type Well } from "../rules/falling-piece";
import { inputsOf, type BlocksInput } from "../rules/inputs";
import { cellsOf, cellValue, GHOST_CELL, type Piece, type Pose } from "../rules/pieces";
import type { Ruleset } from "../rules/ruleset";
import { isFilled, lockCells, stackToGrid, wholeStackToGrid } from "../rules/stack";
import { press, tick } from "./controls";
import { enter } from "./dealing";
import { Announcer, type BlocksEvents, type Ending } from "./events";
import { setUp, type BlocksOptions, type Setup } from "./options";
import { isSubframe, MAX_GARBAGE_ROWS, receiveSignal, subframeSignal } from "./signals";
import { firstState, type BlocksState, type Round } from "./state";

export const ANNOUNCER = Symbol.for("@games/blocks/announcer");

export interface BlocksStats extends RealtimeStats {
  /** Pieces locked. */
  readonly pieces: number;
  /** Consecutive locks that have cleared lines. */
  readonly clearStreak: number;
  /** A four-line clear or a spin would now be back to back. */
  readonly backToBack: boolean;
  /** Rows of garbage: sent and received in all, and now waiting to enter. */
  readonly sent: number;
  readonly received: number;
  readonly pending: number;
  /** The back-to-back chain: how many clears in a row were of four lines or a spin. */
  readonly chain: number;
  /** Presses beyond the fewest that would have done, under rules that count them. */
  readonly finesseFaults?: number;
}

/** The chain as bots see it. Without surge its length changes no attack, so it counts as 1 at most. */
export function chainOf({ rules, stats }: Pick<Blocks, "rules" | "stats">): number {
  return rules.garbage.surgeFrom === undefined ? Math.min(stats.chain, 1) : stats.chain;
}

/** Cells are in the coordinates of `grid`; those above it have a negative y. */
export interface FallingPiece extends Pose {
  readonly cells: readonly Point[];
  /** Where a hard drop would put it. */
  readonly ghost: readonly Point[];
}

const EVENTS = ["lock", "clear", "level", "attack", "garbage", "gameOver"] as const;

/** A falling-block game. A press acts at once; `tick` brings gravity, auto-repeat and the lock delay. */
export class Blocks extends RealtimeGame<BlocksInput> {
  readonly rules: Ruleset;
  protected state: unknown;
  readonly #setup: Setup;
  readonly #events = new Announcer();

  /** A game with its first piece in play. By default it is endless, under `guideline` rules, with the seed 0. */
  constructor(options: BlocksOptions = {}) {
    const setup = setUp(options);
    super("blocks", inputsOf(setup.rules), setup.stored);
    this.#setup = setup;
    this.rules = setup.rules;
    this.state = firstState(setup, this.random);
    enter(this.#round);
  }

  /** The visible rows, with the falling piece. Cells are 1 to 7 for I, O, T, S, Z, J and L, and 8 for garbage. */
  get grid(): Grid {
    const grid = stackToGrid(this.#state.stack, this.rules.width, this.rules.height);
    const { piece } = this;
    if (!piece) return grid;
    if (this.#setup.stored.ghost) for (const [x, y] of piece.ghost) if (y >= 0) grid.set(x, y, GHOST_CELL);
    for (const [x, y] of piece.cells) if (y >= 0) grid.set(x, y, cellValue(piece.type));
    return grid;
  }

  /** The locked cells alone. It is as large as `grid`, and taller only while cells lie above the visible rows. */
  get stack(): Grid {
    return wholeStackToGrid(this.#state.stack, this.rules);
  }

  /** Null between pieces, and once the game is over. */
  get piece(): FallingPiece | null {
    const pose = this.#state.piece?.pose;
    if (!pose) return null;
    const { rotation } = this.rules;
    return {
      ...pose,
      cells: cellsOf(rotation, pose),
      ghost: cellsOf(rotation, landingPose(this.#well, pose)),
    };
  }

  /** The pieces that the rules let a player see. */
  get queue(): Piece[] {
    return this.#state.queue.slice(0, this.rules.previews);
  }

  get hold(): Piece | null {
    return this.#state.hold;
  }

  get canHold(): boolean {
    return this.rules.hold && !this.#state.holdUsed && this.#state.piece !== null;
  }

  get stats(): BlocksStats {
    const { score, level, lines, pieces, streaks, garbage, finesse } = this.#state;
    const { sent, received, pending } = garbage;
    return {
      score,
      level,
      lines,
      pieces,
      clearStreak: streaks.clears,
      backToBack: streaks.chain > 0,
      sent,
      received,
      pending,
      chain: streaks.chain,
      ...(finesse && { finesseFaults: finesse.faults }),
    };
  }

  /** The pending rows by attack, the oldest first, each with the ticks until it may enter. */
  get incoming(): { rows: number; ticks: number }[] {
    const { pending, attacks } = this.#state.garbage;
    if (!attacks) return pending ? [{ rows: pending, ticks: 0 }] : [];
    return attacks.map(({ rows, arrival }) => ({ rows, ticks: Math.max(0, arrival - this.ticks) }));
  }

  get over(): boolean {
    return this.#state.ending !== null;
  }

  get ending(): Ending | null {
    return this.#state.ending;
  }

  /**
   * Calls the listener on each such event, once the press or tick that caused it is complete.
   * @returns What removes the listener.
   */
  on<Name extends keyof BlocksEvents>(name: Name, listener: (event: BlocksEvents[Name]) => void): () => void {
    requireChoice("an event", name, EVENTS);
    return this.#events.on(name, listener);
  }

  /** Every resting place of the falling piece, from where it is now, without hold. There are none between pieces. */
  placements(): Placement[] {
    const { piece } = this.#state;
    return piece ? placementsFrom(this.#well, piece, this.rules.height) : [];
  }

  /**
   * What `stack` would be with one of `placements()` locked and its lines cleared. The game does not change.
   * @throws `illegal-move` if the cells are not free, or no piece is falling.
   */
  stackAfter(placement: Pick<Placement, "cells">): { stack: Grid; lines: number } {
    const cells = requireArray("a placement's cells", placement?.cells);
    const stray = cells.findIndex((cell) => !Number.isInteger(cell?.[0]) || !Number.isInteger(cell[1]));
    if (stray >= 0) throw wrongArgument("a placement's cell", "two whole numbers", cells[stray]);
    const { rules } = this;
    const type = this.#state.piece?.pose.type;
    const stack = this.#state.stack.map((row) => [...row]);
    if (!type || cells.some(([x, y]) => isFilled(stack, rules, x, y)))
      throw new GameError("illegal-move", "the falling piece cannot lock there");
    const lines = lockCells(stack, rules, cells, cellValue(type)).length;
    return { stack: wholeStackToGrid(stack, rules), lines };
  }

  /** Returns a game of its own, in the same state and without the listeners. A bot can try inputs on it. */
  clone(): Blocks {
    const twin = new Blocks(this.#setup.stored);
    twin[LOAD](this[SAVE]());
    return twin;
  }

  /** An attack comes in. Its rows wait for a lock, whose own attack may cancel them. */
  receiveGarbage(rows: number): void {
    if (requireInteger("rows", rows, 0, MAX_GARBAGE_ROWS)) this.signal(`garbage.${rows}`);
  }

  /**
   * Says how much of the coming tick has passed, from 0 to less than 1, so that the presses and releases that follow count
   * from then. Only `league` and games with `handling` time their keys so finely; others ignore it.
   */
  subframe(fraction: number): void {
    this.signal(subframeSignal(fraction));
  }

  /** Ends the game as lost. */
  forfeit(): void {
    this.signal("forfeit");
  }

  /** @internal */
  get [ANNOUNCER](): Announcer {
    return this.#events;
  }

  protected override signal(name: string): void {
    // No time passes in a pause, and only timed handling looks at the time within a tick.
    if (isSubframe(name) && (this.paused || !this.#state.timing)) return;
    super.signal(name);
    this.#events.flush();
  }

  protected onPress(input: BlocksInput): void {
    press(this.#round, input);
    this.#events.flush();
  }

  protected override onSignal(name: string): void {
    receiveSignal(this.#round, name);
  }

  protected override onRelease(input: BlocksInput): void {
    const { piece } = this.#state;
    if (piece && input === "softDrop") piece.softRows = 0;
  }

  protected onTick(): void {
    tick(this.#round);
    this.#events.flush();
  }

  // The state's type is kept out of the class's declaration, where it would become a promise.
  get #state(): BlocksState {
    return this.state as BlocksState;
  }

  get #well(): Well {
    return { rules: this.rules, stack: this.#state.stack };
  }

  get #round(): Round {
    const { random, held, ticks } = this;
    return { setup: this.#setup, state: this.#state, random, events: this.#events, held, ticks };
  }
}
