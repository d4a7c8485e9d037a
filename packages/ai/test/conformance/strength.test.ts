// Strength under budgets of work, which give the same games on every run.
import { expect, test } from "vitest";
import { arena, levelPlayer, mctsPlayer, playMatch, type ArenaSetup, type Game } from "../../src";
import { learn, learnedPlayer } from "../../src/learn";
import { learn as learnOnThreads } from "../../src/node";
import { Breakthrough } from "../boards/breakthrough";
import { Hex, lineFiller } from "../boards/hex";
import { Tiles } from "../boards/tiles";

type MakePlayer = ArenaSetup<unknown>["players"][string];

async function winsOf20(game: () => Game<unknown>, upper: MakePlayer, lower: MakePlayer) {
  return (await arena({ game, players: { upper, lower } })).pairings[0].wins;
}

test("a model of Breakthrough beats the untrained search with ten times the simulations", async () => {
  const game = () => new Breakthrough();
  const model = await learn(game, { games: 15_000 });
  const learned: MakePlayer = ({ seed }) => learnedPlayer(model, { simulations: 50, seed });
  expect(model.strength).toBeGreaterThan(0.7);
  expect(
    await winsOf20(game, learned, ({ seed }) => mctsPlayer({ simulations: 500, seed })),
  ).toBeGreaterThanOrEqual(15);
});

test("a model of 2048, which is told only the final score, reaches 1024", async () => {
  const model = await learn(() => new Tiles(), { games: 800, goal: "score" });
  const game = new Tiles();
  await playMatch(game, [learnedPlayer(model, { simulations: 30 })], { maxPlies: 1200 });
  expect(game.grid.cells).toContain(10);
});

test("a model is the same on any number of threads", async () => {
  const options = { games: 500, seed: 2 };
  const alone = Buffer.from((await learn(() => new Breakthrough(5), options)).toBytes());
  for (const workers of [0, 1, 3]) {
    const model = await learnOnThreads(new URL("../learned-board.ts", import.meta.url), {
      ...options,
      workers,
      data: 5,
    });
    expect(alone.equals(model.toBytes())).toBe(true);
  }
});

test("learning on threads can be stopped", async () => {
  const controller = new AbortController();
  const options = { data: 5, signal: controller.signal, onProgress: () => controller.abort() };
  const module = new URL("../learned-board.ts", import.meta.url);
  expect((await learnOnThreads(module, { ...options, bestOnAbort: true })).games).toBe(16);
  await expect(learnOnThreads(module, options)).rejects.toHaveProperty("code", "aborted");
});

test.each([
  ["easy", "beginner"],
  ["medium", "easy"],
] as const)("on Hex 9×9, %s beats %s", async (upper, lower) => {
  const wins = await winsOf20(
    () => new Hex(),
    (options) => levelPlayer(upper, options),
    (options) => levelPlayer(lower, options),
  );
  expect(wins).toBeGreaterThanOrEqual(17);
});

test("on Hex 11×11, medium stops a bot that fills a straight line", async () => {
  const players = { medium: (options: { seed: string }) => levelPlayer("medium", options), lineFiller };
  const { pairings } = await arena({ game: () => new Hex(11), players }, { rounds: 3 });
  expect(pairings[0].wins).toBeGreaterThanOrEqual(5);
});
