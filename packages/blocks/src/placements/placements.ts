import type { GridData, Point } from "@games/grid";
import { requireChoice, requireInteger } from "@games/grid/internal/arguments";
import { columnOf, rowOf, type Spot } from "../../kernel/spot";
import { fits, spawn, type Falling, type Well } from "../rules/falling-piece";
import type { BlocksInput } from "../rules/inputs";
import { PIECES, type Piece } from "../rules/pieces";
import { MAX_HEIGHT, resolveRules } from "../rules/resolve-rules";
import type { Ruleset } from "../rules/ruleset";
import type { RulesetName } from "../rules/rulesets";
import type { Spin } from "../rules/spin";
import { gridToStack, requireStackGrid } from "../rules/stack";
import { Bitboard } from "./bitboard";
import { generatorFor, type PlacementGenerator } from "./generator";
import { spotOfPose } from "./geometry";
import { findRoutes } from "./routes";

export interface Placement {
  /** In reading order. A cell above the grid has a negative y. */
  readonly cells: Point[];
  /** The best spin that ends here. */
  readonly spin: Spin;
  /** A shortest way there with that spin, lock included. Tap them with no tick between. */
  readonly inputs: BlocksInput[];
}

/**
 * Every place where a new piece can come to rest, tucks and spins included, once for each set of cells. The grid stands
 * on the floor of the ruleset's well, which is made as wide as the grid and at least as high. The rules are `guideline` by
 * default. There are no placements if the piece cannot spawn.
 */
export function placements(stack: GridData, piece: Piece, rules?: RulesetName | Ruleset): Placement[] {
  const well = wellAround(stack, rules);
  return placementsFrom(well, spawn(well, requireChoice("piece", piece, PIECES)), stack.height);
}

export function wellAround(stack: GridData, rules: RulesetName | Ruleset | undefined): Well {
  const grid = requireStackGrid(stack);
  const base = resolveRules(rules);
  const height = Math.max(base.height, requireInteger("a stack's height", grid.height, 0, MAX_HEIGHT));
  // A grid of no size at all stands for the empty well.
  const width = grid.width || grid.height ? grid.width : base.width;
  return { rules: resolveRules(base, { width, height }), stack: gridToStack(grid) };
}

export function boardOf({ rules, stack }: Well): Bitboard {
  return new Bitboard(rules.width, rules.height + rules.buffer, stack);
}

/** Cells are given for a grid of `gridHeight` rows. */
export function placementsFrom(well: Well, { pose, spin }: Falling, gridHeight: number): Placement[] {
  if (!fits(well, pose)) return [];
  const { rules } = well;
  const board = boardOf(well);
  const generator = generatorFor(rules, pose.type);
  const start = spotOfPose(generator.geometry, pose, rules.height);
  const routeTo = findRoutes(rules, board, pose.type, { spot: start, spin });
  return generator.list(board, start).map((spot) => {
    const route = routeTo(spot);
    return { cells: cellsAt(generator, spot, gridHeight), spin: route.spin, inputs: route.inputs };
  });
}

/** In reading order, for a grid of `gridHeight` rows. */
export function cellsAt(generator: PlacementGenerator, spot: Spot, gridHeight: number): Point[] {
  return generator
    .shapeAt(spot)
    .cells.map(([x, y]): Point => [columnOf(spot) + x, gridHeight - 1 - rowOf(spot) - y])
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}
