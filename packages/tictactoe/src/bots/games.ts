import type { TurnContext } from "@games/ai";
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal";
import type { TicTacToe } from "../tictactoe";

export interface TicTacToePlayer {
  choose(game: TicTacToe, context?: TurnContext<number>): Promise<number>;
}

/** By shape, so that a game from another copy of this package is welcome. */
export function requireTicTacToe(game: TicTacToe): TicTacToe {
  if (typeof game?.rules?.k === "number" && typeof game.moveAt === "function") return game;
  throw new GameError("invalid-argument", `expected a TicTacToe, found ${describe(game)}`);
}

export function requireMoveToChoose(game: TicTacToe): void {
  if (requireTicTacToe(game).outcome)
    throw new GameError("illegal-move", "the game is over, so there is no move to choose");
}

export function centerFirst(game: TicTacToe): number[] {
  const { width, height, gravity } = game.rules;
  const distance = (move: number): number =>
    Math.abs(2 * (move % width) - width + 1) +
    (gravity ? 0 : Math.abs(2 * Math.floor(move / width) - height + 1));
  return game.moves().sort((a, b) => distance(a) - distance(b));
}
