export { checkGame, type CheckOptions, type GameProblem } from "./check-game";
