import type { Panel } from "@games/blocks";
import { Grid } from "@games/grid";

type Cells = Pick<Grid, "width" | "height" | "cells">;

/** What the screen shows, as data that can come from a worker. */
export interface Picture {
  readonly grid: Cells;
  readonly panel: readonly (readonly [label: string, value: string | number | Cells])[];
  /** By cell value, from 1. Without them the screen is black on gray. */
  readonly colors?: readonly string[];
  readonly ghost?: number;
}

export function pictureOf(grid: Grid, panel: Panel, look: Pick<Picture, "colors" | "ghost">): Picture {
  const cellsOf = ({ width, height, cells }: Grid): Cells => ({ width, height, cells });
  return {
    grid: cellsOf(grid),
    panel: panel.map(([label, value]) => [label, value instanceof Grid ? cellsOf(value) : value]),
    ...look,
  };
}
