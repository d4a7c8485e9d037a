import type { InstantPlayerOf } from "@games/ai";
import { wrongArgument } from "@games/grid/internal/arguments";
import type { Blocks } from "../../falling/blocks";
import type { BlocksInput } from "../../rules/inputs";

/**
 * A `Player` of falling blocks that can answer at once. It sees what a person sees, and answers with the inputs that a person could tap to lock the falling piece. They may
 * begin with `hold`. It is given the real game, so it must try things on a `clone()`.
 */
export interface BlocksPlayer {
  choose(game: Blocks): readonly BlocksInput[];
}

/** Each of our own bots. */
export type BlocksBot = InstantPlayerOf<readonly BlocksInput[], Blocks>;

export function requirePlayer(player: { choose: unknown }): void {
  if (typeof player?.choose !== "function") throw wrongArgument("player", "an object with choose()", player);
}
