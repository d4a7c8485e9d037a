// Rectangles by their edges.

/** Right and bottom lie just outside. */
export type Edges = readonly [left: number, top: number, right: number, bottom: number];

export function moved([left, top, right, bottom]: Edges, x: number, y: number): Edges {
  return [left + x, top + y, right + x, bottom + y];
}
