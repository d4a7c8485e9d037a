// The three tilings of the plane, as Golly lays them on a grid of squares, and the ways in which each can be turned or mirrored.
import type { Position } from "./bounds";
import { SYMMETRIES, transformPoint } from "./symmetry";

/** A hexagon lacks the northeast and southwest neighbors of a square. A triangle points down where x + y is even, and else up. */
export type Tiling = "squares" | "hexagons" | "triangles";

/** Where a turn or a mirror takes a cell. */
export type Orientation = (x: number, y: number) => [x: number, y: number];

const HEXAGON_SIDES = 6;

/** Eight for squares and twelve for the others. The first changes nothing. */
export function orientationsOf(tiling: Tiling): Orientation[] {
  if (tiling === "squares") return SYMMETRIES.map((symmetry) => (x, y) => transformPoint(symmetry, x, y, 1));
  const [turn, mirror] =
    tiling === "hexagons" ? [turnHexagon, mirrorHexagon] : [turnTriangle, mirrorTriangle];
  const turns: Orientation[] = [(x, y) => [x, y]];
  while (turns.length < HEXAGON_SIDES) {
    const last = turns[turns.length - 1];
    turns.push((x, y) => last(...turn(x, y)));
  }
  return turns.flatMap((each): Orientation[] => [each, (x, y) => each(...mirror(x, y))]);
}

/** Whether cells that are moved so far keep their shapes. */
export function isShiftOf(tiling: Tiling, dx: number | bigint, dy: number | bigint): boolean {
  return tiling !== "triangles" || (BigInt(dx) + BigInt(dy)) % 2n === 0n;
}

/** A place at or just before this one from which cells can be counted, such that triangles keep their direction. */
export function evenCorner({ x, y }: Position): Position {
  return { x: x & ~1n, y: y & ~1n };
}

/** A sixth of a turn takes east to southeast. */
const turnHexagon: Orientation = (x, y) => [x - y, x];
const mirrorHexagon: Orientation = (x, y) => [y, x];

/** A triangle lies in one strip of each of three directions, and a sixth of a turn makes each of those strips the next. */
const turnTriangle: Orientation = (x, y) => {
  const rising = Math.floor((x + y + 1) / 2);
  const falling = Math.floor((y - x + 1) / 2);
  return [-y - falling, rising - 1];
};
const mirrorTriangle: Orientation = (x, y) => [-x, y];
