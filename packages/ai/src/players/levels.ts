import { requireChoice, requireOptions } from "@games/grid/internal/arguments";
import { abilitiesOf, hasChance, hasSecrets, playerCount } from "../game/abilities";
import { requireGame } from "../game/contract";
import type { Game } from "../game/game";
import { goalOf, type GoalOptions } from "../game/goal";
import type { ThinkingPlayer } from "./player";
import { mctsPlayer, searchPlayer } from "./searching";
import { randomPlayer, winIfYouCanPlayer, type SeedOptions } from "./simple";

/** From weakest to strongest. */
export const LEVELS = Object.freeze(["beginner", "easy", "medium", "hard", "expert"] as const);
export type Level = (typeof LEVELS)[number];

const EFFORT = {
  easy: { depth: 1, nodes: 1000, simulations: 30 },
  medium: { depth: 2, nodes: 5000, simulations: 200 },
  hard: { depth: 4, nodes: 30_000, simulations: 2000 },
  expert: { depth: 64, nodes: 150_000, simulations: 30_000 },
};

/**
 * An opponent for any game: `search` if it has an evaluation, no secrets and at most two players, else `mcts`. Levels
 * are budgets of work and not of time, so each is as strong on a phone as on a server.
 * @returns A player whose `choose` gives a promise of a move. Its seed is 0 by default, and its goal is to win.
 */
export function levelPlayer(level: Level, options: SeedOptions & GoalOptions = {}): ThinkingPlayer {
  const { seed = 0 } = requireOptions(options, ["seed", "goal"]);
  const goal = goalOf(options);
  if (requireChoice("level", level, LEVELS) === "beginner") {
    const player = goal === "win" ? winIfYouCanPlayer({ seed }) : randomPlayer({ seed });
    return { choose: async (game, context = {}) => player.choose(game, context) };
  }
  const { depth, nodes, simulations } = EFFORT[level as keyof typeof EFFORT];
  const searcher = searchPlayer({ depth, nodes, seed, goal });
  // Chance's moves count as plies, and mostly come between the players'.
  const gambler = searchPlayer({ depth: 2 * depth - 1, nodes, seed, goal });
  const sampler = mctsPlayer({ simulations, seed, goal });
  const guesser = mctsPlayer({ simulations, seed, goal, playoutPlies: 0 });

  function playerFor(game: Game<unknown>): ThinkingPlayer {
    const { evaluate, estimateScores } = abilitiesOf(game);
    if (!evaluate && !(goal === "score" && estimateScores)) return sampler;
    if (hasSecrets(game)) return guesser;
    if (playerCount(game) > 2) return sampler;
    return hasChance(game) ? gambler : searcher;
  }

  return {
    async choose(game, context) {
      requireGame(game);
      return playerFor(game).choose(game, context);
    },
  };
}
