import { servePlayer } from "@games/ai";
import { learnedPlayer, loadModel } from "@games/ai/learn";
import { presets, TicTacToe } from "@games/tictactoe";

servePlayer(async (url: string) => {
  const model = loadModel(await (await fetch(url)).arrayBuffer());
  return { game: () => new TicTacToe(presets.connect4), player: learnedPlayer(model, { level: "hard" }) };
}, self);
