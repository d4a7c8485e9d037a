/** @module @games/tictactoe */
export { History } from "./history";
export { fromPosition, toPosition } from "./position-text";
export { presets, type TicTacToeOptions } from "./rules";
export { TicTacToe } from "./tictactoe";
