import { workerPlayer, type Level, type Player } from "@games/ai";

/** Makes a game's learned opponent, which thinks in a worker. */
export function opponentAt(game: "hex" | "reversi"): (level: Level) => Player<unknown> {
  const start = (): Worker => new Worker(new URL("opponent.worker.ts", import.meta.url), { type: "module" });
  return (level) => workerPlayer(start, { data: { game, level, seed: String(Math.random()) } });
}
