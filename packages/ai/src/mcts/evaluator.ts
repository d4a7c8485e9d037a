// What a user tells the search about a position, in place of random games or beside them.
import { GameError } from "@games/grid";
import {
  requireOptions,
  requireFinite,
  requireFunction,
  requireInteger,
  requireNumber,
  requireObject,
  wrongArgument,
} from "@games/grid/internal/arguments";
import type { Game } from "../game/game";
import { shareEvaluation, type Goal } from "../game/goal";
import { PRIOR, ROW, type Node } from "./tree-node";

/** What an evaluator says of a position in which a player is to move. With neither `value` nor `values`, a random game gives the value. */
export interface Evaluation {
  /** For the side to move: from -1 to 1, or with the goal "score" its final score. The others share the opposite. */
  readonly value?: number;
  /** The same for each player, in place of `value`. */
  readonly values?: ArrayLike<number>;
  /** For each of the moves, how much it is worth trying: 0 or more, on any scale. */
  readonly priors?: ArrayLike<number>;
}

/** An evaluator that answers for many positions at once, as a neural network on a GPU does best. */
export interface BatchEvaluator<Move, Board = Game<Move>, Input = unknown> {
  /** The most positions in one call of `evaluate`. */
  readonly batchSize: number;
  /** Copies what `evaluate` needs to know, since the game moves on. */
  encode(game: Board, moves: readonly Move[]): Input;
  /** An evaluation with a value for each input, in order. Only `mctsAsync` and `mctsPlayer` can wait for a promise. */
  evaluate(inputs: Input[]): readonly Evaluation[] | Promise<readonly Evaluation[]>;
}

/** It must leave the game as it found it. With secrets, it is shown only games that `resample` has made. */
export type Evaluator<Move, Board = Game<Move>> =
  ((game: Board, moves: readonly Move[]) => Evaluation) | BatchEvaluator<Move, Board>;

const MAX_BATCH_SIZE = 65_536;

export function requireEvaluator(evaluator: unknown): void {
  if (evaluator === undefined || typeof evaluator === "function") return;
  if (typeof evaluator !== "object" || !evaluator)
    throw wrongArgument("evaluator", "a function, or { batchSize, encode, evaluate }", evaluator);
  requireInteger("an evaluator's batchSize", Reflect.get(evaluator, "batchSize"), 1, MAX_BATCH_SIZE);
  for (const name of ["encode", "evaluate"])
    requireFunction(`an evaluator's ${name}`, Reflect.get(evaluator, name));
}

/** Gives the node its priors, and `results` the values. Returns false if there are no values. */
export function takeEvaluation(
  evaluation: Evaluation,
  node: Node<unknown>,
  { goal, players }: { goal: Goal; players: number },
  results: Float64Array,
): boolean {
  const { value, values, priors } = requireObject("an evaluation", evaluation);
  if (isThenable(evaluation))
    throw new GameError(
      "invalid-argument",
      "an evaluator that is a function must not be async; only an evaluator of batches may give a promise",
    );
  if (value === undefined && !values && !priors) requireOptions(evaluation, ["value", "values", "priors"]);
  if (values && values.length !== players)
    throw wrongArgument(
      "the number of an evaluation's values",
      `${players}, one for each player`,
      values.length,
    );
  if (priors) takePriors(priors, node);
  node.isEvaluated = true;
  if (value === undefined && !values) return false;
  // A lost game of one player has a second side, whose result is the opposite.
  if (!values || players === 1)
    shareEvaluation(requireValue(values ? values[0] : (value as number), goal), node.turn, results);
  else for (let player = 0; player < players; player++) results[player] = requireValue(values[player], goal);
  return true;
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

function requireValue(value: number, goal: Goal): number {
  if (goal === "win" && !(Math.abs(value) <= 1))
    throw wrongArgument("an evaluation's value", "from -1 to 1", value);
  return requireFinite("an evaluation's value", value);
}

function takePriors(priors: ArrayLike<number>, node: Node<unknown>): void {
  const count = node.moves.length;
  if (priors.length !== count)
    throw wrongArgument("the number of an evaluation's priors", `${count}, one for each move`, priors.length);
  let sum = 0;
  for (let index = 0; index < count; index++) sum += requireNumber("each prior", priors[index], 0);
  requireFinite("the sum of the priors", sum);
  for (let index = 0; index < count; index++)
    node.stats[ROW * index + PRIOR] = sum ? priors[index] / sum : 1 / count;
  node.hasPriors = true;
}
