/** @module @games/tictactoe/bots */
export { blockingPlayer } from "./blocking";
export { analyze, analyzeAsync, type Analysis, type AnalyzeOptions, type MoveValue } from "./solver/analyze";
export { gomokuPlayer, type GomokuOptions, type TicTacToePlayer } from "./gomoku/player";
export { opponent } from "./opponent";
