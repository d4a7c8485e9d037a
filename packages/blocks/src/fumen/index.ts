/** @module @games/blocks/fumen */
export { fromFumen, toFumen, type FumenPage } from "./fumen";
