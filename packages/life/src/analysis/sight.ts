// A rule of either kind in one form, for work that goes a cell at a time. Each cell adds something to a sum at each place that sees
// it, and a place's next state follows from its sum. Of 3x3 cells, that sum is their arrangement, and under a range their count.
import { hasBit } from "@games/grid/internal/bits";
import { includes } from "../rules/model/counts";
import { CELLS_AROUND, touchingCells } from "../rules/model/neighborhood";
import { weightSeen } from "../rules/model/neighbors";
import type { ByLiveCells, ByRange, Rule, Transition } from "../rules/model/rule";

/** A place that sees a cell, counted from that cell, and the weight that it gives it. */
export interface Seer {
  readonly dx: number;
  readonly dy: number;
  readonly weight: number;
}

export interface Sight {
  /** For a cell whose x + y is even, and for the others. The cell's own place is among them. */
  readonly seers: readonly (readonly Seer[])[];
  /** By state. Those past the list weigh nothing. */
  readonly stateWeights: readonly number[];
  /** For a cell in state 0 or 1. */
  isAliveNext(phase: number, state: number, sum: number): boolean;
}

/** The rules that have a `Sight`. */
export type SummingRule = Rule & { readonly transition: ByLiveCells | ByRange };

const known = new WeakMap<Transition, Sight>();

export function sightOf({ transition }: SummingRule): Sight {
  const sight =
    known.get(transition) ??
    (transition.kind === "range" ? sightOfRange(transition) : sightOfTables(transition));
  known.set(transition, sight);
  return sight;
}

function sightOfTables({ neighborhood, tables }: ByLiveCells): Sight {
  const bits = Array.from({ length: CELLS_AROUND }, (_, bit) => bit).filter((bit) =>
    hasBit(touchingCells(neighborhood), bit),
  );
  const seers = bits.map((bit) => ({ dx: (bit % 3) - 1, dy: Math.floor(bit / 3) - 1, weight: 1 << bit }));
  return {
    seers: [seers, seers],
    stateWeights: [0, 1],
    isAliveNext: (phase, _, sum) => tables[phase][sum] === 1,
  };
}

function sightOfRange({ neighbors, stateWeights, turns }: ByRange): Sight {
  const { range } = neighbors;
  const seers = [0, 1].map((x) => {
    const list: Seer[] = [];
    for (let dy = -range; dy <= range; dy++) {
      for (let dx = -range; dx <= range; dx++) {
        const weight = weightSeen(neighbors, x + dx, dy, x, 0);
        if (weight || (!dx && !dy)) list.push({ dx, dy, weight });
      }
    }
    return list;
  });
  return {
    seers,
    stateWeights,
    isAliveNext: (phase, state, sum) => includes(state ? turns[phase].survival : turns[phase].birth, sum),
  };
}
