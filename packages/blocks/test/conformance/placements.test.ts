import { Grid } from "@games/grid";
import { expect, test } from "vitest";
import { referenceRecords } from "../../../../scripts/test/reference-data";
import { Blocks, perft, PIECES, placements } from "../../src";
import { sorted } from "../helpers";

const boardsOf = (file: string) =>
  referenceRecords<{ rows: string[]; counts: object }>(`blocks/${file}.jsonl`);

test.each([
  ["guideline", "placements"],
  ["league", "placements-league"],
] as const)("%s placements match Cobra's count for every stack and piece", (rules, file) => {
  const boards = boardsOf(file);
  expect(boards.length).toBeGreaterThan(0);
  for (const { rows, counts } of boards) {
    const found = PIECES.map((piece) => [piece, placements(Grid.fromRows(rows), piece, rules).length]);
    expect(Object.fromEntries(found), rows.join("\n")).toEqual(counts);
  }
});

test("the inputs of every league placement lock the piece there, with the spin that it claims", () => {
  const spins = new Set<string>();
  for (const { rows } of boardsOf("placements-league")) {
    for (const queue of PIECES) {
      const make = () => new Blocks({ rules: "league", stack: Grid.fromRows(rows), queue });
      const claimed = make().placements();
      const played = claimed.map(({ inputs }) => {
        const game = make();
        const locks: string[] = [];
        game.on("lock", ({ cells, spin }) => locks.push(`${sorted(cells).join(" ")} ${spin}`));
        game.tap(...inputs);
        return locks.join();
      });
      expect(played).toEqual(claimed.map(({ cells, spin }) => `${sorted(cells).join(" ")} ${spin}`));
      for (const { spin } of claimed) spins.add(`${queue} ${spin}`);
    }
  }
  expect([...spins]).toEqual(expect.arrayContaining(["T full", "T mini", "S mini", "L mini"]));
});

test("perft to depth 6 is Cobra's", () => {
  expect(perft(new Grid(10, 20), "IOLJSZ")).toBe(67_002_200);
  const league = [1, 2, 3, 4, 5, 6].map((depth) =>
    perft(new Grid(10, 20), "IOLJSZ".slice(0, depth), "league"),
  );
  expect(league).toEqual([17, 153, 5266, 188_561, 3_500_883, 67_088_390]);
});
