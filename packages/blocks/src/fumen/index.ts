/** @module @games/blocks/fumen */
export { fromFumen, toFumen, type FumenPage } from "./fumen";
export type { Quiz } from "./quiz";
