import { mctsPlayer, playMatch } from "@games/ai";
import { Random } from "@games/grid";
import { finish } from "@games/grid/internal/budget";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { MAX_CELLS, THREATS } from "../kernel/gomoku/layout";
import { loadGame, presets, TicTacToe } from "../src";
import {
  analyze,
  analyzeGomoku,
  chooseSwap2,
  gomokuPlayer,
  tunedPlayer,
  type GomokuAnalysis,
} from "../src/bots";
import { Kernel } from "../src/bots/gomoku/kernel";
import { positionOf } from "../src/bots/gomoku/position";
import { think } from "../src/bots/gomoku/think";
import { playAll } from "./games";
import { crowded, fives } from "./gomoku-positions";

const gomoku = (moves: string) => loadGame(moves, presets.gomoku).game;
const open = (game: TicTacToe) => Kernel.open(positionOf(game), 2, 60);
const threatsOf = ({ memory }: Kernel) => new Uint8Array(memory.buffer, THREATS, 2 * MAX_CELLS).slice();
// As kernel/gomoku/records.ts numbers them.
const FOUR = 5;
const WINNING_FOUR = 8;
const FIVE = 9;

test("it never misses a five or the block of a lone four, with no time or at any level", async () => {
  const players = [gomokuPlayer({ nodes: 0 }), gomokuPlayer({ nodes: 300 }), tunedPlayer("beginner")];
  for (const variant of [{}, { exact: true }, { renju: true }]) {
    await fc.assert(
      fc.asyncProperty(
        crowded([8, 15, 20, 32], 55, [variant]),
        fc.constantFrom(...players),
        async (game, player) => {
          const blocks = fives(game, 2 - game.turn).filter((move) => game.moves().includes(move));
          const choices = [fives(game, game.turn + 1), blocks, game.moves()].find((moves) => moves.length);
          expect(choices).toContain(await player.choose(game));
        },
      ),
      { numRuns: 80 },
    );
  }
});

test("the kernel counts the ways to five truly", () => {
  fc.assert(
    fc.property(crowded([8, 15, 32], 40), (game) => {
      const kernel = open(game);
      const threats = threatsOf(kernel).subarray(game.turn * MAX_CELLS, (game.turn + 1) * MAX_CELLS);
      kernel.close();
      expect([...threats.keys()].filter((cell) => threats[cell] === FIVE)).toEqual(
        fives(game, game.turn + 1),
      );
      if (threats.includes(FIVE)) return;
      for (const move of game
        .moves()
        .filter((cell) => threats[cell] || cell % 17 === 0)
        .slice(0, 30)) {
        const ways = fives(playAll(game.clone(), [move]), game.turn + 1).length;
        expect(threats[move] >= FOUR).toBe(ways > 0);
        // A point that renju might forbid is held to be a plain four, until it is played.
        if (!game.rules.renju || threats[move] === WINNING_FOUR)
          expect(threats[move] === WINNING_FOUR).toBe(ways > 1);
      }
    }),
    { numRuns: 40 },
  );
});

test("moves that were undone, and the order of the others, leave no trace in the kernel", () => {
  fc.assert(
    fc.property(crowded([8, 15], 40), (game) => {
      const position = positionOf(game);
      const reversed = Kernel.open({ ...position, stones: [...position.stones].reverse() }, 2, 60);
      const expected = [threatsOf(reversed), reversed.exports.evaluate()];
      reversed.close();
      const kernel = open(game);
      const extra = game.moves().slice(0, 5);
      for (const move of extra) kernel.exports.play(move);
      extra.forEach(() => kernel.exports.undo());
      expect([threatsOf(kernel), kernel.exports.evaluate()]).toEqual(expected);
      kernel.close();
    }),
    { numRuns: 40 },
  );
});

