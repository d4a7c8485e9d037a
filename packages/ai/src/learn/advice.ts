// A model as the evaluator of `mcts`. It judges the position after each move. The best of those is the position's value,
// and a move's prior falls with its distance from the best.
import type { Game } from "../game/game";
import type { Evaluation } from "../mcts/evaluator";
import type { Judge } from "./judge";

/** How a search uses a model: not at all, for priors beside its playouts, or in place of them. */
export type Role = "none" | "priors" | "values";

/**
 * A move that is worse than the best by this, in the model's usual errors, gets 0.4 times the best's prior. They were tuned on
 * Hex, and on Othello, Breakthrough and Connect Four.
 */
const TEMPERATURES = { priors: 0.5, values: 1 };

const LEAST_DOUBT = 1e-9;

/** `doubt` is the model's usual error. */
export function evaluatorOf(
  judge: Judge,
  role: Role,
  doubt: number,
): ((game: Game<unknown>, moves: readonly unknown[]) => Evaluation) | undefined {
  if (role === "none") return undefined;
  const { moveValues, bestValues } = judge;
  const evaluation = role === "values" ? { priors: moveValues, values: bestValues } : { priors: moveValues };
  const scale = 1 / (4 * TEMPERATURES[role] * Math.max(doubt, LEAST_DOUBT));
  return (game, moves) => {
    const bestValue = moveValues[judge.weigh(game, moves)];
    for (let index = 0; index < moves.length; index++) {
      // Near to a softmax, but with a heavier tail, and the same on every platform.
      const root = 1 / (1 + scale * (bestValue - moveValues[index]));
      moveValues[index] = root * root * root * root;
    }
    return evaluation;
  };
}
