import { GameError, type Grid } from "@games/grid";
import { requireChoice } from "@games/grid/internal/arguments";
import { bagOrders } from "../bots/perfect-clear/bag-orders";
import { stepsOf } from "../bots/perfect-clear/perfect-clear";
import { PerfectClearSolver, type Solution } from "../bots/perfect-clear/solver";
import { fromFumen, toFumen, type FumenPage } from "../fumen/fumen";
import { cellsOf, cellValue, PIECES, requireQueue, type Piece } from "../rules/pieces";
import { rulesets, type RulesetName } from "../rules/rulesets";
import { gridToStack, lockCells, stackToGrid } from "../rules/stack";

export interface PerfectClearFlags {
  readonly hold?: string;
  readonly lines?: number;
  readonly rules?: RulesetName;
  /** What is left in the bag, or true for a new one. */
  readonly bag?: string | true;
  readonly limit: number;
  /** In milliseconds. */
  readonly time: number;
  readonly json?: boolean;
}

const SHOWN_FAILURES = 10;

export function perfectClear(fumen: string, queue: string | undefined, flags: PerfectClearFlags): void {
  const { lines, rules, bag, time } = flags;
  const stack = stackOf(fromFumen(fumen)[0]);
  const hold = flags.hold === undefined ? null : requireChoice("--hold", flags.hold.toUpperCase(), PIECES);
  const solver = new PerfectClearSolver(stack, { hold, lines, rules, timeMs: time });
  const known = piecesIn(queue ?? "");
  if (known.length && !bag) printSolutions(solver, stack, known, flags);
  else printChance(solver, known, typeof bag === "string" ? piecesIn(bag) : PIECES, flags);
}

/** People write `TIOS`, `tios` and `T,I,O,S`. */
function piecesIn(text: string): Piece[] {
  return requireQueue(text.toUpperCase().replace(/[\s,]/g, ""));
}

/** The page as it looks: a piece that is drawn on it is a part of the stack, and full rows are cleared. */
function stackOf({ stack: grid, piece }: FumenPage): Grid {
  const rules = rulesets.guideline;
  const stack = gridToStack(grid);
  if (piece) lockCells(stack, rules, cellsOf(rules.rotation, piece), cellValue(piece.type));
  const rest = stack.filter((row) => !row.every(Boolean));
  return stackToGrid(rest, grid.width, grid.height);
}

function printSolutions(
  solver: PerfectClearSolver,
  stack: Grid,
  queue: Piece[],
  flags: PerfectClearFlags,
): void {
  const found: Solution[] = [];
  let hasMore = false;
  try {
    for (const solution of solver.solutions(queue)) {
      hasMore = found.length === flags.limit;
      if (hasMore) break;
      found.push(solution);
    }
  } catch (error) {
    // What was found in time is still worth having.
    if (!found.length || !(error instanceof GameError) || error.code !== "budget") throw error;
    hasMore = true;
  }
  const fumen = found.length ? toFumen(found.map((solution) => pageOf(solution, stack))) : null;
  if (flags.json) {
    const solutions = found.map((solution) => stepsOf(solution, solver.rules, stack.height));
    return console.log(JSON.stringify({ solutions, hasMore, fumen }));
  }
  if (!fumen) return console.log(`There is no perfect clear with ${queue.join("")}.`);
  const count = found.length === 1 ? "1 solution" : `${found.length} solutions`;
  console.log(
    `${count}, one on each page${hasMore ? "; a higher --limit or --time may find more" : ""}:\n${fumen}`,
  );
}

/** All pieces at once, in their colors. The comment has their order. */
function pageOf({ steps }: Solution, stack: Grid): FumenPage {
  const filled = stack.clone();
  for (const { tile } of steps)
    for (const [x, row] of tile.cells) filled.set(x, filled.height - 1 - row, cellValue(tile.piece));
  return { stack: filled, comment: steps.map(({ tile }) => tile.piece).join(""), flags: { lock: false } };
}

function printChance(
  solver: PerfectClearSolver,
  known: Piece[],
  bag: readonly Piece[],
  { json }: PerfectClearFlags,
): void {
  const queues = bagOrders(bag, solver.reach - known.length).map((order) => [...known, ...order]);
  const failures = solver.unsolvable(queues).map((queue) => queue.join(""));
  const orders = queues.length;
  const solved = orders - failures.length;
  if (json) return console.log(JSON.stringify({ solved, orders, failures }));
  if (!solver.reach)
    return console.log("There is no perfect clear: the empty cells do not make whole pieces.");
  const percent = ((100 * solved) / orders).toFixed(2);
  console.log(
    `${solved} of ${orders} orders of ${queues[0].length} pieces have a perfect clear: ${percent}%`,
  );
  const rest = failures.length > SHOWN_FAILURES ? ", and more that --json lists" : "";
  if (failures.length) console.log(`None with ${failures.slice(0, SHOWN_FAILURES).join(", ")}${rest}`);
}
