/** @module @games/life */
export { census, mergeCensuses, type Census, type CensusOptions } from "./analysis/census";
export { identify, type IdentifyOptions, type Identity } from "./analysis/identify";
export { objects, type LifeObject, type ObjectsOptions } from "./analysis/objects";
export { stabilize, type StabilizeOptions } from "./analysis/stabilize";
export { Camera } from "./camera";
export { catalog } from "./catalog";
export type { Area, Whole } from "./coordinates";
export type { Engine } from "./engines/runner";
export { Life, type LifeOptions, type LifeSource, type StepOptions } from "./life";
export { soup, type SoupOptions } from "./soup";
export type { Bounds } from "./tree/tree";
export type { Cell } from "./tree/walk";
