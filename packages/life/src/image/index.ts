/** @module @games/life/image */
export { toCensusReport } from "./census-report";
export { toPopulationPlot, type Sample } from "./plot";
export { paletteFor } from "./palette";
export { toGif, toPng, type GifOptions, type ImageOptions } from "@games/grid/image";
