import { playMatch, randomPlayer, workerPlayer } from "@games/ai";
import { presets, TicTacToe } from "@games/tictactoe";

const player = workerPlayer(() => new Worker(new URL("./thinker.ts", import.meta.url), { type: "module" }));
const missing = workerPlayer(() => new Worker("nowhere.js", { type: "module" }));

async function run() {
  const controller = new AbortController();
  const context = { signal: controller.signal, bestOnAbort: true, onProgress: () => controller.abort() };
  const move = await player.choose(new TicTacToe(presets.connect4), context);
  const { winner } = await playMatch(new TicTacToe(presets.connect4), [player, randomPlayer()]);
  const failure = await missing.choose(new TicTacToe()).catch((error: { code: string }) => error.code);
  return { isColumn: move >= 0 && move < 7, hasReported: controller.signal.aborted, winner, failure };
}

Object.assign(window, { result: run() });
