// Small patterns as lists of cells, for work that goes a cell at a time.
import { Grid, type Rectangle } from "@games/grid";

/** A cell whose coordinates are small enough to be numbers. */
export type Spot = readonly [x: number, y: number, state: number];

/** For sorting into reading order. */
export function compareSpots(a: Spot, b: Spot): number {
  return a[1] - b[1] || a[0] - b[0];
}

export function boundsOfSpots(spots: readonly Spot[]): Rectangle {
  if (!spots.length) return { x: 0, y: 0, width: 0, height: 0 };
  // A start from Infinity would turn the coordinates, and every spot made from them, into slower floating-point numbers.
  let left = spots[0][0];
  let top = spots[0][1];
  let right = left;
  let bottom = top;
  for (const spot of spots) {
    left = Math.min(left, spot[0]);
    top = Math.min(top, spot[1]);
    right = Math.max(right, spot[0]);
    bottom = Math.max(bottom, spot[1]);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** The spots moved so that their bounds begin at 0,0. */
export function atOrigin(spots: readonly Spot[]): Spot[] {
  const corner = boundsOfSpots(spots);
  return spots.map(([x, y, state]) => [x - corner.x, y - corner.y, state]);
}

/** The smallest grid that holds them. */
export function gridOf(spots: readonly Spot[]): Grid {
  const box = boundsOfSpots(spots);
  const grid = new Grid(box.width, box.height);
  for (const [x, y, state] of spots) grid.set(x - box.x, y - box.y, state);
  return grid;
}
