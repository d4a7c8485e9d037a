// The ways in which a pattern can be turned or mirrored, and still go on as it did.
import { CENTER, imageOfCells, type Table } from "../rules/model/neighborhood";
import { weightSeen, type Neighbors } from "../rules/model/neighbors";
import { tilingOf, type Rule, type Transition } from "../rules/model/rule";
import { boundsOfSpots, type Spot } from "../space/spots";
import { isShiftOf, orientationsOf, type Orientation, type Tiling } from "../space/tilings";

const known = new WeakMap<Transition, Orientation[]>();

/** Those under which the rule is the same. A table of more than two states is taken to have none but the first. */
export function symmetriesOf(rule: Rule): Orientation[] {
  const { transition } = rule;
  const keepsRule = (orientation: Orientation, index: number): boolean => {
    if (transition.kind === "range") return keepsWeights(transition.neighbors, orientation);
    const table = transition.kind === "live cells" ? transition.tables[0] : transition.triggered?.trigger;
    return table ? keepsTable(table, transition.neighborhood, orientation) : index === 0;
  };
  const symmetries = known.get(transition) ?? orientationsOf(tilingOf(rule)).filter(keepsRule);
  known.set(transition, symmetries);
  return symmetries;
}

/** The cells in an orientation, with their corner at 0,0. Where that would turn triangles over, it is at 1,0. */
export function oriented(spots: readonly Spot[], orientation: Orientation, tiling: Tiling): Spot[] {
  const turned = spots.map(([x, y, state]): Spot => [...orientation(x, y), state]);
  const corner = boundsOfSpots(turned);
  const left = !spots.length || isShiftOf(tiling, corner.x, corner.y) ? corner.x : corner.x - 1;
  return turned.map(([x, y, state]) => [x - left, y - corner.y, state]);
}

function keepsTable(table: Table, neighborhood: number, orientation: Orientation): boolean {
  return table.every(
    (next, cells) => table[imageOfCells(cells & (neighborhood | CENTER), orientation)] === next,
  );
}

/** It looks from two cells, since triangles are of two kinds. */
function keepsWeights(neighbors: Neighbors, orientation: Orientation): boolean {
  const { range } = neighbors;
  return [0, 1].every((center) => {
    const image = orientation(center, 0);
    for (let y = -range; y <= range; y++) {
      for (let x = center - range; x <= center + range; x++) {
        const weight = weightSeen(neighbors, center, 0, x, y);
        if (weight && weight !== weightSeen(neighbors, ...image, ...orientation(x, y))) return false;
      }
    }
    return true;
  });
}
