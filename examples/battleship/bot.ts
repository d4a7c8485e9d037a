import { mctsPlayer, type ThinkingPlayer } from "@games/ai";

/**
 * The tree stays at its root: each simulation imagines a fleet, fires one shot, and takes the evaluation. With up to a
 * hundred moves to weigh, it explores less than usual.
 */
export function battleshipBot(seed: number | string): ThinkingPlayer {
  return mctsPlayer({
    goal: "score",
    simulations: 2000,
    playoutPlies: 0,
    maxNodes: 1,
    exploration: 0.25,
    seed,
  });
}
