import { LEVELS } from "@games/ai";

/** contestants.ts makes each. The names stand apart, so that the command can list them without loading any player. */
export const PLAYER_NAMES = [...LEVELS, "random", "blocking", "perfect", "search", "mcts", "gomoku"] as const;
