// For five in a row, and for tic-tac-toe, on whose nine squares the search for any game is all that it takes.
import { levelPlayer, perfectPlayer, solve } from "@games/ai";
import { analyzeGomoku, gomokuPlayer } from "../bots/gomoku/player";
import type { MoveValue } from "../bots/solver/analysis";
import { isGomoku } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";
import { thinkerWith, type Thinker } from "./thinker";

const ADVICE_NODES = 300_000;
/** A score of this much means odds of e to 1. */
const SCORE_SCALE = 200;

function valueOf(game: TicTacToe, move: number): MoveValue {
  const next = game.clone();
  next.play(move);
  if (next.outcome)
    return next.outcome.winner === null ? { move, value: 0, plies: 0 } : { move, value: 1, plies: 1 };
  const { value, plies } = solve(next);
  return value ? { move, value: value > 0 ? -1 : 1, plies: plies + 1 } : { move, value, plies };
}

export const lightThinker: Thinker = thinkerWith({
  choose(game, level, seed) {
    if (level === "perfect") return perfectPlayer({ seed }).choose(game);
    return (isGomoku(game.rules) ? gomokuPlayer({ level, seed }) : levelPlayer(level, { seed })).choose(game);
  },
  async advise(game) {
    if (!isGomoku(game.rules))
      return { kind: "solved", moves: game.moves().map((move) => valueOf(game, move)) };
    const { move, score, value, plies } = await analyzeGomoku(game, { nodes: ADVICE_NODES });
    return { kind: "estimate", move, chance: 1 / (1 + Math.exp(-score / SCORE_SCALE)), value, plies };
  },
});
