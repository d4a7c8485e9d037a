import type { Random } from "@games/grid";
import type { Falling, Well } from "../rules/falling-piece";
import type { FinesseState } from "../rules/finesse";
import { newGarbage, type GarbageState } from "../rules/garbage";
import type { BlocksInput } from "../rules/inputs";
import type { Piece } from "../rules/pieces";
import { newDealer, type DealerState } from "../rules/randomizers";
import type { Streaks } from "../rules/scoring";
import type { Stack } from "../rules/stack";
import type { TurnInput } from "../rules/turning";
import type { Announcer, Ending } from "./events";
import type { Setup } from "./options";

/** What timed handling keeps. Times are in tenths of a tick. */
export interface KeyTiming {
  /** How much of the coming tick has passed. */
  elapsed: number;
  /** For how long a shift has been held, less the repeats that it has made. */
  charge: number;
  /** The last shift met a wall or the stack. */
  isBlocked: boolean;
  /** What was pressed while there was no piece. */
  tappedTurn: TurnInput | null;
  tappedHold: boolean;
}

/** Snapshots store this, so a change to it needs a new `FORMAT_VERSION`, and a step in realtime/migration.ts. */
export interface BlocksState {
  stack: Stack;
  piece: Falling | null;
  queue: Piece[];
  hold: Piece | null;
  holdUsed: boolean;
  dealer: DealerState;
  /** Ticks until the next piece. */
  wait: number;
  /** Ticks for which a shift has been held, unless the handling is timed. */
  charge: number;
  score: number;
  level: number;
  lines: number;
  pieces: number;
  streaks: Streaks;
  garbage: GarbageState;
  ending: Ending | null;
  timing?: KeyTiming;
  finesse?: FinesseState;
}

/** A game, as the functions that move it on see it. */
export interface Round {
  readonly setup: Setup;
  readonly state: BlocksState;
  readonly random: Random;
  readonly events: Announcer;
  /** The inputs that are down, the latest last. */
  readonly held: readonly BlocksInput[];
  readonly ticks: number;
}

export function wellOf({ setup, state }: Round): Well {
  return { rules: setup.rules, stack: state.stack };
}

export function firstState(setup: Setup, random: Random): BlocksState {
  const { rules, stack, queue, stored, startLevel, handling } = setup;
  const state: BlocksState = {
    stack,
    piece: null,
    queue,
    hold: stored.hold ?? null,
    holdUsed: false,
    dealer: newDealer(random),
    wait: 0,
    charge: 0,
    score: 0,
    level: startLevel,
    lines: 0,
    pieces: 0,
    streaks: { clears: 0, chain: 0 },
    garbage: newGarbage(rules, random),
    ending: null,
  };
  if (handling.shifting === "timed")
    state.timing = { elapsed: 0, charge: 0, isBlocked: false, tappedTurn: null, tappedHold: false };
  if (rules.finesse) state.finesse = { faults: 0, presses: 0, isExempt: false };
  return state;
}
