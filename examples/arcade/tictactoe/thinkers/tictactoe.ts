// On nine squares the search for any game is all that it takes.
import { levelPlayer, perfectPlayer, solve } from "@games/ai";
import type { TicTacToe } from "@games/tictactoe";
import type { MoveValue } from "@games/tictactoe/bots";
import { thinkerWith, type Thinker } from "./thinker";

function valueOf(game: TicTacToe, move: number): MoveValue {
  const next = game.clone();
  next.play(move);
  if (next.outcome)
    return next.outcome.winner === null ? { move, value: 0, plies: 0 } : { move, value: 1, plies: 1 };
  const { value, plies } = solve(next);
  return value ? { move, value: value > 0 ? -1 : 1, plies: plies + 1 } : { move, value, plies };
}

export const thinker: Thinker = thinkerWith({
  choose: (game, level, seed) =>
    (level === "perfect" ? perfectPlayer({ seed }) : levelPlayer(level, { seed })).choose(game),
  advise: (game) => ({ kind: "solved", moves: game.moves().map((move) => valueOf(game, move)) }),
});
