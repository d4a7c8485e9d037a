export { addLeaves, listLeaves } from "./bulk";
export { collect } from "./collect";
export { population } from "./node";
export { step } from "./step";
export { join, reset, resize } from "./store";
export { planesOf, stagedSquare } from "./small";
