import { GameError, Random } from "@games/grid";
import { requireInteger, requireNumber, requireOptions } from "@games/grid/internal/arguments";
import { ANYTIME_OPTIONS, finish, finishOrSettle, Meter, requireWatching } from "@games/grid/internal/budget";
import { hasSecrets } from "../game/abilities";
import type { AnytimeOptions, Budget } from "../game/budget";
import { isChanceNext } from "../game/chance";
import { requireGame } from "../game/contract";
import type { Game } from "../game/game";
import { goalOf, payoffFor, type GoalOptions } from "../game/goal";
import { requireEvaluator, type Evaluator } from "./evaluator";
import { recall, type MctsTree } from "./memory";
import { summarize, type MctsResult } from "./result";
import { Search } from "./search";

export interface MctsOptions<Move, Board = Game<Move>> extends Omit<Budget, "nodes">, GoalOptions {
  /** With neither this nor `timeMs`, 10,000. The search stops early once the position is proven. */
  readonly simulations?: number;
  /** Of the random games; 0 by default. */
  readonly seed?: number | string;
  /** How widely the search looks at moves that do not seem best, as a factor; 1 by default. */
  readonly exploration?: number;
  /** The tree stops growing at this size; 2^22 by default. Each move counts 1 and each position 6 more, at about 60 bytes. */
  readonly maxNodes?: number;
  /** Cuts each random game short after so many moves, and takes `evaluate()` there. By default they run to the end. */
  readonly playoutPlies?: number;
  /** Gives the values of positions in place of random games, or says which moves to try first, or both. */
  readonly evaluator?: Evaluator<Move, Board>;
  /** Keeps what was learned for the next call. Another evaluator needs a new one. */
  readonly tree?: MctsTree<Move>;
}

/** All but `tree`, which a player keeps for itself. */
export const MCTS_SETTINGS = [
  "timeMs",
  "clock",
  "goal",
  "simulations",
  "seed",
  "exploration",
  "maxNodes",
  "playoutPlies",
  "evaluator",
] as const;

const DEFAULT_SIMULATIONS = 10_000;
/** Visits are counted in 32 bits. */
const MAX_SIMULATIONS = 2 ** 30;
const DEFAULT_MAX_NODES = 2 ** 22;
const MOST_NODES = 2 ** 26;

/**
 * Monte Carlo tree search that learns which moves work, and proves wins and losses. It needs no evaluation, and takes any number of players,
 * chance and scores. In a game with secrets it never peeks: it plays only in games that `resample` makes. It makes
 * 10,000 simulations by default.
 * @returns The best move, its value from -1 to 1, and the visits of every move. The game is left as it was.
 */
export function mcts<Move, Board extends Game<Move> = Game<Move>>(
  game: Board & Game<Move>,
  options: MctsOptions<Move, Board> = {},
): MctsResult<Move> {
  requireOptions(options, [...MCTS_SETTINGS, "tree"]);
  return finish(simulate(game, options as MctsOptions<Move>, false))();
}

/**
 * As `mcts`, in slices of a few milliseconds.
 * @throws `aborted` when the signal is, unless `bestOnAbort` asks for the best answer so far.
 */
export async function mctsAsync<Move, Board extends Game<Move> = Game<Move>>(
  game: Board & Game<Move>,
  options: MctsOptions<Move, Board> & AnytimeOptions<MctsResult<Move>> = {},
): Promise<MctsResult<Move>> {
  requireOptions(options, [...MCTS_SETTINGS, "tree", ...ANYTIME_OPTIONS]);
  const { signal, onProgress, bestOnAbort } = requireWatching(options);
  const lastReport = await finishOrSettle(simulate(game, options as MctsOptions<Move>, true), {
    signal,
    bestOnAbort,
    onProgress: (report) => onProgress?.(report()),
  });
  return lastReport();
}

/** Summing the tree up takes time, so it is done only if somebody asks. */
type Report<Move> = () => MctsResult<Move>;

function* simulate<Move>(
  game: Game<Move>,
  options: MctsOptions<Move>,
  canWait: boolean,
): Generator<Report<Move> | Promise<void>, Report<Move>, void> {
  requireGame(game);
  const {
    timeMs,
    clock,
    seed = 0,
    exploration = 1,
    maxNodes = DEFAULT_MAX_NODES,
    playoutPlies = Infinity,
    evaluator,
  } = options;
  requireEvaluator(evaluator);
  const goal = goalOf(options);
  if (playoutPlies !== Infinity) requireInteger("playoutPlies", playoutPlies, 0);
  const wanted = requireNumber(
    "simulations",
    options.simulations ?? (timeMs === undefined ? DEFAULT_SIMULATIONS : Infinity),
    0,
  );
  const meter = new Meter({ timeMs, clock, nodes: Math.min(wanted, MAX_SIMULATIONS) });
  const { outcome } = game;
  if (outcome)
    return () => ({
      move: null,
      value: payoffFor(game, game.turn, outcome, goal),
      proven: true,
      moves: [],
      simulations: 0,
    });

  if (hasSecrets(game) && isChanceNext(game))
    throw new GameError(
      "unsupported",
      "chance moves next, and its odds may tell secrets; playChance makes its moves",
    );

  const settings = {
    random: new Random(seed),
    exploration: requireNumber("exploration", exploration, 0),
    maxNodes: requireInteger("maxNodes", maxNodes, 1, MOST_NODES),
    meter,
    goal,
    playoutPlies,
    evaluator,
  };
  const tree = recall(game, options.tree, settings);
  const search = new Search(game, tree, settings);
  const report = (): MctsResult<Move> => summarize(tree.root, search.simulations);
  for (const answer of search.slices()) {
    if (answer && !canWait)
      throw new GameError(
        "invalid-argument",
        "mcts cannot wait for an evaluator's promise; use mctsAsync or mctsPlayer",
      );
    yield report;
    if (answer) yield answer;
  }
  return report;
}
