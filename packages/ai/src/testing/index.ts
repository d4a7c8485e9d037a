/** @module @games/ai/testing */
export { checkGame, type CheckOptions, type GameProblem } from "./check-game";
