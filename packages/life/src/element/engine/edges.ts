// Places on a grid that may be bounded.
import { GameError } from "@games/grid";
import type { Bounds } from "../../space/bounds";
import type { Edges } from "../../space/topology";

export type Place = readonly [x: bigint, y: bigint];

export function isWithin({ left, top, right, bottom }: Edges, [x, y]: Place): boolean {
  return x >= (left ?? x) && x <= (right ?? x) && y >= (top ?? y) && y <= (bottom ?? y);
}

export function covers(edges: Edges, { x, y, width, height }: Bounds): boolean {
  return isWithin(edges, [x, y]) && isWithin(edges, [x + width - 1n, y + height - 1n]);
}

export function requireWithin(edges: Edges, bounds: Bounds): void {
  if (!covers(edges, bounds))
    throw new GameError("out-of-bounds", "some of those cells would lie beyond the edge of the grid");
}

/** The part of a square around the origin that lies on the grid. */
export function squareOn({ left, top, right, bottom }: Edges, side: bigint): Bounds {
  const sizeOf = (first: bigint | null, last: bigint | null): bigint =>
    first === null || last === null || last - first >= side ? side : last - first + 1n;
  const width = sizeOf(left, right);
  const height = sizeOf(top, bottom);
  return { x: -(width / 2n), y: -(height / 2n), width, height };
}
