// examples/trainer/arcade-models.ts makes the models.
import { servePlayer, type Game, type Level } from "@games/ai";
import { learnedPlayer, loadModel } from "@games/ai/learn";
import { Hex } from "../../hex/hex";
import { reversi } from "../../reversi/reversi";

const GAMES: Record<string, { make: () => Game<unknown>; model: URL }> = {
  hex: { make: () => new Hex(), model: new URL("../models/hex.model", import.meta.url) },
  reversi: { make: reversi, model: new URL("../models/reversi.model", import.meta.url) },
};

servePlayer(async ({ game, level, seed }: { game: string; level: Level; seed: string }) => {
  const response = await fetch(GAMES[game].model).catch(() => null);
  if (!response?.ok) throw new Error("The opponent did not load. Check the connection.");
  const model = loadModel(await response.arrayBuffer());
  return { game: GAMES[game].make, player: learnedPlayer(model, { level, seed }) };
}, self);
