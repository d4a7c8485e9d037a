import { GameError } from "@games/grid";
import { analyze, tunedPlayer } from "@games/tictactoe/bots";
import { thinkerWith, type Thinker } from "./thinker";

const ADVICE_MS = 20_000;

export const thinker: Thinker = thinkerWith({
  choose: (game, level, seed) =>
    level === "perfect" ? (analyze(game).move as number) : tunedPlayer(level, { seed }).choose(game),
  advise(game) {
    try {
      return { kind: "solved", moves: analyze(game, { eachMove: true, timeMs: ADVICE_MS }).moves };
    } catch (error) {
      if (error instanceof GameError && error.code === "budget") return { kind: "unsolved" };
      throw error;
    }
  },
});
