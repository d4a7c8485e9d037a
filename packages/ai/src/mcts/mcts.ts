import { Random } from "@games/grid";
import { requireInteger, requireNumber, requireObject, requireOptions } from "@games/grid/internal/arguments";
import { ANYTIME_OPTIONS, finish, finishOrSettle, Meter, requireWatching } from "@games/grid/internal/budget";
import { abilitiesOf, hasChance, hasSecrets } from "../game/abilities";
import type { AnytimeOptions, Budget } from "../game/budget";
import { movesOf, requireGame, requireKey, valueFor } from "../game/contract";
import { after, type Game, type PositionKey } from "../game/game";
import { goalOf, payoffFor, type GoalOptions } from "../game/goal";
import { indexOfMove, keyOfMove } from "../game/move-key";
import { Nodes, ROOT, UNPROVEN } from "./nodes";
import { summarize, summarizeSampled, type MctsResult } from "./result";
import { SampledTree, type SamplingSettings } from "./sampled-tree";
import { Simulation, type SimulationSettings } from "./simulation";

export interface MctsOptions<Move> extends Omit<Budget, "nodes">, GoalOptions {
  /** With neither this nor `timeMs`, 10,000. The search stops early once the position is proven. */
  readonly simulations?: number;
  /** Of the random games; 0 by default. */
  readonly seed?: number | string;
  /** UCT's constant, for results that are scaled to lie from 0 to 1; 1 by default. */
  readonly exploration?: number;
  /** The tree stops growing at this size; 2^22 by default, at about 43 bytes a node plus its move. */
  readonly maxNodes?: number;
  /** Cuts each random game short after so many moves, and takes `evaluate()` there. By default they run to the end. */
  readonly playoutPlies?: number;
  /** Keeps what was learned for the next call, unless there are chance, secrets, scores or `playoutPlies`. */
  readonly tree?: MctsTree<Move>;
}

interface Memory<Move> {
  nodes: Nodes<Move>;
  game: Game<Move>;
  /** Of the root, unless the tree has been advanced since. */
  key?: PositionKey;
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
] as const;

const DEFAULT_SIMULATIONS = 10_000;
/** Visits are counted in 32 bits. */
const MAX_SIMULATIONS = 2 ** 30;
const DEFAULT_MAX_NODES = 2 ** 22;
const MOST_NODES = 2 ** 26;

/** What each `MctsTree` holds. It is kept here, since the class is public and this is not. */
const memories = new WeakMap<object, Memory<unknown>>();

/** A search tree that lasts from move to move. Tell it of every move that is played, by either side. */
export class MctsTree<Move> {
  /** Keeps what lies below this move, and drops the rest. */
  advance(move: Move): void {
    const memory = memories.get(this);
    memories.delete(this);
    if (!memory) return;
    const { nodes, game } = memory;
    const moves = nodes.children(ROOT).map((child) => nodes.moves[child]);
    const index = indexOfMove(game, moves, move);
    if (index >= 0) memories.set(this, { nodes: nodes.subtree(nodes.firstChild[ROOT] + index), game });
  }
}

/**
 * Monte Carlo tree search (UCT) that proves wins and losses. It needs no evaluation, and takes any number of players,
 * chance and scores. In a game with secrets it never peeks: it plays only in games that `resample` makes. It makes
 * 10,000 simulations by default.
 * @returns The best move, its value from -1 to 1, and the visits of every move. The game is left as it was.
 */
export function mcts<Move>(game: Game<Move>, options: MctsOptions<Move> = {}): MctsResult<Move> {
  requireOptions(options, [...MCTS_SETTINGS, "tree"]);
  return finish(simulate(game, options))();
}

/**
 * As `mcts`, in slices of a few milliseconds.
 * @throws `aborted` when the signal is, unless `bestOnAbort` asks for the best answer so far.
 */
