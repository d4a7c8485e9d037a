import { Random } from "@games/grid";
import { requireArray, requireOptions, seedOf } from "@games/grid/internal/arguments";
import { searchAsync, type SearchOptions } from "../alpha-beta/search";
import { requireChoiceToMake } from "../game/chance";
import type { Game } from "../game/game";
import { mctsAsync, MctsTree, type MctsOptions } from "../mcts/mcts";
import type { TurnContext } from "./match";
import { withShuffledRoot, type SeedOptions } from "./simple";

/** A `Player` of any game that thinks in slices, and can be aborted. */
export interface ThinkingPlayer {
  choose<Move>(game: Game<Move>, context?: TurnContext<Move>): Promise<Move>;
}

/** The part of a turn's context that is for the search. */
function watchingOf<Move>(context: TurnContext<Move>): Omit<TurnContext<Move>, "history"> {
  const { signal, bestOnAbort, onProgress } = requireOptions(context);
  return { signal, bestOnAbort, onProgress };
}

/**
 * Plays what `search` finds. The seed picks among moves that look equally good.
 * @returns A player whose `choose` gives a promise of a move, after one second by default.
 */
export function searchPlayer(options: SearchOptions & SeedOptions = {}): ThinkingPlayer {
  const random = new Random(seedOf(options));
  const settings = { ...options };
  return {
    async choose<Move>(game: Game<Move>, context: TurnContext<Move> = {}) {
      const watching = watchingOf(context);
      requireChoiceToMake(game);
      const { move } = await searchAsync(withShuffledRoot(game, random), { ...settings, ...watching });
      return move as Move;
    },
  };
}

/**
 * Plays what `mcts` finds. Within a match, it keeps its tree from move to move.
 * @returns A player whose `choose` gives a promise of a move, after 10,000 simulations by default.
 */
export function mctsPlayer(options: Omit<MctsOptions<unknown>, "tree"> = {}): ThinkingPlayer {
  const random = new Random(seedOf(options));
  const settings = { ...options };
  let kept: { tree: MctsTree<unknown>; history: readonly unknown[] | undefined; seen: number } | undefined;
  return {
    async choose<Move>(game: Game<Move>, context: TurnContext<Move> = {}) {
      const watching = watchingOf(context);
      const { history } = context;
      if (history) requireArray("history", history);
      requireChoiceToMake(game);
      if (!history || kept?.history !== history || history.length < kept.seen) {
        kept = { tree: new MctsTree(), history, seen: 0 };
      } else {
        for (const move of history.slice(kept.seen)) kept.tree.advance(move);
      }
      kept.seen = history?.length ?? 0;
      const seed = random.int(2 ** 32);
      const { move } = await mctsAsync(game, {
        ...settings,
        seed,
        tree: kept.tree,
        ...watching,
      });
      return move as Move;
    },
  };
}
