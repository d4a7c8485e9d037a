import { Grid } from "@games/grid";
import { expect, test } from "vitest";
import { referenceLines } from "../../../../scripts/test/reference-data";
import { forbiddenPoints } from "../../src";

test("the forbidden points are Rapfi's", () => {
  const lines = referenceLines("gomoku/renju-forbidden.jsonl");
  expect(lines.length).toBeGreaterThan(0);
  for (const line of lines) {
    const { rows, forbidden } = JSON.parse(line) as { rows: string; forbidden: number[][] };
    const grid = Grid.fromRows(rows.split("/"), { ".": 0, X: 1, O: 2 });
    expect(forbiddenPoints(grid).map(String).sort(), rows).toEqual(forbidden.map(String).sort());
  }
});
