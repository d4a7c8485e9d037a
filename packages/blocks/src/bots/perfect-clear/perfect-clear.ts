import type { GridData, Point } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { generatorFor } from "../../placements/generator";
import { cellsAt } from "../../placements/placements";
import { findRoutes } from "../../placements/routes";
import type { BlocksInput } from "../../rules/inputs";
import { requireQueue, type Piece } from "../../rules/pieces";
import type { Ruleset } from "../../rules/ruleset";
import { inputsFor } from "../shared/situation";
import { PERFECT_CLEAR_OPTIONS, PerfectClearSolver, type PerfectClearOptions, type Solution } from "./solver";

export interface PerfectClearStep {
  readonly piece: Piece;
  /** Where it locks, in the stack's grid as it is by then. A cell above the grid has a negative y. */
  readonly cells: Point[];
  /** From where the piece appears, with hold and the lock. Tap them with no tick between, once the piece is there. */
  readonly inputs: BlocksInput[];
}

/**
 * Finds a way to empty the well. Of all ways it clears the fewest lines. The queue begins with the falling piece, and
 * hold is used if the rules have it. By default the rules are `guideline`, nothing is on hold, and there is no limit of
 * time. Full rows of the stack vanish first.
 * @returns One step for each piece, or null if there is no way.
 * @throws `limit` if it would take over 8 lines or 15 pieces, and `budget` when `timeMs` has passed.
 */
export function perfectClear(
  stack: GridData,
  queue: string | readonly Piece[],
  options: PerfectClearOptions = {},
): PerfectClearStep[] | null {
  requireOptions(options, PERFECT_CLEAR_OPTIONS);
  const solver = new PerfectClearSolver(stack, options);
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
