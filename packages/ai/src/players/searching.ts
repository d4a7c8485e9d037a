import { Random } from "@games/grid";
import { requireOptions } from "@games/grid/internal/arguments";
import { beginTurn } from "@games/grid/internal/budget";
import { SEARCH_OPTIONS, searchAsync, type SearchOptions } from "../alpha-beta/search";
import { hasSecrets } from "../game/abilities";
import { requireChoiceToMake } from "../game/chance";
import type { Game } from "../game/game";
import { requireEvaluator } from "../mcts/evaluator";
import { MCTS_SETTINGS, mctsAsync, type MctsOptions } from "../mcts/mcts";
import { MctsTree } from "../mcts/memory";
import type { MctsResult } from "../mcts/result";
import type { ThinkingPlayer, TurnContext } from "./player";
import { withShuffledRoot, type SeedOptions } from "./simple";

/**
 * Plays what `search` finds. The seed picks among moves that look equally good.
 * @returns A player whose `choose` gives a promise of a move, after one second by default.
 */
export function searchPlayer(options: SearchOptions & SeedOptions = {}): ThinkingPlayer {
  return searcherWith(requireOptions(options, [...SEARCH_OPTIONS, "seed"]), () => ({}));
}

/** `budgetFor` adds options that depend on the position. */
export function searcherWith(
  { seed = 0, ...settings }: SearchOptions & SeedOptions,
  budgetFor: (game: Game<unknown>) => SearchOptions,
): ThinkingPlayer {
  const random = new Random(seed);
  return {
    async choose<Move>(game: Game<Move>, context: TurnContext<Move> = {}) {
      const watching = beginTurn(context);
      requireChoiceToMake(game);
      const { move } = await searchAsync(withShuffledRoot(game, random), {
        ...settings,
        ...budgetFor(game),
        ...watching,
      });
      return move as Move;
    },
  };
}

/**
 * Plays what `mcts` finds. Within a match, it keeps its tree from move to move.
 * @returns A player whose `choose` gives a promise of a move, after 10,000 simulations by default.
 */
export function mctsPlayer<Board = unknown>(
  options: Omit<MctsOptions<unknown, Board>, "tree"> = {},
): ThinkingPlayer<Board> {
  requireEvaluator(requireOptions(options, MCTS_SETTINGS).evaluator);
  const think = thinker(options as MctsOptions<unknown>, () => ({}));
  return {
    choose: async <Move>(game: Game<Move>, context: TurnContext<Move> = {}) =>
      (await think(game, context)).move as Move,
  };
}

/** `mcts` for one player's turns, with a tree that follows the match. `budgetFor` adds options that depend on the position. */
export function thinker(
  { seed = 0, ...settings }: Omit<MctsOptions<unknown>, "tree">,
  budgetFor: (game: Game<unknown>) => Pick<MctsOptions<unknown>, "simulations">,
): <Move>(game: Game<Move>, context: TurnContext<Move>) => Promise<MctsResult<Move>> {
  const random = new Random(seed);
  let tree = new MctsTree<unknown>();
  let followed: readonly unknown[] | undefined;
  let seen = 0;
  return async <Move>(game: Game<Move>, context: TurnContext<Move>) => {
    const watching = beginTurn(context);
    const { history } = context;
    requireChoiceToMake(game);
    const isSameMatch = history !== undefined && history === followed && history.length >= seen;
    // With secrets there is no history, and the tree finds the position by what the player knows.
    if (isSameMatch) for (const move of history.slice(seen)) tree.advance(move);
    else if (!hasSecrets(game)) tree = new MctsTree();
    followed = history;
    seen = history?.length ?? 0;
    const options = { ...settings, ...budgetFor(game), seed: random.int(2 ** 32), tree, ...watching };
    return mctsAsync(game, options as MctsOptions<Move>);
  };
}
