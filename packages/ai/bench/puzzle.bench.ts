// The easier of Korf's fifteen puzzles, written as a user would write them: an array of tiles, its text as the key, and the Manhattan distance.
import assert from "node:assert/strict";
import { solvePuzzle } from "@games/ai";
import { printHeader, printRow, timed } from "../../../scripts/bench/measure";
import { referenceLines } from "../../../scripts/test/reference-data";
import { sliding } from "../test/sliding";

const runs = referenceLines("paths/fifteen.txt").map((text) => {
  const [, shortest, tiles] = text.split(" ");
  const { result, seconds } = timed(() => solvePuzzle(sliding(tiles.split(",").map(Number))));
  assert.equal(result.line?.length, Number(shortest));
  return { nodes: result.nodes, seconds };
});
const seconds = runs.map((run) => run.seconds);
const total = (values: number[]): number => values.reduce((sum, value) => sum + value);

printHeader("Puzzles", "Nodes", "In all, s", "The slowest, s", "Peak memory, MB");
printRow(
  runs.length,
  total(runs.map(({ nodes }) => nodes)),
  total(seconds),
  Math.max(...seconds),
  process.resourceUsage().maxRSS / 1024,
);
