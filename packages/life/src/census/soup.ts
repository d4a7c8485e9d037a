import { GameError, Grid, Random } from "@games/grid";
import {
  describe,
  requireChoice,
  requireOptions,
  requireSeed,
  requireText,
} from "@games/grid/internal/arguments";
import { hashSoups } from "./hash-soup";
import { SOUP_SYMMETRIES, type SoupSymmetry } from "./symmetries";

export interface SoupOptions {
  /** 16 by default; the height is the width unless given. */
  readonly width?: number;
  readonly height?: number;
  /** The chance that a cell is alive; 0.5 by default. */
  readonly density?: number;
  readonly seed?: number | string;
  /** With it, the soup is Catagolue's for the text `root + seed`. That has a size and a density of its own. */
  readonly root?: string;
  /** Of a soup with a `root`; C1, which is none, by default. */
  readonly symmetry?: SoupSymmetry;
}

/** All that makes a soup but its seed, with the defaults filled in. */
export type SoupKind =
  | { readonly root: string; readonly symmetry: SoupSymmetry }
  | { readonly root?: undefined; readonly width: number; readonly height: number; readonly density: number };

export const SOUP_OPTIONS = ["width", "height", "density", "seed", "root", "symmetry"] as const;
/** It goes up whenever a search gets other soups or other codes than before. editions.ts says what has changed. */
export const EDITION = 2;

/** Returns a random grid, for `Life.from`. By default it is 16×16 with half its cells alive, from the seed 0. */
export function soup(options: SoupOptions = {}): Grid {
  const { seed = 0 } = requireOptions(options, SOUP_OPTIONS);
  requireSeed(seed);
  return soupsOf(kindOfSoup(options))(seed);
}

export function kindOfSoup(options: SoupOptions): SoupKind {
  const { root, symmetry = "C1", width = 16, height = width, density = 0.5 } = options;
  if (root === undefined) {
    if (symmetry !== "C1")
      throw new GameError(
        "invalid-argument",
        `the symmetry ${describe(symmetry)} needs a root, such as "k_mine"`,
      );
    if (!(typeof density === "number" && density >= 0 && density <= 1))
      throw new GameError("invalid-argument", `density must be from 0 to 1, found ${describe(density)}`);
    return { width, height, density };
  }
  if ((options.width ?? options.height ?? options.density) !== undefined)
    throw new GameError(
      "invalid-argument",
      "a soup with a root is Catagolue's, and takes no width, height or density",
    );
  return { root: requireText("root", root), symmetry: requireChoice("symmetry", symmetry, SOUP_SYMMETRIES) };
}

/** Makes the soup of a seed. Each is drawn in the same grid, over the one before. */
export function soupsOf(kind: SoupKind, edition = EDITION): (seed: number | string) => Grid {
  return kind.root === undefined ? randomSoups(kind) : hashSoups(kind.root, kind.symmetry, edition);
}

export function randomSoups(kind: Extract<SoupKind, { density: number }>): (seed: number | string) => Grid {
  const grid = new Grid(kind.width, kind.height);
  return (seed) => {
    const random = new Random(seed);
    for (let i = 0; i < grid.cells.length; i++) grid.cells[i] = Number(random.float() < kind.density);
    return grid;
  };
}
