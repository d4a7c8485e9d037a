// Learning from one game by temporal differences, TD(λ). It goes from the end to the start, and moves each position's value
// toward a mix of the next position's value and that one's target. After a random move the target is what the best move was
// worth, as in Watkins's Q(λ), so exploring does not spoil the values. For afterstates, see the framework TDL2048-Demo.
import type { ValueFunction } from "./value-function";
import type { Episode } from "./self-play";

// These were tuned on Othello, Breakthrough, Hex and 2048.
const LAMBDA = 0.55;
/** The rate for wins can be higher, since squashing flattens each step. */
const RATES = { win: 1.5, score: 0.5 };

/** Where every position can still be won, values would all be alike. Each move that is needed takes this factor off. */
const PUZZLE_DISCOUNT = 0.98;

/** `rateFactor` is from 0 to 1. Returns the sum of the squared errors. */
export function trainOn(valueFunction: ValueFunction, episode: Episode, rateFactor: number): number {
  const { network, values, design } = valueFunction;
  const { errors } = network;
  const { cells, turns, forgone, endsOnStep } = episode;
  const size = design.width * design.height;
  // Outputs share the rows, so their steps add up.
  const rate = (rateFactor * RATES[design.goal]) / Math.sqrt(errors.length);
  let targets = [...episode.results];
  let squaredErrors = 0;
  const discount = design.goal === "win" && design.players === 1 ? PUZZLE_DISCOUNT : 1;
  network.startAfresh();
  for (let step = turns.length - 1; step >= 0; step--) {
    if (step < turns.length - 1 || !endsOnStep) {
      valueFunction.evaluate(cells.subarray(step * size, (step + 1) * size), turns[step]);
      for (let output = 0; output < errors.length; output++) {
        errors[output] = targets[output] - values[output];
        targets[output] = discount * (values[output] + LAMBDA * errors[output]);
      }
      squaredErrors += errors[0] * errors[0];
      network.train(turns[step], rate);
    }
    targets = forgone.get(step)?.map((value) => discount * value) ?? targets;
  }
  return squaredErrors;
}
