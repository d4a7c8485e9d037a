import { Grid } from "@games/grid";
import { expect, test } from "vitest";
import { referenceRecords } from "../../../../scripts/test/reference-data";
import { perft, PIECES, placements } from "../../src";

test("placements match Cobra's count for every stack and piece", () => {
  const boards = referenceRecords<{ rows: string[]; counts: object }>("blocks/placements.jsonl");
  expect(boards.length).toBeGreaterThan(0);
  for (const { rows, counts } of boards) {
    const found = PIECES.map((piece) => [piece, placements(Grid.fromRows(rows), piece).length]);
    expect(Object.fromEntries(found), rows.join("\n")).toEqual(counts);
  }
});

test("perft to depth 6 is Cobra's", () => {
  expect(perft(new Grid(10, 20), "IOLJSZ")).toBe(67_002_200);
});
