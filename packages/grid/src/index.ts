/** @module @games/grid */
export { GameError, type GameErrorCode, type GameErrorOptions } from "./errors/error";
export { distances } from "./maps/distances";
export { findPath, type Path } from "./maps/find-path";
export { regions, type Regions } from "./maps/regions";
export { visibleFrom, type SightOptions } from "./maps/sight";
export type { PathOptions } from "./maps/terrain";
export type { Adjacency, AdjacencyOptions } from "./model/adjacency";
export { Grid, type Axis, type GridData, type Legend, type Point, type Rectangle } from "./model/grid";
export { Random, type RandomState } from "./model/random";
export type { ShapeOptions } from "./view/hexagons";
