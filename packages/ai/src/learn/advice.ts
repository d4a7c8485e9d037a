// A model as the evaluator of `mcts`. It judges the position after each move. The best of those is the position's value,
// and a move's prior falls with its distance from the best.
import type { Game } from "../game/game";
import type { Evaluation } from "../mcts/evaluator";
import type { ValueFunction } from "./value-function";

/** How a search uses a model: not at all, for priors beside its playouts, or in place of them. */
export type Role = "none" | "priors" | "values";

/** The temperature of the priors, in units of the model's error. Tuned on Hex, Othello, Breakthrough and Connect Four. */
const TEMPERATURES = { priors: 0.5, values: 1 };

/** A prior is (1 + distance / POWER) to the power of -POWER. With an endless power, that would be a softmax. */
const POWER = 4;
const LEAST_ERROR = 1e-9;

export function evaluatorOf(
  valueFunction: ValueFunction,
  role: Role,
  rmsError: number,
): ((game: Game<unknown>, moves: readonly unknown[]) => Evaluation) | undefined {
  if (role === "none") return undefined;
  const { moveValues, bestValues } = valueFunction;
  const evaluation =
    role === "values"
      ? { priors: moveValues, values: bestValues.subarray(0, valueFunction.design.players) }
      : { priors: moveValues };
  const scale = 1 / (POWER * TEMPERATURES[role] * Math.max(rmsError, LEAST_ERROR));
  return (game, moves) => {
    const bestValue = moveValues[valueFunction.weigh(game, moves)];
    for (let index = 0; index < moves.length; index++) {
      // This has a heavier tail than a softmax, and unlike `Math.exp` it is the same on every platform.
      const root = 1 / (1 + scale * (bestValue - moveValues[index]));
      moveValues[index] = root * root * root * root;
    }
    return evaluation;
  };
}
