/** @module @games/tictactoe */
export { History } from "./history";
export { fromText, toText } from "./position-text";
export type { TicTacToeOptions } from "./rules";
export { TicTacToe } from "./tictactoe";
