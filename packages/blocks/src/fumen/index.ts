export { fromFumen, toFumen, type FumenPage } from "./fumen";
