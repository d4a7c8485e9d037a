import type { Grid, Point } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { generatorFor } from "../../placements/generator";
import { cellsAt } from "../../placements/placements";
import { findRoutes } from "../../placements/routes";
import type { BlocksInput } from "../../rules/inputs";
import { requireQueue, type Piece } from "../../rules/pieces";
import type { Ruleset } from "../../rules/ruleset";
import { inputsFor } from "../shared/situation";
import { PerfectClearSolver, type PerfectClearOptions, type Solution } from "./solver";

export interface PerfectClearStep {
  readonly piece: Piece;
  /** Where it locks, in the stack's grid as it is by then. A cell above the grid has a negative y. */
  readonly cells: Point[];
  /** From where the piece appears, with hold and the lock. Tap them with no tick between, once the piece is there. */
  readonly inputs: BlocksInput[];
}

/**
 * A way to empty the well, as one step for each piece, or null if there is none. Of all ways it clears the fewest lines.
 * The queue begins with the falling piece, and hold is used if the rules have it. Throws if it would take over 15 pieces.
 */
export function perfectClear(
  stack: Grid,
  queue: string | readonly Piece[],
  options: PerfectClearOptions = {},
): PerfectClearStep[] | null {
  const solver = new PerfectClearSolver(stack, requireOptions(options));
  const [solution] = solver.solutions(requireQueue(queue));
  return solution ? stepsOf(solution, solver.rules, stack.height) : null;
}

export function stepsOf({ steps }: Solution, rules: Ruleset, gridHeight: number): PerfectClearStep[] {
  return steps.map(({ tile: { piece }, holds, board, spot }) => {
    const generator = generatorFor(rules, piece);
    const routeTo = findRoutes(rules, board, piece, { spot: generator.startOn(board), spin: "none" });
    const inputs = inputsFor({ ...routeTo(spot), piece, holds }, rules);
    return { piece, cells: cellsAt(generator, spot, gridHeight), inputs };
  });
}
