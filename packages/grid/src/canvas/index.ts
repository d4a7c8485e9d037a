/** @module @games/grid/canvas */
export type { LoopOptions } from "../loop";
export type { Palette } from "../palette";
export { GridCanvas, type CanvasOptions, type CellPainter } from "./grid-canvas";
export { startLoop } from "./start-loop";
