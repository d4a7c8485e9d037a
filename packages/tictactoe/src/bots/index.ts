/** @module @games/tictactoe/bots */
export { blockingPlayer } from "./blocking";
export type { Analysis, AnalyzeOptions, MoveValue } from "./solver/analysis";
export { analyze, analyzeAsync } from "./solver/analyze";
export {
  analyzeGomoku,
  gomokuPlayer,
  type GomokuAnalysisOptions,
  type GomokuOptions,
  type GomokuPlayerOptions,
} from "./gomoku/player";
export { chooseSwap2, type Swap2Choice } from "./gomoku/swap2";
export type { GomokuAnalysis } from "./gomoku/think";
export { reviewGame, type Review, type ReviewedMove, type ReviewOptions } from "./review";
export type { TicTacToePlayer } from "./shared/games";
export { tunedPlayer } from "./tuned";
