import { playChance, playMatch, searchPlayer } from "@games/ai";
import { checkGame } from "@games/ai/testing";
import { Random } from "@games/grid";
import { expect, test } from "vitest";
import { runSource } from "../../scripts/test/run-source";
import { game2048 } from "../2048/game";
import { cellsOf } from "../2048/lines";
import { battleshipBot } from "../battleship/bot";
import { battleship } from "../battleship/game";

test("both games keep the contract", () => {
  expect(checkGame(() => game2048(), { games: 3, describe: ({ state }) => state })).toEqual([]);
  expect(checkGame(() => battleship(new Random(1)), { games: 3 })).toEqual([]);
});

test.each([
  ["left", [0x2111, 0x1111], [0x0212, 0x0022], 12],
  ["right", [0x2111, 0x1111], [0x2210, 0x2200], 12],
  ["up", [0x2111, 0x1111], [0x2222, 0x1000], 12],
] as const)("in 2048, a slide %s joins each pair once, from the far end", (move, before, after, score) => {
  const game = game2048({ rows: [...before, 0, 0], score: 0, due: 0 });
  game.play(move);
  expect(game.state).toEqual({ rows: [...after, 0, 0], score, due: 1 });
  expect(playChance(game, new Random(1))).toHaveLength(1);
});

test("a shallow search gets to 512", async () => {
  const game = game2048();
  await playMatch(game, [searchPlayer({ goal: "score", depth: 3 })], { maxPlies: 700 });
  expect(game.state.rows.flatMap(cellsOf)).toContain(9);
});

test("the Battleship bot fires alike at any fleet that fits what it knows", async () => {
  const game = battleship(new Random(2));
  const [[square]] = game.state.fleet;
  game.play(square);
  const shot = await battleshipBot(0).choose(game);
  expect([1, 10]).toContain(Math.abs(shot - square));
  expect(await battleshipBot(0).choose(game.resample!(new Random(3)))).toBe(shot);
});

test("Battleship gives a hint, and can be watched to its end", () => {
  const { stdout } = runSource("examples/menu/main.ts", ["battleship", "1"], "a1\na1\nhint\nwatch\n");
  expect(stdout).toMatch(
    /a1: a (miss|hit)[^]*that you have not tried[^]*Try [a-j]\d+\.[^]*The fleet is sunk, with \d\d shots/,
  );
});
