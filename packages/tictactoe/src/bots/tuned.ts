import { levelPlayer, type Level, type SeedOptions } from "@games/ai";
import { GameError } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { beginTurn } from "@games/grid/internal/budget";
import { isGomoku } from "../game/rules";
import { gomokuPlayer } from "./gomoku/player";
import { requireMoveToChoose, type TicTacToePlayer } from "./shared/games";
import { analyzeAsync } from "./solver/analyze";
import { isConnectFour } from "./solver/book";
import { Kernel } from "./solver/kernel";

const SOLVER_NODES = 2_000_000;
/** With the book, that is more than any position of Connect Four that we have met needs. */
const CONNECT_FOUR_NODES = 20_000_000;

/**
 * `levelPlayer` with this package's tuned paths: the gomoku player for five in a row, and for the expert, perfect play
 * where it is in reach.
 * @returns A player whose `choose` gives a promise of a move. Its seed is 0 by default.
 */
export function tunedPlayer(level: Level, options: SeedOptions = {}): TicTacToePlayer {
  const general = levelPlayer(level, requireOptions(options, ["seed"]));
  const gomoku = gomokuPlayer({ level, seed: options.seed });
  return {
    async choose(game, context = {}) {
      const { signal, bestOnAbort, onProgress } = beginTurn(context);
      requireMoveToChoose(game);
      if (isGomoku(game.rules)) return gomoku.choose(game, context);
      if (level !== "expert" || !Kernel.fits(game)) return general.choose(game, context);
      const nodes = isConnectFour(game) ? CONNECT_FOUR_NODES : SOLVER_NODES;
      const report = (progress: { nodes: number }): void => onProgress?.({ ...progress, move: null });
      try {
        return (await analyzeAsync(game, { nodes, signal, onProgress: report })).move as number;
      } catch (error) {
        // The solver has no answer before its end, and the general search has one at once.
        const code = error instanceof GameError && error.code;
        if (code === "budget" || (code === "aborted" && bestOnAbort)) return general.choose(game, context);
        throw error;
      }
    },
  };
}
