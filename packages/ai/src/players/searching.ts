import { Random } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { beginTurn } from "@games/grid/internal/budget";
import { SEARCH_OPTIONS, searchAsync, type SearchOptions } from "../alpha-beta/search";
import { requireChoiceToMake } from "../game/chance";
import type { Game } from "../game/game";
import { MCTS_SETTINGS, mctsAsync, MctsTree, type MctsOptions } from "../mcts/mcts";
import type { ThinkingPlayer, TurnContext } from "./player";
import { withShuffledRoot, type SeedOptions } from "./simple";

/**
 * Plays what `search` finds. The seed picks among moves that look equally good.
 * @returns A player whose `choose` gives a promise of a move, after one second by default.
 */
export function searchPlayer(options: SearchOptions & SeedOptions = {}): ThinkingPlayer {
  const { seed = 0, ...settings } = requireOptions(options, [...SEARCH_OPTIONS, "seed"]);
  const random = new Random(seed);
  return {
    async choose<Move>(game: Game<Move>, context: TurnContext<Move> = {}) {
      const watching = beginTurn(context);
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
  const { seed = 0, ...settings } = requireOptions(options, MCTS_SETTINGS);
  const random = new Random(seed);
  let kept: { tree: MctsTree<unknown>; history: readonly unknown[] | undefined; seen: number } | undefined;
  return {
    async choose<Move>(game: Game<Move>, context: TurnContext<Move> = {}) {
      const watching = beginTurn(context);
      const { history } = context;
      requireChoiceToMake(game);
      if (!history || kept?.history !== history || history.length < kept.seen) {
        kept = { tree: new MctsTree(), history, seen: 0 };
      } else {
        for (const move of history.slice(kept.seen)) kept.tree.advance(move);
      }
      kept.seen = history?.length ?? 0;
      const { move } = await mctsAsync(game, {
        ...settings,
        seed: random.int(2 ** 32),
        tree: kept.tree,
        ...watching,
      });
      return move as Move;
    },
  };
}
