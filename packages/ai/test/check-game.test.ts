import { expect, test } from "vitest";
import { checkGame } from "../src/testing";
import { ConnectFour, nim } from "./games";

const broken = (members: (game: ConnectFour) => object) => () => {
  const game = new ConnectFour();
  return Object.assign(game, members(game));
};

test("sound games have no problems", () => {
  expect([checkGame(() => new ConnectFour()), checkGame(() => nim(20, 3))]).toEqual([[], []]);
});

test.each<[string, (game: ConnectFour) => object]>([
  ["undo", (game) => ({ undo: () => (ConnectFour.prototype.undo.call(game), (game.turn = 0)) })],
  ["key-collision", (game) => ({ key: () => game.played.length })],
  [
    "moves-after-end",
    (game) => ({ moves: () => [0, 1, 2, 3, 4, 5, 6].filter((column) => game.heights[column] < 6) }),
  ],
  ["no-moves", () => ({ moves: () => [] })],
  ["evaluate", () => ({ evaluate: () => NaN })],
  ["shape", () => ({ undo: undefined })],
])("a fault of the kind %s is found", (kind, members) => {
  expect(checkGame(broken(members)).map((problem) => problem.kind)).toContain(kind);
});
