/** @module @games/life/node */
export { census, type ThreadedCensusOptions } from "./census";
export { loadLife, saveLife, type Format } from "./files";
