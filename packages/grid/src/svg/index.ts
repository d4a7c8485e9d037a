/** @module @games/grid/svg */
export type { Palette } from "../palette";
export { toSvg, type SvgOptions } from "./svg";
