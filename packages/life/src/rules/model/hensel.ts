// The letters that tell apart the arrangements of a number of neighbors: Alan Hensel's on squares, as in `B3/S2-i34q`, and Paul
// Callahan's on hexagons, as in `B2o/S2m34H`. Sources: "Non-totalistic rules" in Help/Algorithms/QuickLife.html of Golly, and
// the help of LifeViewer.
import { countBits } from "@games/grid/internal/bits";
import { orientationsOf } from "../../space/tilings";
import { CELLS_AROUND, HEXAGONAL, imageOfCells, MOORE } from "./neighborhood";

/**
 * By the number of neighbors, one arrangement for each letter. The others are its mirror images and turns. Cells are numbered
 * 1 to 9 in reading order. Where more than half of the neighbors are alive, the arrangement is that of the dead ones.
 */
const EXAMPLES = new Map([
  [
    MOORE,
    [
      "",
      "c1 e2",
      "a12 c13 e24 i46 k16 n37",
      "a124 c137 e246 i123 j234 k267 n134 q237 r146 y167",
      "a1234 c1379 e2468 i1346 j2467 k1267 n1237 q2367 r1246 t1467 w2347 y1367 z3467",
    ],
  ],
  // Ortho, meta and para, as on a benzene ring.
  [HEXAGONAL, ["", "", "o12 m16 p19", "o126 m129 p168"]],
]);

/** In their canonical order. There are none where all arrangements are alike. */
export function lettersFor(count: number, neighborhood: number): string {
  const examples = EXAMPLES.get(neighborhood)?.[Math.min(count, countBits(neighborhood) - count)];
  return examples?.replace(/[^a-z]/g, "") ?? "";
}

const letters = new Map<number, Map<number, string>>();

export function letterOf(neighbors: number, neighborhood: number): string {
  const known = letters.get(neighborhood) ?? letterByArrangement(neighborhood);
  letters.set(neighborhood, known);
  const fewer = countBits(neighbors) > countBits(neighborhood) / 2 ? neighbors ^ neighborhood : neighbors;
  return known.get(fewer) ?? "";
}

function letterByArrangement(neighborhood: number): Map<number, string> {
  const found = new Map<number, string>();
  const orientations = orientationsOf(neighborhood === HEXAGONAL ? "hexagons" : "squares");
  for (const [letter, ...numbers] of EXAMPLES.get(neighborhood)?.join(" ").match(/\S+/g) ?? []) {
    let cells = 0;
    for (const number of numbers) cells |= 1 << (CELLS_AROUND - Number(number));
    for (const orientation of orientations) found.set(imageOfCells(cells, orientation), letter);
  }
  return found;
}
