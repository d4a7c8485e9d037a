/** @module @games/life */
export type { Growth, GrowthOptions } from "./analysis/growth";
export type { Identity } from "./analysis/identify";
export { nameOf } from "./analysis/names";
export type { LifeObject, ObjectsOptions } from "./analysis/objects";
export type { StabilizeOptions } from "./analysis/stabilize";
export type { FindOptions } from "./analysis/forms";
export type { RuleRange } from "./analysis/rule-range";
export type { Statistics } from "./analysis/statistics";
export {
  canonical,
  growth,
  identify,
  objects,
  ruleRange,
  stabilize,
  statistics,
  type IdentifyOptions,
  type RuleRangeOptions,
} from "./api/analysis";
export { Camera } from "./api/camera";
export { catalog } from "./api/catalog";
export type { Area, CellSource, Whole } from "./api/coordinates";
export {
  Life,
  type Clipping,
  type LifeOptions,
  type LifeSource,
  type PasteOptions,
  type StepOptions,
  type ViewOptions,
} from "./api/life";
export type { RuleFiles } from "./api/rule-files";
export { census, type CensusOptions } from "./census/census";
export { mergeCensuses } from "./census/merge";
export type { Census, CensusSearch, SeedRange } from "./census/result";
export { soup, type SoupOptions } from "./census/soup";
export type { SoupSymmetry } from "./census/symmetries";
export type { Engine } from "./engines/choices";
export { patternsInZip } from "./formats/zip";
export type { Bounds, Cell, Position } from "./space/bounds";
export type { Edges } from "./space/topology";
export type { CombineOperation } from "./tree/combine";
