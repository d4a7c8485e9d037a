import { Random } from "@games/grid";
import { expect, test } from "vitest";
import { fromRules } from "../src";
import { checkGame } from "../src/testing";
import { pig, poker } from "./chance-games";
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

test("sound games with chance and secrets have no problems", () => {
  expect([checkGame(() => pig(20)), checkGame(() => poker("leduc"))]).toEqual([[], []]);
});

test.each<[string, (game: ReturnType<typeof poker>) => object]>([
  [
    "odds",
    (game) => ({ chanceOdds: () => (game.state.cards.length < 2 ? game.moves().map(() => 0.1) : null) }),
  ],
  ["resample", () => ({ resample: (random: Random) => poker("leduc", random.shuffle([0, 2, 4]).slice(1)) })],
  ["information", (game) => ({ informationKey: () => game.state.cards[game.turn], resample: undefined })],
])("a fault of the kind %s is found in poker", (kind, members) => {
  const problems = checkGame(() => {
    const game = poker("leduc");
    return Object.assign(game, members(game));
  });
  expect(problems.map((problem) => problem.kind)).toContain(kind);
});

test("a die that is rolled in play is found, even if it shows only at the end", () => {
  const random = new Random(1);
  const game = () =>
    fromRules<number[], string>({
      initial: [],
      turn: () => 0,
      moves: () => ["roll"],
      next: (rolls) => [...rolls, random.int(2)],
      outcome: (rolls) => (rolls.length < 3 ? null : { winner: rolls[0] }),
    });
  expect(checkGame(game).map((problem) => problem.kind)).toEqual(["randomness"]);
});
