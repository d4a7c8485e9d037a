import { solve } from "@games/ai";
import fc from "fast-check";
import { expect, test } from "vitest";
import { TicTacToe } from "../src";
import { analyze, analyzeAsync } from "../src/bots";
import { playAll } from "./games";

const CONNECT_FOUR = { width: 7, height: 6, k: 4, gravity: true };

/** Play that avoids ending the game, until few enough cells are left for the generic solver. */
function endings(rules: fc.Arbitrary<ConstructorParameters<typeof TicTacToe>[0]>) {
  return fc.tuple(rules, fc.infiniteStream(fc.nat())).map(([options, picks]) => {
    const game = new TicTacToe(options);
    const { width, height, gravity } = game.rules;
    for (const pick of picks) {
      if (width * height - game.played.length <= (gravity ? 11 : 8)) break;
      const quiet = game.moves().filter((move) => !playAll(game.clone(), [move]).outcome);
      if (!quiet.length) break;
      game.play(quiet[pick % quiet.length]);
    }
    return game;
  });
}

const size = fc.integer({ min: 1, max: 8 });
const flag = fc.boolean();

test.each([
  [
    "any rules",
    fc.record({
      width: size,
      height: size,
      k: fc.integer({ min: 1, max: 5 }),
      gravity: flag,
      misere: flag,
      exact: flag,
    }),
  ],
  [
    "Connect Four of any size",
    fc.record({ width: size, height: size }).map((sides) => ({ ...CONNECT_FOUR, ...sides })),
  ],
  [
    "boards that fill all 64 bits",
    fc
      .constantFrom([8, 7], [2, 31], [16, 3], [32, 1], [3, 20])
      .map(([width, height]) => ({ ...CONNECT_FOUR, width, height })),
  ],
])("analyze agrees with the generic solver on each move: %s", (_, rules) => {
  fc.assert(
    fc.property(endings(rules), fc.constantFrom(1, undefined), (game, tableSize) => {
      const { value, plies, move, moves } = analyze(game, { eachMove: true, tableSize: tableSize && 256 });
      expect({ value, plies }).toEqual((({ value, plies }) => ({ value, plies }))(solve(game)));
      const expected = game.moves().map((each) => {
        const reply = solve(playAll(game.clone(), [each]));
        return { move: each, value: 0 - reply.value, plies: reply.value ? reply.plies + 1 : 0 };
      });
      expect(moves).toEqual(expected);
      expect(expected).toContainEqual({ move, value, plies });
    }),
    { numRuns: 120 },
  );
});

test.each([
  [3, 3, 3, false, 0],
  [4, 4, 4, false, 0],
  [4, 3, 3, false, 1],
  [4, 4, 4, true, 0],
  [5, 4, 4, true, 0],
  [5, 5, 4, true, 0],
  [6, 5, 4, true, 0],
  [6, 4, 4, true, -1],
])("the empty %i,%i,%i board, gravity %s, has the value %i", (width, height, k, gravity, value) => {
  const game = new TicTacToe({ width, height, k, gravity });
  expect(analyze(game).value).toBe(value);
  if (width * height <= 16) expect(solve(game).value).toBe(value);
});

test("a board that does not fit 64 bits goes to the generic solver", () => {
  const game = playAll(new TicTacToe({ width: 15, height: 15, k: 5 }), [112, 0, 113, 2, 114, 4]);
  expect(analyze(game)).toMatchObject({ value: 1, plies: 3 });
});

test("a finished game has no move, and the same position always takes the same nodes", () => {
  expect(analyze(playAll(new TicTacToe(), [0, 3, 1, 4, 2]))).toEqual({
    value: -1,
    plies: 0,
    move: null,
    nodes: 0,
    moves: [],
  });
  const game = new TicTacToe({ ...CONNECT_FOUR, width: 5, height: 4 });
  expect(analyze(game)).toEqual(analyze(game));
});

test("analyze keeps its budget, and can be aborted", async () => {
  const game = new TicTacToe(CONNECT_FOUR);
  expect(() => analyze(game, { nodes: 5000, book: false })).toThrow("the budget ended after 5000 nodes");
  await expect(analyzeAsync(game, { signal: AbortSignal.timeout(20), book: false })).rejects.toMatchObject({
    code: "aborted",
  });
  expect(() => analyze({} as never)).toThrow("expected a TicTacToe");
});

test("sliced analyses that run at once get the same answers", async () => {
  const games = [4, 5].map((height) => new TicTacToe({ ...CONNECT_FOUR, width: 6, height }));
  const results = await Promise.all(games.map((game) => analyzeAsync(game)));
  expect(results).toMatchObject([{ value: -1, plies: analyze(games[0]).plies }, { value: 0 }]);
});
