// Everything that a search reads from a user's game passes through here, so that a broken contract gets an error that
// names it, and never a wrong answer.
import { GameError } from "@games/grid";
import { describe, requireFinite, wrongArgument } from "@games/grid/internal/arguments";
import { playerCount } from "./abilities";
import { MAX_PLIES, type Game, type Outcome, type PositionKey } from "./game";
import { toJson } from "./json";

/** Who wins a one-player game that is lost. */
const THE_HOUSE = 1;

export function requireGame(game: Game<unknown>): void {
  const members = Object(game) as Record<string, unknown>;
  for (const method of ["moves", "play", "undo"]) {
    if (typeof members[method] !== "function")
      throw wrongArgument(`a game's ${method}`, "a method", members[method]);
  }
  if (typeof game.outcome !== "object") throw wrongOutcome(game.outcome);
  if (!isIndex(playerCount(game) - 1))
    throw wrongArgument("a game's players", "a whole number of at least 1", game.players);
  if (!game.outcome) turnOf(game);
}

export function requireUnfinished(game: Game<unknown>): void {
  requireGame(game);
  if (game.outcome) throw new GameError("illegal-move", "the game is over, so there is no move to choose");
}

export function turnOf({ turn }: Game<unknown>): number {
  if (isIndex(turn)) return turn;
  throw wrongArgument("a game's turn", "a whole number from 0", turn);
}

/** The moves of a game that is not over. */
export function movesOf<Move>(game: Game<Move>): readonly Move[] {
  const moves = game.moves();
  if (moves?.length > 0) return moves;
  if (moves?.length !== 0) throw wrongArgument("what a game's moves() returns", "an array", moves);
  throw new GameError(
    "invalid-argument",
    "the game has no moves but its outcome is null; a pass must be a move",
  );
}

/** How many may win. A lost game of one player names a second as its winner. */
export function sidesOf(game: Pick<Game<unknown>, "players">): number {
  return Math.max(THE_HOUSE + 1, playerCount(game));
}

/** Null for a draw, and where several share the win. A search that asks often passes `sides`, which it has worked out once. */
export function winnerOf(game: Game<unknown>, outcome: Outcome, sides = sidesOf(game)): number | null {
  if (outcome?.winners !== undefined) {
    const winners = winnersOf(outcome, sides);
    return winners.length === 1 ? winners[0] : null;
  }
  const winner = outcome?.winner;
  if (winner === null || (isIndex(winner) && winner < sides)) return winner;
  if (typeof outcome !== "object" || !outcome) throw wrongOutcome(outcome);
  let advice = game.players === undefined ? " (a game for more sets players)" : "";
  if (game.players === 1) advice = ` (${THE_HOUSE} if the game is lost)`;
  throw wrongArgument(
    "a game's outcome.winner",
    `a player's number from 0 to ${sides - 1}${advice}, or null for a draw`,
    winner,
  );
}

/** What is wrong with an outcome that lists its winners, or null. */
export function faultOfWinners({ winner, winners }: Outcome, sides: number): string | null {
  const isSound =
    Array.isArray(winners) &&
    winners.length > 0 &&
    winners.every(
      (player: number, place) => isIndex(player) && player < sides && winners.indexOf(player) === place,
    );
  if (!isSound)
    return `outcome.winners must list different players from 0 to ${sides - 1}, found ${toJson(winners)}`;
  if (winner === null || winners.includes(winner)) return null;
  return `outcome.winner must be null or one of the winners, found ${describe(winner)}`;
}

function winnersOf(outcome: Outcome, sides: number): readonly number[] {
  const fault = faultOfWinners(outcome, sides);
  if (fault) throw new GameError("invalid-argument", `a game's ${fault}`);
  return outcome.winners as readonly number[];
}

/** 1, 0 or -1. */
export function valueFor(
  game: Game<unknown>,
  player: number,
  outcome: Outcome,
  sides = sidesOf(game),
): 1 | 0 | -1 {
  if (outcome?.winners !== undefined) {
    const winners = winnersOf(outcome, sides);
    if (winners.length === sides) return 0;
    return winners.includes(player) ? 1 : -1;
  }
  const winner = winnerOf(game, outcome, sides);
  if (winner === null) return 0;
  return winner === player ? 1 : -1;
}

export function requireKey(key: unknown, method = "key"): PositionKey {
  if (typeof key === "number" || typeof key === "string" || typeof key === "bigint") return key;
  throw wrongArgument(`what a game's ${method}() returns`, "a number, a string or a bigint", key);
}

export function requireEvaluation(value: unknown): number {
  if (typeof value === "number" && !Number.isNaN(value)) return value;
  throw new GameError("invalid-argument", `evaluate must return a number, found ${describe(value)}`);
}

/** For a search that averages evaluations, where one that is infinite would spoil all. */
export function requireFiniteEvaluation(value: unknown): number {
  return requireFinite("what a game's evaluate() returns", value);
}

export function endless(advice = ""): GameError {
  return new GameError(
    "endless",
    `play can go on for more than ${MAX_PLIES} moves, perhaps forever${advice}`,
  );
}

function isIndex(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

function wrongOutcome(found: unknown): GameError {
  return wrongArgument("a game's outcome", "null or { winner }", found);
}
