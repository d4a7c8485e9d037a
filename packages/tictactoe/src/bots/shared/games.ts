import type { Player, TurnContext } from "@games/ai";
import { GameError } from "@games/grid";
import { requireTicTacToe, type TicTacToe } from "../../game/tictactoe";

/** A `Player` of m,n,k games that always answers with a promise. */
export interface TicTacToePlayer extends Player<number, TicTacToe> {
  choose(game: TicTacToe, context?: TurnContext<number>): Promise<number>;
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