export async function mctsAsync<Move>(
  game: Game<Move>,
  options: MctsOptions<Move> & AnytimeOptions<MctsResult<Move>> = {},
): Promise<MctsResult<Move>> {
  requireOptions(options, [...MCTS_SETTINGS, "tree", ...ANYTIME_OPTIONS]);
  const { signal, onProgress, bestOnAbort } = requireWatching(options);
  const lastReport = await finishOrSettle(simulate(game, options), {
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
): Generator<Report<Move>, Report<Move>, void> {
  requireGame(game);
  const {
    timeMs,
    clock,
    seed = 0,
    exploration = 1,
    maxNodes = DEFAULT_MAX_NODES,
    playoutPlies = Infinity,
    tree,
  } = options;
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
      value: goal === "win" ? valueFor(game, game.turn, outcome) : payoffFor(game, game.turn, outcome, goal),
      proven: true,
      moves: [],
      simulations: 0,
    });

  const settings = {
    random: new Random(seed),
    meter,
    exploration: requireNumber("exploration", exploration, 0),
    maxNodes: requireInteger("maxNodes", maxNodes, 1, MOST_NODES),
  };
  const isPlain = goal === "win" && !hasChance(game) && !hasSecrets(game) && playoutPlies === Infinity;
  return yield* isPlain
    ? simulatePlainly(game, tree, settings)
    : sample(game, { ...settings, goal, playoutPlies });
}

function* simulatePlainly<Move>(
  game: Game<Move>,
  tree: MctsTree<Move> | undefined,
  settings: SimulationSettings,
): Generator<Report<Move>, Report<Move>, void> {
  const { meter } = settings;
  const nodes = recall(game, tree);
  const simulation = new Simulation(game, nodes, settings);
  let simulations = 0;
  const report = (): MctsResult<Move> => summarize(nodes, simulations);
  for (;;) {
    meter.startSlice();
    while (nodes.proofs[ROOT] === UNPROVEN && meter.allows() && simulation.run()) simulations++;
    if (nodes.proofs[ROOT] !== UNPROVEN) noteImmediateWins(game, nodes);
    if (meter.spent || nodes.proofs[ROOT] !== UNPROVEN) return report;
    yield report;
  }
}

function* sample<Move>(
  game: Game<Move>,
  settings: SamplingSettings,
): Generator<Report<Move>, Report<Move>, void> {
  const { meter } = settings;
  const tree = new SampledTree(game, settings);
  let simulations = 0;
  const report = (): MctsResult<Move> => summarizeSampled(tree.root, simulations);
  for (;;) {
    meter.startSlice();
    while (!tree.root.proof && meter.allows() && tree.run()) simulations++;
    if (meter.spent || tree.root.proof) return report;
    yield report;
  }
}

/** The kept tree, unless it is plainly of another position. */
function recall<Move>(game: Game<Move>, tree: MctsTree<Move> | undefined): Nodes<Move> {
  if (!tree) return new Nodes();
  const keyOfGame = abilitiesOf(game).key;
  const key = keyOfGame && requireKey(keyOfGame());
  const kept = memories.get(requireObject("tree", tree)) as Memory<Move> | undefined;
  const fits = ({ nodes, key: keptKey = key }: Memory<Move>): boolean => {
    const moves = movesOf(game);
    const legalKeys = new Set(Array.from(moves, (move) => keyOfMove(game, move)));
    const isLegal = (child: number): boolean => legalKeys.has(keyOfMove(game, nodes.moves[child]));
    return (
      keptKey === key &&
      nodes.turns[ROOT] === game.turn &&
      nodes.childCount[ROOT] === moves.length &&
      nodes.children(ROOT).every(isLegal)
    );
  };
  const nodes = kept && fits(kept) ? kept.nodes : new Nodes<Move>();
  memories.set(tree, { nodes, game, key });
  return nodes;
}

/** A kept proof may be of a longer win than a move that was never tried. */
function noteImmediateWins<Move>(game: Game<Move>, nodes: Nodes<Move>): void {
  for (const child of nodes.children(ROOT)) {
    if (
      !nodes.visits[child] &&
      after(game, nodes.moves[child], () => game.outcome?.winner) === nodes.turns[ROOT]
    )
      nodes.proofs[child] = nodes.turns[ROOT];
  }
}
