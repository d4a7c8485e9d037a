import { expect, onTestFinished, test } from "vitest";
import { mctsPlayer, playMatch, randomPlayer, type Thought } from "../src";
import { workerPlayer } from "../src/node";
import { pig } from "./chance-games";

const MODULE = new URL("thinker.ts", import.meta.url);
const holding = (points: number) => pig(20, [0, 0], points);

function start(options = {}) {
  const player = workerPlayer(MODULE, options);
  onTestFinished(() => player.close());
  return player;
}

const byPoints = { position: (game: ReturnType<typeof pig>) => game.state.points };

test("a player in a worker plays the same match as it does here", async () => {
  const movesWith = async (player: ReturnType<typeof mctsPlayer>) => {
    const moves: unknown[] = [];
    await playMatch(pig(20), [player, randomPlayer()], { seed: 3, onMove: (move) => moves.push(move) });
    return moves;
  };
  const player = start();
  expect(await movesWith(player)).toEqual(await movesWith(mctsPlayer({ simulations: 50 })));
  await expect(player.choose(holding(5))).rejects.toThrow("give workerPlayer the option position");
});

test("it reports progress, and an abort can give the best move so far", async () => {
  const controller = new AbortController();
  const thoughts: Thought<unknown>[] = [];
  const onProgress = (thought: Thought<unknown>) => thoughts.push(thought) === 3 && controller.abort();
  const move = await start(byPoints).choose(holding(0.1), {
    signal: controller.signal,
    onProgress,
    bestOnAbort: true,
  });
  expect(move).toBe(thoughts.at(-1)?.move);
  expect(thoughts[2].simulations).toBeGreaterThan(thoughts[0].simulations!);
});

test("it goes on after an abort of a player that never listens, a crash and an error", async () => {
  const player = start(byPoints);
  expect(await player.choose(holding(20))).toBe("hold");
  await expect(player.choose(holding(0.2), { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    code: "aborted",
  });
  await expect(player.choose(holding(0.3))).rejects.toMatchObject({ code: "crashed" });
  await expect(player.choose(holding(0.4))).rejects.toThrow("a bug in the player");
});

test("a module that is not there is named", async () => {
  await expect(workerPlayer("nowhere.mjs").choose(pig(20))).rejects.toThrow(
    /cannot load the module.*nowhere/,
  );
});

test("data reaches the worker's player, also after a restart", async () => {
  const module = `data:text/javascript,export default (take) => ({
    game: () => ({ turn: 0, outcome: null, key: () => 0, moves: () => [1, 2, 3], play() {}, undo() {} }),
    player: { choose: () => take },
  })`;
  const game = { turn: 0, outcome: null, key: () => 0, moves: () => [1, 2, 3], play() {}, undo() {} };
  const player = workerPlayer(module, { data: 2 });
  expect(await player.choose(game)).toBe(2);
  player.close();
  expect(await player.choose(game)).toBe(2);
  player.close();
});

test("data that cannot be sent, or that the worker would drop, is refused", async () => {
  expect(() => start({ data: () => 0 })).toThrow("data must be plain data");
  const module = "data:text/javascript,export default { game() {}, player: { choose() {} } }";
  await expect(workerPlayer(module, { data: "hard" }).choose(pig(20))).rejects.toThrow("data would be lost");
});
