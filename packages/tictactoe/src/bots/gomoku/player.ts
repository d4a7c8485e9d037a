import { LEVELS, type AnytimeOptions, type Budget, type Level, type SeedOptions } from "@games/ai";
import { Random } from "@games/grid";
import {
  optionalFunction,
  requireChoice,
  requireInteger,
  requireOptions,
} from "@games/grid/internal/arguments";
import { beginTurn, BUDGET_OPTIONS, finishOrSettle } from "@games/grid/internal/budget";
import type { TicTacToe } from "../../game/tictactoe";
import type { TicTacToePlayer } from "../shared/games";
import type { Position } from "./kernel";
import { GOMOKU_LEVELS } from "./levels";
import { positionOf } from "./position";
import { think, type Effort, type GomokuAnalysis } from "./think";

/** With no budget of any kind, the engine thinks for one second. */
export interface GomokuOptions extends Budget, SeedOptions {
  /** The plies to look ahead. Forcing lines are followed further, and unlikely ones less far. */
  readonly depth?: number;
  /** Called with the engine's opinion after each depth. */
  readonly onProgress?: (analysis: GomokuAnalysis) => void;
}

export interface GomokuPlayerOptions extends GomokuOptions {
  /** It then plays as `tunedPlayer` does at that level, within the level's budget, without the solver in your bundle. */
  readonly level?: Level;
}

export interface GomokuAnalysisOptions extends GomokuOptions {
  readonly signal?: AbortSignal;
}

const GOMOKU_OPTIONS = [...BUDGET_OPTIONS, "seed", "depth", "onProgress"] as const;
export const ANALYSIS_OPTIONS = [...GOMOKU_OPTIONS, "signal"] as const;

const DEFAULT_TIME_MS = 1000;

/** The budget of these options, and nothing else that a caller's object may hold. */
export function effortOf(options: GomokuOptions): Effort {
  const { timeMs, nodes, depth, clock, onProgress } = options;
  requireInteger("depth", depth ?? 1, 1);
  optionalFunction("onProgress", onProgress);
  const isUnlimited = [timeMs, nodes, depth].every((budget) => budget === undefined);
  return { timeMs: isUnlimited ? DEFAULT_TIME_MS : timeMs, nodes, depth, clock };
}

/** Runs a search in slices. */
export function thinkAsync(
  position: Position,
  effort: Effort,
  random: Random,
  { signal, onProgress, bestOnAbort }: AnytimeOptions<GomokuAnalysis>,
): Promise<GomokuAnalysis> {
  return finishOrSettle(think(position, effort, random, onProgress), { signal, bestOnAbort });
}

/**
 * Five in a row on a board of any size: freestyle, exact or renju. It always completes a five, and blocks a lone four.
 * It thinks for one second by default.
 * @returns A player whose `choose` rejects as `analyzeGomoku` does.
 */
export function gomokuPlayer(options: GomokuPlayerOptions = {}): TicTacToePlayer {
  const { level, seed = 0 } = requireOptions(options, [...GOMOKU_OPTIONS, "level"]);
  const { handicap, ...budget } =
    level === undefined ? {} : GOMOKU_LEVELS[requireChoice("level", level, LEVELS)];
  const random = new Random(seed);
  const effort = { ...effortOf({ ...budget, ...options }), handicap, hurriesForcedMove: true };
  return {
    async choose(game, context = {}) {
      const watching = beginTurn(context);
      const onProgress = (analysis: GomokuAnalysis): void => {
        options.onProgress?.(analysis);
        watching.onProgress?.(analysis);
      };
      return (await thinkAsync(positionOf(game), effort, random, { ...watching, onProgress })).move;
    },
  };
}

/**
 * What `gomokuPlayer` thinks of a position: its move, the line that it expects, and a score. It thinks for one second by
 * default.
 * @throws `unsupported` for another game than five in a row, `illegal-move` for one that is over, and `aborted` when the
 * signal is.
 */
export async function analyzeGomoku(
  game: TicTacToe,
  options: GomokuAnalysisOptions = {},
): Promise<GomokuAnalysis> {
  const { seed = 0 } = requireOptions(options, ANALYSIS_OPTIONS);
  return thinkAsync(positionOf(game), effortOf(options), new Random(seed), options);
}
