// Where the hexagons of a grid lie, with a point at the top, in units of a cell's width. Each row begins half a cell further right.
// Source: https://www.redblobgames.com/grids/hexagons/
import { requireAdjacency, type Adjacency } from "../model/adjacency";
import type { Point } from "../model/grid";

export interface ShapeOptions {
  /** With `hex`, cells are drawn as hexagons. By default they are squares. */
  readonly adjacency?: Adjacency;
}

/** From the center of a hexagon to a corner. */
export const HEX_RADIUS = 1 / Math.sqrt(3);
export const ROW_PITCH = 1.5 * HEX_RADIUS;

export function isHex({ adjacency }: ShapeOptions): boolean {
  return requireAdjacency(adjacency) === "hex";
}

/** The width and height of the whole picture. */
export function hexExtent({ width, height }: { width: number; height: number }): Point {
  if (!width || !height) return [0, 0];
  return [width + (height - 1) / 2, (height - 1) * ROW_PITCH + 2 * HEX_RADIUS];
}

export function hexCenter(x: number, y: number): Point {
  return [x + (y + 1) / 2, y * ROW_PITCH + HEX_RADIUS];
}

/** From its center, clockwise from the top, for a hexagon of this width. */
export function hexCorners(size: number): Point[] {
  const side = size / 2;
  const tip = size * HEX_RADIUS;
  return [
    [0, -tip],
    [side, -tip / 2],
    [side, tip / 2],
    [0, tip],
    [-side, tip / 2],
    [-side, -tip / 2],
  ];
}

/** The cell that covers a point of the picture, which may lie outside the grid. It is the one with the nearest center. */
export function hexAt(left: number, top: number): Point {
  const rowAbove = Math.floor((top - HEX_RADIUS) / ROW_PITCH);
  const [upper, lower] = [rowAbove, rowAbove + 1].map((y): Point => [Math.floor(left - y / 2), y]);
  const distanceTo = (cell: Point): number => {
    const [centerX, centerY] = hexCenter(...cell);
    return (centerX - left) ** 2 + (centerY - top) ** 2;
  };
  return distanceTo(upper) < distanceTo(lower) ? upper : lower;
}
