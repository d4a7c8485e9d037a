// A game with hidden information says what the side to move knows, and makes other games that fit that knowledge.
import { GameError, type Random } from "@games/grid";
import { wrongArgument } from "@games/grid/internal/arguments";
import { abilitiesOf, hasSecrets } from "./abilities";
import { movesOf, requireKey } from "./contract";
import type { Game, PositionKey } from "./game";
import { indexInOther } from "./move-key";

/** For a search that would see all of the position. */
export function requireNoSecrets(game: Game<unknown>, search: string): void {
  if (hasSecrets(game))
    throw new GameError(
      "unsupported",
      `${search} would peek at what this game hides; use mcts or equilibrium`,
    );
}

export function informationKeyOf(game: Game<unknown>): PositionKey {
  if (typeof game.informationKey !== "function")
    throw wrongArgument(
      "the informationKey of a game with secrets",
      "a method",
      Reflect.get(game, "informationKey"),
    );
  return requireKey(game.informationKey(), "informationKey");
}

/** A game that the side to move cannot tell from this one. It is called a world. */
export function worldOf<Move>(game: Game<Move>, random: Random): Game<Move> {
  if (typeof game.resample !== "function")
    throw wrongArgument("the resample of a game with secrets", "a method", Reflect.get(game, "resample"));
  const world = game.resample(random);
  if (world === game)
    throw new GameError("invalid-argument", "a game's resample() must return a new game, and not itself");
  if (typeof world?.play !== "function")
    throw wrongArgument("what a game's resample() returns", "a game", world);
  return world;
}

/** A world's own object for a move of the real game, in whose list the move has this index. */
export function moveInWorld<Move>(world: Game<Move>, move: Move, index: number): Move {
  if (Object(move) !== move) return move;
  const moves = movesOf(world);
  return moves[indexInOther(world, moves, move, index)];
}

/** All that the side to move may be shown: a world, or where the game cannot make one, its moves and what it knows. */
export function viewOf<Move>(game: Game<Move>, random: Random): Game<Move> {
  if (typeof game.resample === "function") return worldOf(game, random);
  const moves = [...movesOf(game)];
  const key = informationKeyOf(game);
  const { turn } = game;
  const { players, moveKey } = abilitiesOf(game);
  function refuse(): never {
    throw new GameError(
      "unsupported",
      "a player cannot try moves in a game with secrets, unless that has a resample",
    );
  }
  return {
    turn,
    players,
    outcome: null,
    moveKey,
    moves: () => moves,
    informationKey: () => key,
    play: refuse,
    undo: refuse,
  };
}
