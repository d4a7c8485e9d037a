import { Random } from "@games/grid";
import { searchAsync, type SearchOptions } from "../alpha-beta/search";
import { requireUnfinished, type Game } from "../game";
import { mctsAsync, MctsTree, type MctsOptions } from "../mcts/mcts";
import type { TurnContext } from "./match";
import { withShuffledRoot, type SeedOptions } from "./simple";

/** A `Player` of any game that thinks in slices, and can be aborted. */
export interface ThinkingPlayer {
  choose<Move>(game: Game<Move>, context?: TurnContext<Move>): Promise<Move>;
}

/** Plays what `search` finds. The seed picks among moves that look equally good. */
export function searchPlayer({ seed = 0, ...options }: SearchOptions & SeedOptions = {}): ThinkingPlayer {
  const random = new Random(seed);
  return {
    async choose<Move>(game: Game<Move>, { signal }: TurnContext<Move> = {}) {
      requireUnfinished(game);
      return (await searchAsync(withShuffledRoot(game, random), { ...options, signal })).move as Move;
    },
  };
}

/** Plays what `mcts` finds. Within a match, it keeps its tree from move to move. */
export function mctsPlayer({
  seed = 0,
  ...options
}: Omit<MctsOptions<unknown>, "tree"> = {}): ThinkingPlayer {
  const random = new Random(seed);
  let kept: { tree: MctsTree<unknown>; history: readonly unknown[] | undefined; seen: number } | undefined;
  return {
    async choose<Move>(game: Game<Move>, { history, signal }: TurnContext<Move> = {}) {
      requireUnfinished(game);
      if (!history || kept?.history !== history || history.length < kept.seen) {
        kept = { tree: new MctsTree(), history, seen: 0 };
      } else {
        for (const move of history.slice(kept.seen)) kept.tree.advance(move);
      }
      kept.seen = history?.length ?? 0;
      return (await mctsAsync(game, { ...options, seed: random.int(2 ** 32), tree: kept.tree, signal }))
        .move as Move;
    },
  };
}
