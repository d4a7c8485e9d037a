import { solve } from "@games/ai";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadGame, presets, TicTacToe } from "../src";
import { reviewGame } from "../src/bots";
import { games } from "./games";

test("a review gives the values that the generic solver does", async () => {
  await fc.assert(
    fc.asyncProperty(games(3), async (game) => {
      // Five in a row goes to the gomoku engine, which knows no draws.
      fc.pre(game.rules.k !== 5);
      const position = new TicTacToe(game.rules);
      for (const { move, before, after } of (await reviewGame(game)).moves) {
        expect(before).toBe(solve(position).value);
        position.play(move);
        expect(after).toBe(0 - solve(position).value);
      }
    }),
  );
});

test.each([
  ["b2 b1 a1 c3 a3 a2 c1", 1],
  ["b2 b1", 1],
  ["b2 b1 b3 a1 a2 c1", 4],
  ["b2 a1", null],
])("tic-tac-toe %s is lost at index %s", async (moves, lostAt) => {
  expect(await reviewGame(loadGame(moves).game)).toMatchObject({ lostAt });
});

test("in gomoku, a game is lost by the move that allows a forced win at the latest", async () => {
  const { game } = loadGame("h8 h9 i8 i9 j8 j9 k8 k9 l8", presets.gomoku);
  const { moves, lostAt } = await reviewGame(game, { nodes: 2000 });
  expect(lostAt).toBe(5);
  expect(moves[5]).toMatchObject({ before: null, after: -1 });
});

test("positions beyond the solver's budget are left open", async () => {
  const { game } = loadGame("a1 a9 b1 b9 c1 c9 d1", { width: 9, height: 9, k: 4 });
  const { moves } = await reviewGame(game, { nodes: 1000 });
  expect([moves[0].before, moves[6].after]).toEqual([null, 1]);
});
