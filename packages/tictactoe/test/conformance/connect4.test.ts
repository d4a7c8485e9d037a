import { expect, test } from "vitest";
import { referenceLines } from "../../../../scripts/test/reference-data";
import { analyze } from "../../src/bots";
import { ponsScore, readLine } from "../pons";

test.each([
  ["L3_R1", 51],
  ["L2_R1", 449],
  ["L2_R2", 39_808],
  ["L1_R1", 3296],
])(
  "analyze gives every score of Test_%s, with at most 80%% of the %i nodes of Pons' solver",
  (set, theirNodes) => {
    const lines = referenceLines(`connect4/Test_${set}`).map(readLine);
    let nodes = 0;
    for (const { game, columns, score } of lines) {
      const solution = analyze(game, { book: false });
      nodes += solution.nodes;
      expect(ponsScore(game, solution), columns).toBe(score);
    }
    expect(nodes / lines.length).toBeLessThan(0.8 * theirNodes);
  },
);

// The hardest two sets take minutes, so a part of each is checked here, and all of them by the benchmark.
test.each([
  ["L1_R1", 1000],
  ["L1_R2", 100],
  ["L1_R3", 100],
])("with the book, analyze gives the scores of Test_%s", (set, count) => {
  for (const { game, columns, score } of referenceLines(`connect4/Test_${set}`).slice(0, count).map(readLine))
    expect(ponsScore(game, analyze(game)), columns).toBe(score);
});
