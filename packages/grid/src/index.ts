/** @module @games/grid */
export { GameError, type GameErrorCode, type GameErrorOptions } from "./error";
export { Grid, type Axis, type Legend, type Point, type Rectangle } from "./grid";
export { Random, type RandomState } from "./random";
