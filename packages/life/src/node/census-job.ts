// What a worker thread runs. It is built as census-worker.js.
import { replying } from "@games/grid/internal/replies";
import { searchSeeds } from "../census/census";

export default replying(searchSeeds);
