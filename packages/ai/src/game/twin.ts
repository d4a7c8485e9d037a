import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { movesOf } from "./contract";
import type { Game } from "./game";
import { compare } from "./same-move";

/** Where a move stands among those of another game, in a position that the mover cannot tell from its own. */
export function indexOfTwin<Move>(move: Move, index: number, moves: readonly Move[]): number {
  const isTwin = (other: Move): boolean => compare(move, other) !== "different";
  // Most games list them in the same order.
  const found =
    index < moves.length && (moves[index] === move || isTwin(moves[index])) ? index : moves.findIndex(isTwin);
  if (found >= 0) return found;
  throw new GameError(
    "invalid-argument",
    `two positions that look alike to their mover must have the same moves, but one lacks ${describe(move)}`,
  );
}

/** That game's own object for the move. */
export function twinOf<Move>(move: Move, index: number, game: Game<Move>): Move {
  if (Object(move) !== move) return move;
  const moves = movesOf(game);
  return moves[indexOfTwin(move, index, moves)];
}