/** Whether the side to move makes five whatever the other does. Only its own moves are the engine's. */
async function alwaysWins(game: TicTacToe): Promise<boolean> {
  if (fives(game, game.turn + 1).length) return true;
  const { value, move } = await analyzeGomoku(game, { nodes: 20_000 });
  if (value !== 1) return false;
  const next = playAll(game.clone(), [move]);
  const threats = fives(next, game.turn + 1);
  if (fives(next, 2 - game.turn).length) return false;
  for (const defense of next.moves().filter((move) => !threats.length || threats.includes(move)))
    if (!(await alwaysWins(playAll(next.clone(), [defense])))) return false;
  return true;
}

test.each([{}, { exact: true }, { renju: true }])(
  "a win that it claims holds against every defense, in %o",
  async (variant) => {
    let claims = 0;
    await fc.assert(
      fc.asyncProperty(crowded([8], 20, [variant]), async (game) => {
        const { value, plies } = await analyzeGomoku(game, { nodes: 1000 });
        if (value !== 1 || !plies || plies < 5 || plies > 7 || claims >= 8) return;
        claims++;
        expect(await alwaysWins(game)).toBe(true);
      }),
      { numRuns: 150 },
    );
    expect(claims).toBeGreaterThan(3);
  },
);

test("it reports each depth, with a line that can be played", async () => {
  const game = gomoku("h8 i9 j7 g7");
  const reports: GomokuAnalysis[] = [];
  const move = await gomokuPlayer({ depth: 6, onProgress: (report) => reports.push(report) }).choose(game);
  expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(reports[5].line[0]).toBe(move);
  expect(reports[5].line.length).toBeGreaterThan(3);
  for (const { line } of reports)
    expect(playAll(game.clone(), [...line]).played).toHaveLength(4 + line.length);
});

test("the line of a win by fours runs to the five", async () => {
  const game = gomoku("h8 g8 i8 a1 j8 a15 k9 o1 k10 o15");
  const { value, plies, line } = await analyzeGomoku(game, { nodes: 5000 });
  expect([value, plies]).toEqual([1, 5]);
  expect(playAll(game, [...line]).outcome).toEqual({ winner: 0 });
});

test.each(["h8 a1 i8 a2 j8 a3 k8 a4", "h8 g8 i8 a1 j8 a3 k8 a5"])(
  "after %s, X wins with the next stone",
  async (moves) => {
    expect(await analyzeGomoku(gomoku(moves))).toMatchObject({ value: 1, plies: 1, depth: 1 });
  },
);

test("no budget is so small that it claims an end that the solver denies", async () => {
  let claims = 0;
  await fc.assert(
    fc.asyncProperty(
      crowded([7], 30, [{}, { exact: true }]),
      fc.integer({ min: 1, max: 300 }),
      async (game, nodes) => {
        fc.pre(game.played.length > 15);
        const { value, plies } = await analyzeGomoku(game, { nodes });
        if (value === null) return;
        claims++;
        const truth = analyze(game);
        expect([truth.value, truth.plies <= (plies as number)]).toEqual([value, true]);
      },
    ),
    { numRuns: 100 },
  );
  expect(claims).toBeGreaterThan(20);
  for (const nodes of [1, 10, 30, 200])
    expect(
      (await analyzeGomoku(gomoku("k9 h9 j11 i10 g11 j7 i11 g9 i6 e9 g7 e7 h8 e6"), { nodes })).value,
    ).not.toBe(-1);
});

test("a search by nodes is the same however it is sliced, and whatever runs beside it", async () => {
  const game = gomoku("h8 i9 j7 g7");
  let ticks = 0;
  const [whole, sliced] = await Promise.all([
    analyzeGomoku(game, { nodes: 30_000, clock: () => 0 }),
    analyzeGomoku(game, { nodes: 30_000, clock: () => (ticks += 3) }),
  ]);
  expect({ ...sliced, nodes: 0 }).toEqual({ ...whole, nodes: 0 });
  expect(Math.abs(whole.nodes - 30_000)).toBeLessThan(500);
});

