/** @module @games/tictactoe */
export { History } from "./game/history";
export { loadGame, saveGame, type GameFormat } from "./text/formats";
export { fromPosition, toPosition } from "./text/position-text";
export { forbiddenPoints } from "./game/renju";
export { presets, type TicTacToeOptions } from "./game/rules";
export { TicTacToe } from "./game/tictactoe";
