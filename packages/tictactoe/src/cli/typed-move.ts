// Moves as a person types them at the prompt, who may not know the names of the squares yet.
import type { TicTacToe } from "../game/tictactoe";
import { moveOnSquare, nameOf, parseMove, requireNoFoul } from "../text/move-list";

/** The legal move of a name such as b2, of a square's number in reading order, or of a row and a column. All count from 1. */
export function parseTypedMove(game: TicTacToe, text: string): number {
  const { width, height, gravity } = game.rules;
  const [, first, second] = /^(\d+)(?:[\s,]+(\d+))?$/.exec(text) ?? [];
  if (gravity || !first) return requireNoFoul(game, parseMove(game, text.replace(/^([a-z])\s+/i, "$1")));
  const index = Number(first) - 1;
  const move = second
    ? moveOnSquare(
        game,
        [Number(second) - 1, index],
        `row ${first}, column ${second}`,
        `from 1 1 to ${height} ${width}`,
      )
    : moveOnSquare(
        game,
        [index % width, Math.floor(index / width)],
        `square ${first}`,
        `from 1 to ${width * height}`,
      );
  return requireNoFoul(game, move);
}

/** How to type a move, shown on a legal one near the middle. */
export function describeTyping(game: TicTacToe): string {
  const { width, height, gravity } = game.rules;
  const middle = game.moveAt(Math.floor(width / 2), Math.floor(height / 2));
  const moves = game.moves();
  const move = moves.find((each) => each >= middle) ?? moves[0];
  if (gravity) return `Type a column, such as ${nameOf(game, move)}.`;
  const place = `${Math.floor(move / width) + 1} ${(move % width) + 1}`;
  return `Type a square such as ${nameOf(game, move)}, its number (${move + 1}), or its row and column (${place}).`;
}
