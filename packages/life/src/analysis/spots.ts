import { Grid } from "@games/grid";
import type { Life } from "../life";

/** A cell whose coordinates are small enough to be numbers. */
export type Spot = readonly [x: number, y: number, state: number];

/** The cells, counted from `origin`. */
export function spotsOf(life: Life, origin: { x: bigint; y: bigint }): Spot[] {
  return Array.from(life.cells(), ([x, y, state]) => [Number(x - origin.x), Number(y - origin.y), state]);
}

/** The spots moved so that their bounds begin at 0,0, and the bounds that they had. */
export function atOrigin(spots: readonly Spot[]): {
  spots: Spot[];
  x: number;
  y: number;
  width: number;
  height: number;
} {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of spots) {
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  return {
    spots: spots.map(([x, y, state]) => [x - left, y - top, state]),
    x: left,
    y: top,
    width: right - left + 1,
    height: bottom - top + 1,
  };
}

export function gridOf(spots: readonly Spot[]): Grid {
  const box = atOrigin(spots);
  const grid = new Grid(box.width, box.height);
  for (const [x, y, state] of box.spots) grid.cells[y * box.width + x] = state;
  return grid;
}
