// Steps a few cells of a two-state rule, a cell at a time. For an object that is quicker than starting an engine.
import type { Table } from "../rules/model/neighborhood";
import { AROUND, inReadingOrder } from "../space/places";

/** Live places, in reading order. */
export type Phase = readonly number[];

export interface Cycle {
  /** One period of them. */
  readonly phases: readonly Phase[];
  /** From the first phase to the same one a period later, as an offset between places. */
  readonly shift: number;
}

/** Cells that have grown to this many times their number, and this many more, are taken not to recur. */
const MAX_GROWTH = 4;
const MAX_EXTRA_CELLS = 100;

/** Null unless the cells recur, in the same place or another, within `maxPeriod`. The rule has no B0. */
export function cycleOf(table: Table, cells: Iterable<number>, maxPeriod: number): Cycle | null {
  const first = inReadingOrder(cells);
  const phases = [first];
  while (phases.length <= maxPeriod) {
    const next = nextPhase(table, phases[phases.length - 1]);
    if (!next.length || next.length > MAX_GROWTH * first.length + MAX_EXTRA_CELLS) return null;
    const shift = next[0] - first[0];
    if (isShifted(first, next, shift)) return { phases, shift };
    // Most cells that do not recur soon turn into still lifes and blinkers.
    if (phases.length > 2 && isShifted(phases[phases.length - 2], next, 0)) return null;
    phases.push(next);
  }
  return null;
}

export function isShifted(phase: Phase, other: Phase, shift: number): boolean {
  return phase.length === other.length && phase.every((place, index) => place + shift === other[index]);
}

/** For each place that has a live cell among its 3x3 cells, their arrangement. */
export function arrangementsAround(phase: Phase): Map<number, number> {
  const arrangements = new Map<number, number>();
  for (const place of phase) {
    for (let bit = 0; bit < AROUND.length; bit++) {
      const seer = place + AROUND[bit];
      arrangements.set(seer, (arrangements.get(seer) ?? 0) | (1 << bit));
    }
  }
  return arrangements;
}

function nextPhase(table: Table, phase: Phase): number[] {
  const next: number[] = [];
  for (const [place, cells] of arrangementsAround(phase)) if (table[cells]) next.push(place);
  return inReadingOrder(next);
}
