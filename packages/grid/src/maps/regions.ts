// Connected components by flood fill: each cell that has no label yet begins a region, which spreads to all equal cells next to it.
import { requireGrid, requireOptions } from "../internal/arguments";
import { ADJACENCY_OPTIONS, requireAdjacency, requireWrap, type AdjacencyOptions } from "../model/adjacency";
import type { GridData } from "../model/grid";
import { Neighborhood, OFF_THE_MAP } from "./places";

export interface Regions {
  readonly count: number;
  /** In the order of `cells`: each cell's region, from 0. Regions are numbered in the order of their first cells. */
  readonly labels: Int32Array;
}

const NO_LABEL = -1;

/** The connected areas of equal cells, those of empty cells too. By default cells are joined by their sides. */
export function regions(grid: GridData, options: AdjacencyOptions = {}): Regions {
  const { adjacency, wrap } = requireOptions(options, ADJACENCY_OPTIONS);
  const { cells, ...size } = requireGrid("grid", grid);
  const around = new Neighborhood(size, requireAdjacency(adjacency), requireWrap(wrap));
  const labels = new Int32Array(cells.length).fill(NO_LABEL);
  const waiting = new Int32Array(cells.length);
  let count = 0;
  for (let first = 0; first < cells.length; first++) {
    if (labels[first] !== NO_LABEL) continue;
    labels[first] = count;
    waiting[0] = first;
    for (let next = 0, end = 1; next < end; next++) {
      around.visit(waiting[next]);
      for (let step = 0; step < around.cells.length; step++) {
        const cell = around.cells[step];
        if (cell === OFF_THE_MAP || labels[cell] !== NO_LABEL || cells[cell] !== cells[first]) continue;
        labels[cell] = count;
        waiting[end++] = cell;
      }
    }
    count++;
  }
  return { count, labels };
}
