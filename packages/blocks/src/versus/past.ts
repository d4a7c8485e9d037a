// The last ten seconds of a match, as a snapshot keeps them, so that a restored match can still roll back.
import * as v from "valibot";
import { conform, integer } from "../data/plain-data";
import { SIDES, type VersusSnapshot } from "./match";
import type { PlannedStep } from "./steps";

export interface Past {
  readonly start: VersusSnapshot;
  /** That of `start`. */
  readonly tick: number;
  readonly steps: readonly PlannedStep[];
}

/** Peers hear of each other's steps at different times. In this order, their snapshots are equal all the same. */
export function inStoredOrder<Timed extends { tick: number }>(
  steps: readonly Timed[],
  sideOf: (step: Timed) => number,
): Timed[] {
  return steps.toSorted((a, b) => a.tick - b.tick || sideOf(a) - sideOf(b));
}

/** `start` is checked when it is restored. */
export function readPast(past: unknown, earliest: number, now: number): Past {
  const tick = integer(earliest, now);
  const schema = v.object({
    start: v.custom<VersusSnapshot>(() => true),
    tick,
    steps: v.array(v.object({ tick, side: v.picklist(SIDES), word: v.string() })),
  });
  return conform(schema, past, "malformed", "the snapshot's past is damaged");
}
