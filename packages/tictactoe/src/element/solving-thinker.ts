// For Connect Four, and any game that the light thinker does not play.
import { GameError } from "@games/grid";
import { analyze } from "../bots/solver/analyze";
import { tunedPlayer } from "../bots/tuned";
import { thinkerWith, type Thinker } from "./thinker";

const ADVICE_MS = 20_000;

export const solvingThinker: Thinker = thinkerWith({
  choose: (game, level, seed) =>
    level === "perfect" ? (analyze(game).move as number) : tunedPlayer(level, { seed }).choose(game),
  advise(game) {
    try {
      return { kind: "solved", moves: analyze(game, { eachMove: true, timeMs: ADVICE_MS }).moves };
    } catch (error) {
      const isTooHard = error instanceof GameError && ["budget", "out-of-memory"].includes(error.code);
      if (isTooHard) return { kind: "unsolved" };
      throw error;
    }
  },
});
