// What the players are after, and so what a finished game is worth to each.
import { requireChoice, requireFinite, wrongArgument } from "@games/grid/internal/arguments";
import { playerCount } from "./abilities";
import { sidesOf, turnOf, valueFor } from "./contract";
import type { Game, Outcome } from "./game";

export type Goal = "win" | "score";

export interface GoalOptions {
  /** `"win"`, the default, values the end at 1, 0 or -1. With `"score"`, each player is after its own of `outcome.scores`. */
  readonly goal?: Goal;
}

export function goalOf(options: GoalOptions): Goal {
  return requireChoice("goal", options.goal ?? "win", ["win", "score"]);
}

export function payoffFor(game: Game<unknown>, player: number, outcome: Outcome, goal: Goal): number {
  if (goal === "win") return valueFor(game, player, outcome);
  const score = outcome.scores?.[player];
  if (Number.isFinite(score)) return score as number;
  const advice = player > 0 && game.players === undefined ? " (a game for one needs players: 1)" : "";
  throw wrongArgument(
    `with the goal "score", a game's outcome.scores[${player}]`,
    `a finite number${advice}`,
    score,
  );
}

/** How many values a search keeps for a position. A lost game of one player has a winner besides that player. */
export function resultCount(game: Pick<Game<unknown>, "players">, goal: Goal): number {
  return goal === "win" ? sidesOf(game) : playerCount(game);
}

export function takePayoffs(game: Game<unknown>, outcome: Outcome, goal: Goal, values: Float64Array): void {
  for (let player = 0; player < values.length; player++)
    values[player] = payoffFor(game, player, outcome, goal);
}

/** Whose turn it is, for a search that keeps a value for each player. */
export function moverOf(game: Game<unknown>, players: number): number {
  const turn = turnOf(game);
  if (turn < players) return turn;
  throw wrongArgument("a game's turn", `from 0 to ${players - 1}, unless it sets players`, turn);
}

/** `evaluate` speaks for the side to move. The others are taken to share the opposite. */
export function shareEvaluation(evaluation: number, mover: number, values: Float64Array): void {
  for (let player = 0; player < values.length; player++)
    values[player] = player === mover ? evaluation : -evaluation / (values.length - 1);
}

/** Takes the game's own estimate of each player's score. */
export function takeEstimates(scores: readonly number[] | undefined, values: Float64Array): void {
  for (let player = 0; player < values.length; player++)
    values[player] = requireFinite("each player's score in a game's estimateScores()", scores?.[player]);
}

/** What a win counts where it is averaged with evaluations: 1 if they stay within ±1, and else twice the largest. */
export function winWorthBeside(largestEvaluation: number): number {
  return largestEvaluation > 1 ? 2 * largestEvaluation : 1;
}
