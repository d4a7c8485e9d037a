export { clip, copyArea, measure, nextTile, population, putLeaves, takeLeaves } from "./cells";
export { listCells, setCell } from "./list";
export { bytesFor, find, reset, resize } from "./map";
export { help, run } from "./pass";
