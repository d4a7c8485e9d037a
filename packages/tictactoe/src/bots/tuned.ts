import { levelPlayer, type Level, type SeedOptions } from "@games/ai";
import { GameError } from "@games/grid";
import { isGomoku } from "../game/rules";
import { handicappedPlayer } from "./gomoku/player";
import type { Handicap } from "./gomoku/root-moves";
import { requireMoveToChoose, type TicTacToePlayer } from "./shared/games";
import { analyzeAsync } from "./solver/analyze";
import { isConnectFour } from "./solver/book";
import { Kernel } from "./solver/kernel";

/** Set by matches, so that each level wins about four games in five against the one below. */
const GOMOKU_LEVELS: Record<Level, { depth?: number; nodes: number; handicap?: Handicap }> = {
  beginner: {
    depth: 1,
    nodes: 1000,
    handicap: { breadth: 12, misjudgment: 5000, threatPlies: 0, inattention: 0.6 },
  },
  easy: {
    depth: 1,
    nodes: 1000,
    handicap: { breadth: 6, misjudgment: 900, threatPlies: 0, inattention: 0.1 },
  },
  medium: {
    depth: 1,
    nodes: 2000,
    handicap: { breadth: 5, misjudgment: 250, threatPlies: 3, inattention: 0 },
  },
  hard: {
    depth: 4,
    nodes: 20_000,
    handicap: { breadth: 12, misjudgment: 60, threatPlies: 9, inattention: 0 },
  },
  expert: { nodes: 400_000 },
};
const SOLVER_NODES = 2_000_000;
/** With the book, that is more than any position of Connect Four that we have met needs. */
const CONNECT_FOUR_NODES = 20_000_000;

/** `levelPlayer` with this package's tuned paths: the gomoku player for five in a row, and for the expert, perfect play where it is in reach. */
export function tunedPlayer(level: Level, options: SeedOptions = {}): TicTacToePlayer {
  const general = levelPlayer(level, options);
  const { handicap, ...budget } = GOMOKU_LEVELS[level];
  const gomoku = handicappedPlayer({ ...budget, seed: options.seed }, handicap);
  return {
    async choose(game, context) {
      requireMoveToChoose(game);
      if (isGomoku(game.rules)) return gomoku.choose(game, context);
      if (level !== "expert" || !Kernel.fits(game)) return general.choose(game, context);
      const nodes = isConnectFour(game) ? CONNECT_FOUR_NODES : SOLVER_NODES;
      try {
        return (await analyzeAsync(game, { nodes, signal: context?.signal })).move as number;
      } catch (error) {
        if (error instanceof GameError && error.code === "budget") return general.choose(game, context);
        throw error;
      }
    },
  };
}
