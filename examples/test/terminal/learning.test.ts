import { checkGame } from "@games/ai/testing";
import { expect, test } from "vitest";
import { runSource } from "../../../scripts/test/run-source";
import { Hex } from "../../hex/hex";

const start = (name: string, answers: string) =>
  runSource("examples/menu/main.ts", [name, "0.2"], answers).stdout;

test("in Hex, a chain may run along one diagonal and not along the other", () => {
  function winnerAfter(cells: number[]) {
    const game = new Hex(3);
    for (const cell of cells) game.play(cell);
    return game.outcome?.winner;
  }
  expect([
    winnerAfter([2, 0, 4, 1, 6]),
    winnerAfter([0, 1, 4, 2, 8]),
    winnerAfter([0, 3, 1, 4, 8, 5]),
  ]).toEqual([0, undefined, 1]);
  expect(checkGame(() => new Hex(4), { games: 5 })).toEqual([]);
});

test("the opponent at Hex beats one who fills the board in order", () => {
  const cells = Array.from(
    { length: 49 },
    (_, cell) => `${"abcdefg"[Math.floor(cell / 7)]}${(cell % 7) + 1}\n`,
  );
  expect(start("hex", `z9\n${cells.join("")}`)).toMatch(/"z9" is not an empty cell[^]*O has won/);
});

test("the opponent at Reversi learns, and answers", () => {
  expect(start("reversi", "d3\n")).toMatch(/O is learning[^]*X plays d3\nO plays (c3|c5|e3)/);
});
