// Which cells are next to each other. `neighbors`, paths, regions, sight and drawing all go by this.
import { requireChoice } from "../internal/arguments";

/**
 * Four neighbors, eight, or six. Hexagons are axial, as in the game of Hex: each row lies half a cell to the right of the one
 * above, so (1, -1) and (-1, 1) are the two diagonal neighbors.
 */
export type Adjacency = "orthogonal" | "diagonal" | "hex";

export interface AdjacencyOptions {
  /** `orthogonal` by default, except for `Grid.neighbors`. */
  readonly adjacency?: Adjacency;
  /** Joins opposite edges, which makes a torus. */
  readonly wrap?: boolean;
}

export const ADJACENCY_OPTIONS = ["adjacency", "wrap"] as const;

export function requireAdjacency(adjacency: Adjacency = "orthogonal"): Adjacency {
  return requireChoice("adjacency", adjacency, ["orthogonal", "diagonal", "hex"]);
}

export function requireWrap(wrap = false): boolean {
  return requireChoice("wrap", wrap, [true, false]);
}

/** The steps from a cell to its neighbors, in reading order. */
export function stepsOf(adjacency: Adjacency): [dx: number, dy: number][] {
  const steps: [number, number][] = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const isDiagonalStep = adjacency === "diagonal" || (adjacency === "hex" && dx !== dy);
      if (dx && dy ? isDiagonalStep : dx || dy) steps.push([dx, dy]);
    }
  }
  return steps;
}

/** A coordinate that is at most one `size` off the grid, brought back onto the torus. */
export function wrapped(coordinate: number, size: number): number {
  return (coordinate + size) % size;
}
