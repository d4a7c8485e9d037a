import { playMatch, randomPlayer, workerPlayer } from "@games/ai";
import { learn } from "@games/ai/learn";
import { presets, TicTacToe } from "@games/tictactoe";

const player = workerPlayer(() => new Worker(new URL("./thinker.ts", import.meta.url), { type: "module" }));
const missing = workerPlayer(() => new Worker("nowhere.js", { type: "module" }));

async function winnerAfterLearning() {
  const model = await learn(() => new TicTacToe(presets.connect4), { games: 300 });
  const data = URL.createObjectURL(new Blob([model.toBytes()]));
  const learned = workerPlayer(
    () => new Worker(new URL("./learner.ts", import.meta.url), { type: "module" }),
    { data },
  );
  return (await playMatch(new TicTacToe(presets.connect4), [randomPlayer(), learned])).winner;
}

async function run() {
  const controller = new AbortController();
  const context = { signal: controller.signal, bestOnAbort: true, onProgress: () => controller.abort() };
  const move = await player.choose(new TicTacToe(presets.connect4), context);
  const { winner } = await playMatch(new TicTacToe(presets.connect4), [player, randomPlayer()]);
  const failure = await missing.choose(new TicTacToe()).catch((error: { code: string }) => error.code);
  return {
    isColumn: move >= 0 && move < 7,
    hasReported: controller.signal.aborted,
    winner,
    failure,
    afterLearning: await winnerAfterLearning(),
  };
}

Object.assign(window, { result: run() });
