import { analyzeGomoku, gomokuPlayer } from "@games/tictactoe/bots";
import { thinkerWith, type Thinker } from "./thinker";

const ADVICE_NODES = 300_000;
/** A score of this much means odds of e to 1. */
const SCORE_SCALE = 200;

export const thinker: Thinker = thinkerWith({
  choose: (game, level, seed) =>
    gomokuPlayer({ level: level === "perfect" ? "expert" : level, seed }).choose(game),
  async advise(game) {
    const { move, score, value, plies } = await analyzeGomoku(game, { nodes: ADVICE_NODES });
    return { kind: "estimate", move, chance: 1 / (1 + Math.exp(-score / SCORE_SCALE)), value, plies };
  },
});
