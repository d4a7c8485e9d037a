import type { Solution } from "@games/ai";
import { TicTacToe } from "@games/tictactoe";

/** A line of Pascal Pons' benchmark: the columns played, from 1, and the score. */
export function readLine(line: string) {
  const [columns, score] = line.trim().split(" ");
  const game = new TicTacToe({ width: 7, height: 6, k: 4, gravity: true });
  for (const column of columns) game.play(Number(column) - 1);
  return { game, columns, score: Number(score) };
}

export function ponsScore(game: TicTacToe, { value, plies }: Pick<Solution<number>, "value" | "plies">) {
  return value * Math.floor((44 - game.played.length - plies) / 2);
}
