// Perfect clears over all queues of a pattern: their chance, every solution, and a minimal set of solutions.
import { GameError, type Grid, type GridData } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import type { Well } from "../../rules/falling-piece";
import { cellValue, GARBAGE_CELL } from "../../rules/pieces";
import { stackToGrid } from "../../rules/stack";
import type { Tile } from "./field";
import { countOf, queuesOf, type Orders } from "./orders";
import { ordersOf, readPattern } from "./pattern";
import { smallestCover } from "./set-cover";
import {
  PERFECT_CLEAR_OPTIONS,
  PerfectClearSolver,
  type PerfectClearOptions,
  type SharedSolution,
} from "./solver";

export interface PerfectClearChance {
  /** How many of the orders have a perfect clear. */
  readonly solved: number;
  /** The pattern's different queues, each cut to the pieces that can come into play. */
  readonly orders: number;
  /** Those that have none, in alphabetical order. */
  readonly failures: string[];
}

export interface PerfectClearsOptions extends PerfectClearOptions {
  /** Gives only a few solutions that together solve every order that has one, and of which none can be left out. */
  readonly minimal?: boolean;
}

export interface PerfectClears extends Omit<PerfectClearChance, "failures"> {
  /** Those that solve the most orders come first. */
  readonly solutions: {
    /** The lines that it clears: the stack in gray, and each piece in its color. */
    readonly stack: Grid;
    /** In alphabetical order. */
    readonly pieces: string;
    /** How many of the orders can build it. */
    readonly solved: number;
  }[];
  /** Only with `minimal`: whether it is proved that no set of fewer solutions would do. */
  readonly isSmallest?: boolean;
}

/** Each solution keeps a bit for each order. */
const MAX_BITS = 2 ** 30;
const MAX_SOLUTIONS = 100_000;

/**
 * Counts the queues of a pattern, such as `T,*p4`, that can empty the well. The options are those of `perfectClear`.
 * @throws As `perfectClear` does; `malformed` for a pattern that cannot be read, and `limit` past 5,000,000 orders.
 */
export function perfectClearChance(
  stack: GridData,
  pattern: string,
  options: PerfectClearOptions = {},
): PerfectClearChance {
  const solver = new PerfectClearSolver(stack, requireOptions(options, PERFECT_CLEAR_OPTIONS));
  const orders = ordersOf(readPattern(pattern), solver.reach);
  const failures = solver.unsolvable(orders).flatMap(queuesOf).sort();
  return { solved: orders.count - failures.length, orders: orders.count, failures };
}

/**
 * Finds every perfect clear that a queue of the pattern can build. Two solutions differ if their pieces lie differently.
 * @throws As `perfectClearChance` does, and `limit` past 100,000 solutions, or 2^30 solutions times orders.
 */
export function perfectClears(
  stack: GridData,
  pattern: string,
  options: PerfectClearsOptions = {},
): PerfectClears {
  const solver = new PerfectClearSolver(
    stack,
    requireOptions(options, [...PERFECT_CLEAR_OPTIONS, "minimal"]),
  );
  const orders = ordersOf(readPattern(pattern), solver.reach);
  const all = everySolution(solver, orders);
  const sets = all.map(({ solved }) => solved);
  const cover = options.minimal ? smallestCover(sets, orders.count, solver.checkTime) : null;
  const chosen = cover ? cover.chosen.map((index) => all[index]) : all;
  const solutions = chosen.map(({ lines, tiles, solved }) => {
    solver.checkTime();
    const pieces = tiles.map(({ piece }) => piece).sort();
    return { stack: pictureOf(solver.well, lines, tiles), pieces: pieces.join(""), solved: countOf(solved) };
  });
  return {
    solved: countOf(sets.reduce((union, set) => union | set, 0n)),
    orders: orders.count,
    solutions: solutions.sort((a, b) => b.solved - a.solved),
    ...(cover && { isSmallest: cover.isSmallest }),
  };
}

function everySolution(solver: PerfectClearSolver, orders: Orders): SharedSolution[] {
  const most = Math.min(MAX_SOLUTIONS, Math.floor(MAX_BITS / orders.count));
  const found: SharedSolution[] = [];
  for (const solution of solver.sharedSolutions(orders)) {
    solver.checkTime();
    if (found.push(solution) <= most) continue;
    throw new GameError(
      "limit",
      `for ${orders.count} orders, at most ${most} solutions are kept, and there are more; name the first pieces of the pattern`,
    );
  }
  return found;
}

/** The stack in gray, so that the pieces can be told from it. */
export function pictureOf({ stack, rules }: Well, lines: number, tiles: readonly Tile[]): Grid {
  const gray = stack.map((row) => row.map((cell) => cell && GARBAGE_CELL));
  const picture = stackToGrid(gray, rules.width, lines);
  for (const { piece, cells } of tiles)
    for (const [x, row] of cells) picture.set(x, lines - 1 - row, cellValue(piece));
  return picture;
}
