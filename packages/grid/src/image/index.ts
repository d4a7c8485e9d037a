/** @module @games/grid/image */
export { toGif, toPng, type GifOptions, type ImageOptions } from "./raster";
