// A game may make its moves anew on each call, so two moves are the same if they have the same key. That is the game's
// `moveKey`, or for a move that is plain data, its JSON.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { requireKey } from "./contract";
import type { Game } from "./game";
import { isInstance, toJson } from "./json";

export function keyOfMove<Move>(game: Game<Move>, move: Move): string {
  if (game.moveKey) return String(requireKey(game.moveKey(move), "moveKey"));
  return jsonOfMove(move, (part) => isInstance(part) && !Object.keys(part).length && !("toJSON" in part));
}

/** The place of the move with this key among `moves`, or -1. */
export function indexOfKey<Move>(game: Game<Move>, moves: readonly Move[], key: string | null): number {
  const keys = Array.from(moves, (move) => keyOfMove(game, move));
  const index = keys.findIndex((each) => each === key);
  const isListedTwice = index >= 0 && keys.includes(keys[index], index + 1);
  // Plain data that is listed twice is one move. Two instances of a class may differ in their private fields.
  if (isListedTwice && !game.moveKey) jsonOfMove(moves[index], isInstance);
  return index;
}

/** The place among `moves` of a value that comes from a player, and so may be anything. It is -1 if that is no such move. */
export function indexOfMove<Move>(game: Game<Move>, moves: readonly Move[], value: unknown): number {
  const index = moves.indexOf(value as Move);
  return index >= 0 ? index : indexOfKey(game, moves, keyOrNull(game, value));
}

/**
 * The place of a move among those of another position, which its mover cannot tell from the move's own. `ownIndex` is its
 * place there, which is tried first, since most games list their moves in one order.
 */
export function indexInOther<Move>(
  game: Game<Move>,
  moves: readonly Move[],
  move: Move,
  ownIndex: number,
): number {
  if (moves[ownIndex] === move) return ownIndex;
  const key = keyOfMove(game, move);
  if (ownIndex < moves.length && keyOfMove(game, moves[ownIndex]) === key) return ownIndex;
  const index = indexOfKey(game, moves, key);
  if (index >= 0) return index;
  throw new GameError(
    "invalid-argument",
    `two positions that look alike to their mover must have the same moves, but one lacks ${describe(move)}`,
  );
}

function keyOrNull<Move>(game: Game<Move>, value: unknown): string | null {
  try {
    return keyOfMove(game, value as Move);
  } catch {
    // A game's `moveKey` is written for its moves, and need not survive anything else.
    return null;
  }
}

/** Throws if a part of the move is a function or a symbol, lies within itself, or `mayHideMore`. */
function jsonOfMove(move: unknown, mayHideMore: (part: unknown) => boolean): string {
  try {
    return toJson(move, (part) => {
      if (typeof part === "function" || typeof part === "symbol" || mayHideMore(part))
        throw new TypeError("JSON does not show all of this move");
    });
  } catch (cause) {
    throw new GameError(
      "invalid-argument",
      "this game's moves are not plain data, so they cannot be compared; give the game a moveKey(move) that returns a number or a string",
      { cause },
    );
  }
}
