/** @module @games/ai/testing */
export { checkGame, type CheckOptions } from "./check-game";
export type { GameProblem } from "./faults";
