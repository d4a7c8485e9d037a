/** @module @games/tictactoe */
export { History } from "./game/history";
export { listGames, loadGame, saveGame, type GameFormat } from "./text/formats";
export type { ListedGame } from "./text/listed-game";
export { fromPosition, toPosition } from "./text/position-text";
export { forbiddenPoints, type Foul } from "./game/renju";
export { presets, type TicTacToeOptions } from "./game/rules";
export { TicTacToe } from "./game/tictactoe";
