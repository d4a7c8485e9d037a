import { countBits } from "@games/grid/internal";
import { MOORE, SYMMETRIES, transformNeighborhood } from "./neighborhood";

/** One arrangement for each letter, its cells numbered 1 to 9 in reading order. For 5 to 7 neighbors, these are the dead cells. */
const ARRANGEMENTS = [
  "c1 e2",
  "a12 c13 e24 i46 k16 n37",
  "a124 c137 e246 i123 j234 k267 n134 q237 r146 y167",
  "a1234 c1379 e2468 i1346 j2467 k1267 n1237 q2367 r1246 t1467 w2347 y1367 z3467",
];

/** In alphabetical order; none for 0 and 8 neighbors. */
export function lettersFor(count: number): string {
  return ARRANGEMENTS[Math.min(count, 8 - count) - 1]?.replace(/[^a-z]/g, "") ?? "";
}

let letters: Map<number, string> | undefined;

/** Hensel's letter for an arrangement of the eight neighbors. */
export function letterOf(neighbors: number): string {
  letters ??= new Map(
    ARRANGEMENTS.flatMap((line) => line.split(" ")).flatMap(([letter, ...cells]) => {
      const arrangement = cells.reduce((bits, cell) => bits | (1 << (9 - Number(cell))), 0);
      return SYMMETRIES.map((symmetry) => [transformNeighborhood(symmetry, arrangement), letter] as const);
    }),
  );
  return letters.get(countBits(neighbors) > 4 ? neighbors ^ MOORE : neighbors) ?? "";
}
