import { Grid, Random } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { forbiddenPoints, fromPosition, loadGame, presets, TicTacToe, toPosition } from "../src";
import { analyze, analyzeGomoku } from "../src/bots";
import { Kernel } from "../src/bots/gomoku/kernel";
import { playAll } from "./games";
import { crowded } from "./gomoku-positions";

const renju = (moves: string) => loadGame(moves, presets.renju).game;

/** Whether the point marked ? is forbidden. */
function isForbidden(rows: string[]) {
  const y = rows.findIndex((row) => row.includes("?"));
  const grid = Grid.fromRows(rows, { ".": 0, "?": 0, X: 1, O: 2 });
  return forbiddenPoints(grid)
    .map(String)
    .includes(`${rows[y].indexOf("?")},${y}`);
}

test.each([
  ["an overline is forbidden", true, "XXX?XX."],
  ["five is not", false, ".XX?XX."],
  ["two fours in one line are forbidden", true, "X.X?X.X"],
  ["an open four is one four", false, ".XX?X.."],
  ["a four that can only become six is none", false, "X.X?X.XX"],
  ["two open threes are forbidden", true, "......./......./..X?X../...X.../...X.../......./......."],
  ["a blocked three is not open", false, "......./......./.OX?X../...X.../...X.../......./......."],
  [
    "a three with no room for an open four is not",
    false,
    "......./......./O.X?X.O/...X.../...X.../......./.......",
  ],
  ["a four and a three are allowed", false, "......./......./OXX?X../...X.../...X.../......./......."],
  ["five wins although it also makes six", false, "...X.../...X.../.XX?XX./...X.../...X.../...X.../......."],
  [
    "a three whose open four would make an overline is not open",
    false,
    "....X../....X../.XX?.../...XX../...XX../....X../.......",
  ],
])("%s", (_, expected, rows) => {
  expect(isForbidden(rows.split("/"))).toBe(expected);
});

test("X may not play a forbidden point, and O may", () => {
  const game = renju("g8 a1 i8 a3 h7 a5 h9 a7");
  const center = game.moveAt(7, 7);
  expect(game.moves()).not.toContain(center);
  expect(() => game.play(center)).toThrow("square 112 is forbidden to X: it would make two open threes");
  expect(playAll(game, [224]).moves()).toContain(center);
});

test("O wins with six in a row", () => {
  expect(renju("a1 c8 a3 d8 a5 e8 a7 g8 a9 h8 a11 f8").outcome).toEqual({ winner: 1 });
});

test("the game is drawn when all that is left is forbidden", () => {
  const rows = "XXX.XXO/OOXOOXO/XOOXOXO";
  expect(fromPosition(`${rows} k=5`).outcome).toBeNull();
  expect(fromPosition(`${rows} k=5 renju`).outcome).toEqual({ winner: null });
});

test("renju goes with no other flag", () => {
  expect(() => new TicTacToe({ ...presets.renju, exact: true })).toThrow("renju needs k = 5");
  expect(() => new TicTacToe({ renju: true })).toThrow("renju needs k = 5");
  expect(() => fromPosition("XXXXXX./OO.O.OO k=5 renju")).toThrow("X has more than five");
  expect(() => forbiddenPoints(Grid.fromRows(["ab"], { a: 1, b: 3 }))).toThrow("found 3 at 1, 0");
});

test("the solver goes by renju on a board that its kernel would fit", () => {
  const rows = "XXX.XX./OO.O.OO";
  expect(analyze(fromPosition(rows, { k: 5 })).plies).toBe(1);
  expect(analyze(fromPosition(`${rows} k=5 renju`)).value).not.toBe(1);
});

test("a position of renju reads back, by an order of moves that was never forbidden", () => {
  fc.assert(
    fc.property(crowded([8, 15], 50, [{ renju: true }]), (game) => {
      expect(toPosition(fromPosition(toPosition(game)))).toBe(toPosition(game));
    }),
    { numRuns: 40 },
  );
});

test("the kernel forbids the same points as the rules", () => {
  let forbidden = 0;
  const random = new Random(1);
  for (let round = 0; round < 1000; round++) {
    const grid = new Grid(8 + random.int(4), 8 + random.int(4));
    const share = 0.15 + 0.25 * random.float();
    grid.cells.set(grid.cells.map(() => (random.float() < share ? 1 + Number(random.float() < 0.15) : 0)));
    const { width, height, cells } = grid;
    const stones = [...cells.keys()]
      .filter((cell) => cells[cell])
      .map((cell) => ({ cell, player: cells[cell] - 1 }));
    const kernel = Kernel.open({ width, height, rule: "renju", stones, turn: 0 }, 2, 0);
    const refused = [...cells.keys()].filter((cell) => !cells[cell] && !kernel.exports.mayPlay(cell));
    kernel.close();
    expect(refused).toEqual(forbiddenPoints(grid).map(([x, y]) => y * width + x));
    forbidden += refused.length;
  }
  expect(forbidden).toBeGreaterThan(1000);
});

test("O wins by a four that X may not block", async () => {
  // X's only block of e5 to i9 would be h8, where it makes two open threes.
  const game = renju("g8 e5 i8 f6 h7 g7 d4 a15 h9");
  const { value, plies, move } = await analyzeGomoku(game, { nodes: 2000 });
  expect([value, plies, move]).toEqual([1, 3, game.moveAt(8, 8)]);
});

test("the open four of another three in the same line does not make a three open", async () => {
  const game = renju("g10 o15 g9 k15 l8 h15 k8 e15 j8 c15 e8 a15 d8 b8 g7 f7 h6 f6 g6 f5 g5 f4 f3 o1");
  expect((await analyzeGomoku(game, { nodes: 100 })).move).toBe(game.moveAt(5, 7));
});
