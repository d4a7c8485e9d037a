import type { InstantPlayerOf, Thought } from "@games/ai";
import { wrongArgument } from "@games/grid/internal/arguments";
import { instantPlayer, type Watching } from "@games/grid/internal/budget";
import type { Blocks } from "../../falling/blocks";
import type { BlocksInput } from "../../rules/inputs";
import { inputsFor, type Plan, type Situation } from "./situation";

/**
 * A `Player` of falling blocks that can answer at once. It sees what a person sees, and answers with the inputs that a person could tap to lock the falling piece. They may
 * begin with `hold`. It is given the real game, so it must try things on a `clone()`.
 */
export interface BlocksPlayer {
  choose(game: Blocks): readonly BlocksInput[];
}

/** Each of our own bots. */
export type BlocksBot = InstantPlayerOf<readonly BlocksInput[], Blocks>;

/** A bot that looks at the game, and finds the best plan for what it sees: at once, or in slices with its best so far. */
export function planningBot<Seen extends Situation>(
  look: (game: Blocks) => Seen | null,
  plans: (seen: Seen) => Iterable<Plan>,
  inSlices: (seen: Seen, watching: Watching<Plan>) => Promise<Plan | undefined>,
): BlocksBot {
  function atOnce(game: Blocks): BlocksInput[] {
    const seen = look(game);
    if (!seen) return [];
    const [best] = plans(seen);
    return inputsFor(best, seen.rules);
  }
  return instantPlayer(atOnce, async (game, watching: Watching<Thought<BlocksInput[]>>) => {
    const seen = look(game);
    if (!seen) return [];
    const onProgress = (plan: Plan): void => watching.onProgress?.({ move: inputsFor(plan, seen.rules) });
    return inputsFor(await inSlices(seen, { ...watching, onProgress }), seen.rules);
  });
}

export function requirePlayer(player: { choose: unknown }): void {
  if (typeof player?.choose !== "function") throw wrongArgument("player", "an object with choose()", player);
}
