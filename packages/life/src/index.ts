export { catalog } from "./catalog";
export type { Area, Whole } from "./coordinates";
export type { Engine } from "./engines/runner";
export { Life, type LifeOptions, type LifeSource, type StepOptions } from "./life";
export { soup, type SoupOptions } from "./soup";
export type { Bounds } from "./tree/tree";
export type { Cell } from "./tree/walk";
