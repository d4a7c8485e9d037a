/** @module @games/grid/canvas */
export type { LoopOptions } from "../view/loop";
export type { Palette } from "../view/palette";
export { GridCanvas, type CanvasOptions } from "./grid-canvas";
export { keyNameOf } from "./key-name";
export type { CellPainter } from "./painting";
export { startLoop } from "./start-loop";
