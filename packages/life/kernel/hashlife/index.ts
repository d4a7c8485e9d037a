export { collect } from "./collect";
export { reserveFor, step } from "./step";
export { bytesFor, join, population, reset, resize, stagedLeaf } from "./store";