test("a search that was aborted leaves the next one unharmed", async () => {
  const game = gomoku("h8 i9 j7 g7");
  const before = await analyzeGomoku(game, { depth: 5 });
  const endless = analyzeGomoku(game, { timeMs: 1e6, signal: AbortSignal.timeout(20) });
  await expect(endless).rejects.toMatchObject({ code: "aborted" });
  expect(await analyzeGomoku(game, { depth: 5 })).toEqual(before);
});

test.each([
  [11, false],
  [13, true],
])("it beats generic MCTS as the second player on %i², exact %s", async (size, exact) => {
  const game = new TicTacToe({ width: size, height: size, k: 5, exact });
  expect(await playMatch(game, [mctsPlayer({ simulations: 2000 }), gomokuPlayer({ nodes: 5000 })])).toEqual({
    winner: 1,
  });
});

test("it fills a small board to the end", async () => {
  for (const [width, height] of [
    [1, 1],
    [3, 2],
    [6, 6],
    [32, 1],
  ]) {
    const player = gomokuPlayer({ nodes: 2000 });
    expect(await playMatch(new TicTacToe({ width, height, k: 5 }), [player, player])).toEqual({
      winner: null,
    });
  }
});

test("a beginner plays near the stones, and at times misses an open three that medium always answers", async () => {
  const game = gomoku("h8 h9 i8 i10 j8");
  const blocks = ["f8", "g8", "k8", "l8"].map((name) => gomoku(name).played[0]);
  const movesOf = (level: "beginner" | "medium") =>
    Promise.all(Array.from({ length: 20 }, (_, seed) => tunedPlayer(level, { seed }).choose(game)));
  const moves = await movesOf("beginner");
  expect(new Set(moves.map((move) => blocks.includes(move)))).toEqual(new Set([true, false]));
  for (const move of moves)
    expect(Math.max(Math.abs((move % 15) - 8), Math.abs(Math.floor(move / 15) - 8))).toBeLessThan(6);
  expect(blocks).toEqual(expect.arrayContaining(await movesOf("medium")));
});

test("in swap2 it opens evenly, and takes the better side", async () => {
  const opening = await chooseSwap2(gomoku(""), { nodes: 300_000 });
  expect([opening.swap, opening.moves.length]).toEqual([false, 3]);
  const { score } = await analyzeGomoku(playAll(gomoku(""), [...opening.moves]), { nodes: 30_000 });
  expect(Math.abs(score)).toBeLessThan(150);
  expect(await chooseSwap2(gomoku("h8 a1 i8"), { nodes: 5000 })).toEqual({ swap: true, moves: [] });
  expect(await chooseSwap2(gomoku("a1 h8 a15 i8 o1"), { nodes: 5000 })).toEqual({
    swap: false,
    moves: [expect.any(Number)],
  });
  await expect(chooseSwap2(gomoku("h8"))).rejects.toThrow("0, 3 or 5 stones, found 1");
});

test("it refuses other games, which the levels take", async () => {
  await expect(gomokuPlayer().choose(new TicTacToe())).rejects.toThrow("needs k = 5");
  expect(await playMatch(new TicTacToe(), [tunedPlayer("expert"), tunedPlayer("expert")])).toEqual({
    winner: null,
  });
});

test("a move that was once found to lose stays lost, though a later search may not see it", () => {
  // At depth 4 the favorite fails low and the other move loses. Any later look at that one would call it sound.
  const position = positionOf(gomoku("h8 g8 i8 a1 j8 a3 k9"));
  const scores = [0, 0, 0, 0, 0, 0, -500, -29_000, -29_000];
  const candidates = vi
    .spyOn(Kernel.prototype, "candidates")
    .mockReturnValue([1, 2].map((cell) => ({ cell, prior: -cell })));
  // eslint-disable-next-line require-yield -- it stands in for a search that ends within its slice
  const tryMove = vi.spyOn(Kernel.prototype, "tryMove").mockImplementation(function* () {
    return scores.shift() ?? 0;
  });
  onTestFinished(() => [candidates, tryMove].forEach((spy) => spy.mockRestore()));
  expect(finish(think(position, { depth: 6 }, new Random(0))).value).toBe(-1);
});
