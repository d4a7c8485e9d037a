import { GameError } from "@games/grid";
import { requireChoice, requireOptions } from "@games/grid/internal/arguments";
import { abilitiesOf, hasChance, hasSecrets, playerCount } from "../game/abilities";
import { isChanceNext } from "../game/chance";
import { movesOf, requireGame, valueFor } from "../game/contract";
import { after, type Game } from "../game/game";
import { goalOf, type GoalOptions } from "../game/goal";
import { solvePuzzleAsync } from "../graph/puzzle";
import type { MctsOptions } from "../mcts/mcts";
import { LEVELS, type Level } from "./level-names";
import type { ThinkingPlayer, TurnContext } from "./player";
import { searcherWith, thinker } from "./searching";
import { randomPlayer, winIfYouCanPlayer, type SeedOptions } from "./simple";

/** A number of simulations: so many for each legal move, and at least `least`. */
export interface Effort {
  readonly least: number;
  readonly aMove: number;
}

/** Each level has five to fifteen times the work of the one below, which is enough to beat it on small and large boards. */
export const EFFORT = {
  easy: { least: 30, aMove: 1 },
  medium: { least: 200, aMove: 6 },
  hard: { least: 2000, aMove: 40 },
  expert: { least: 30_000, aMove: 300 },
};

/** For a game with an evaluation. Two plies see a threat. The nodes are for `USUAL_MOVES`, and grow with the square of more. */
const SEARCH_EFFORT = {
  easy: { depth: 2, nodes: 1000 },
  medium: { depth: 3, nodes: 5000 },
  hard: { depth: 5, nodes: 30_000 },
  expert: { depth: 64, nodes: 150_000 },
};
/** A puzzle's search gets this many times the level's nodes. It comes first, since the other searches may never get nearer a solution. */
const PUZZLE_FACTOR = 10;
const USUAL_MOVES = 30;
const MOST_GROWTH = 64;

/**
 * An opponent for any game: `search` if it has an evaluation, no secrets and at most two players, else `mcts`. In a puzzle it
 * first looks for a shortest solution. Levels
 * are budgets of work and not of time, so each is as strong on a phone as on a server. They grow with the number of moves.
 * @returns A player whose `choose` gives a promise of a move. Its seed is 0 by default, and its goal is to win.
 */
export function levelPlayer(level: Level, options: SeedOptions & GoalOptions = {}): ThinkingPlayer {
  const { seed = 0 } = requireOptions(options, ["seed", "goal"]);
  const goal = goalOf(options);
  const chosen = requireChoice("level", level, LEVELS);
  if (chosen === "beginner") {
    const player = goal === "win" ? winIfYouCanPlayer({ seed }) : randomPlayer({ seed });
    return { choose: async (game, context = {}) => player.choose(game, context) };
  }
  const { depth, nodes } = SEARCH_EFFORT[chosen];
  const searcher = searcherWith({ seed, goal }, (game) => {
    const growth = (movesOf(game).length / USUAL_MOVES) ** 2;
    return {
      // Chance's moves count as plies, and mostly come between the players'.
      depth: hasChance(game) ? 2 * depth - 2 : depth,
      nodes: nodes * Math.min(Math.max(1, growth), MOST_GROWTH),
    };
  });
  const sampler = carefulPlayer(EFFORT[chosen], { seed, goal });
  const guesser = carefulPlayer(EFFORT[chosen], { seed, goal, playoutPlies: 0 });

  function playerFor(game: Game<unknown>): ThinkingPlayer {
    const { evaluate, estimateScores } = abilitiesOf(game);
    if (!evaluate && !(goal === "score" && estimateScores)) return sampler;
    if (hasSecrets(game)) return guesser;
    return playerCount(game) > 2 ? sampler : searcher;
  }

  return {
    async choose(game, context) {
      requireGame(game);
      const line =
        goal === "win" && isPuzzle(game) ? await shortestLine(game, PUZZLE_FACTOR * nodes, context) : null;
      return line?.length ? line[0] : playerFor(game).choose(game, context);
    },
  };
}

function isPuzzle(game: Game<unknown>): boolean {
  return playerCount(game) === 1 && !hasChance(game) && !hasSecrets(game);
}

/** Null if there is none, or if it is not found within the nodes, or before an abort. The other searches then answer. */
async function shortestLine<Move>(
  game: Game<Move>,
  nodes: number,
  context?: TurnContext<Move>,
): Promise<readonly Move[] | null> {
  try {
    const onProgress = (progress: { nodes: number }): void =>
      context?.onProgress?.({ move: null, ...progress });
    const { line } = await solvePuzzleAsync(game, { nodes, signal: context?.signal, onProgress });
    return line;
  } catch (error) {
    if (error instanceof GameError && ["budget", "aborted", "endless"].includes(error.code)) return null;
    throw error;
  }
}

/** Plays by `mcts`, but makes no move that lets the next player win at once, if it has another. Few simulations can miss that. */
export function carefulPlayer(
  { least, aMove }: Effort,
  options: Omit<MctsOptions<unknown>, "tree">,
): ThinkingPlayer {
  const think = thinker(options, (game) => ({ simulations: Math.max(least, aMove * movesOf(game).length) }));
  return {
    async choose<Move>(game: Game<Move>, context: TurnContext<Move> = {}) {
      const { moves } = await think(game, context);
      const mayLook = options.goal === "win" && !hasSecrets(game);
      const safe = mayLook ? moves.find(({ move }) => !losesAtOnce(game, move)) : undefined;
      return (safe ?? moves[0]).move;
    },
  };
}

function losesAtOnce<Move>(game: Game<Move>, move: Move): boolean {
  const mover = game.turn;
  const hasLost = (): boolean => Boolean(game.outcome && valueFor(game, mover, game.outcome) < 0);
  return after(game, move, () => {
    if (game.outcome) return hasLost();
    if (game.turn === mover || isChanceNext(game)) return false;
    const { turn } = game;
    const beatsMover = (): boolean =>
      hasLost() && Boolean(game.outcome && valueFor(game, turn, game.outcome) > 0);
    return [...movesOf(game)].some((reply) => after(game, reply, beatsMover));
  });
}
