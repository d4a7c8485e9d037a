import { expect, test } from "vitest";
import { loadGame, presets, TicTacToe } from "../src";
import { gomokuPlayer, tunedPlayer } from "../src/bots";

test.each([
  ["gomokuPlayer", gomokuPlayer({ timeMs: 1e9 }), loadGame("h8 i9", presets.gomoku).game],
  ["the expert at gomoku", tunedPlayer("expert"), loadGame("h8 i9", presets.gomoku).game],
  ["the expert with the solver", tunedPlayer("expert"), new TicTacToe({ width: 6, height: 6, k: 4 })],
])("%s answers an abort with a move if it is asked to", async (_, player, game) => {
  for (const signal of [AbortSignal.abort(), AbortSignal.timeout(20)])
    expect(game.moves()).toContain(await player.choose(game, { signal, bestOnAbort: true }));
  await expect(player.choose(game, { signal: AbortSignal.abort() })).rejects.toHaveProperty(
    "code",
    "aborted",
  );
});

test("a move that is given as x and y is refused", () => {
  const game = new TicTacToe() as unknown as { play(x: number, y: number): void };
  expect(() => game.play(1, 1)).toThrow("moveAt(x, y)");
});
