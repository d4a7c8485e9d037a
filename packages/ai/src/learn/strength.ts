// Measures a model's strength by test games. The model plays without any search, against a baseline: the untrained search with
// a few simulations for each legal move. That is cheap, and it tells well whether a search does better with the model's values
// than with its own playouts. So it decides the model's role.
import { Random } from "@games/grid";
import { Meter } from "@games/grid/internal/budget";
import { drawIndex, oddsOf } from "../game/chance";
import { movesOf } from "../game/contract";
import type { Game } from "../game/game";
import { moverOf, payoffFor, type Goal } from "../game/goal";
import { summarize } from "../mcts/result";
import { Search } from "../mcts/search";
import { Tree } from "../mcts/tree";
import type { Role } from "./advice";
import type { ValueFunction } from "./value-function";

/** The baseline has all seats but the model's. */
export interface TestGame {
  readonly seed: string;
  /** Null where the baseline plays a game for one. */
  readonly seat: number | null;
  /** A game or a playout that takes more plies is cut off. */
  readonly maxPlies: number;
  /** The game is given up if it takes more work than this. */
  readonly maxWork: number;
}

export interface TestResult {
  /** By player, or null if the game was given up. Scores are NaN if it was cut off. */
  readonly payoffs: number[] | null;
  readonly plies: number;
  readonly work: number;
}

const SIMULATIONS_A_MOVE = 4;
/** Games for one range from a few moves to thousands. So there, the baseline gets this many plies of playouts for each move. */
const PLIES_A_MOVE_ALONE = 200;
const OPENING_MOVES = 2;
/** A ply of a playout lists the moves too, so it takes about as long as so many moves that the model tries. */
const WORK_A_PLY = 2;

// These come from matches at equal time, with models of many ages on Othello, Breakthrough, Hex, Kalah and Connect Four.
const STRENGTH_FOR_VALUES = 0.55;
const STRENGTH_FOR_PRIORS = 0.05;
/** A role is earned as if so many more games had been lost, so that a few lucky ones are not enough. */
const IMAGINED_LOSSES = 3;

/** From 0 to 1, or null before the first game. `points` has 1 for each win, 0.5 for each draw and 0 for each loss. */
export function strengthOf(points: readonly number[]): number | null {
  return points.length ? points.reduce((sum, each) => sum + each) / points.length : null;
}

export function roleOf(points: readonly number[]): Role {
  const cautious = ((strengthOf(points) ?? 0) * points.length) / (points.length + IMAGINED_LOSSES);
  if (cautious >= STRENGTH_FOR_VALUES) return "values";
  return cautious >= STRENGTH_FOR_PRIORS ? "priors" : "none";
}

/** The model's seat in each game of one test. All of them have the same opening and the same luck. */
export function seatsOfTest(players: number): (number | null)[] {
  return players > 1 ? [...Array(players).keys()] : [0, null];
}

/** What the model has earned in the games of one test, or nothing if one was given up. */
export function pointsOf(results: readonly TestResult[], players: number, goal: Goal): number[] {
  const payoffs = results.flatMap((result) => (result.payoffs ? [result.payoffs] : []));
  if (payoffs.length < seatsOfTest(players).length) return [];
  if (players > 1) {
    return payoffs.map((row, seat) => {
      const others = row.filter((_, player) => player !== seat);
      return others.reduce((sum, other) => sum + pointsFor(row[seat] - other), 0) / others.length;
    });
  }
  const [[ours], [theirs]] = payoffs;
  const haveBothSolved = goal === "win" && ours === 1 && theirs === 1;
  return [pointsFor(haveBothSolved ? results[1].plies - results[0].plies : ours - theirs)];
}

/** A lead that is NaN counts as a draw. */
function pointsFor(lead: number): number {
  return (1 + (Math.sign(lead) || 0)) / 2;
}

/** It yields after each move, and between the slices of a search. */
export function* playTestGame(
  game: Game<unknown>,
  valueFunction: ValueFunction,
  { seed, seat, maxPlies, maxWork }: TestGame,
): Generator<void, TestResult, void> {
  const { goal, players } = valueFunction.design;
  const luck = new Random(`luck/${seed}`);
  const random = new Random(`moves/${seed}`);
  let choices = 0;
  let work = 0;
  let plies = 0;
  for (; !game.outcome && plies < maxPlies; plies++) {
    if (work > maxWork) return { payoffs: null, plies, work };
    const moves = [...movesOf(game)];
    const odds = oddsOf(game, moves);
    if (odds) {
      game.play(moves[drawIndex(odds, luck)]);
      continue;
    }
    choices++;
    work += moves.length;
    if (choices <= OPENING_MOVES && players > 1) game.play(luck.pick(moves));
    else if (moverOf(game, players) === seat) game.play(moves[valueFunction.weigh(game, moves)]);
    else work += yield* playBaseline(game, { goal, random, playoutPlies: maxPlies }, players);
    yield;
  }
  const { outcome } = game;
  const ifCutOff = goal === "win" ? 0 : NaN;
  const payoffs = Array.from({ length: players }, (_, player) =>
    outcome ? payoffFor(game, player, outcome, goal) : ifCutOff,
  );
  return { payoffs, plies, work };
}

/** Makes the baseline's move, and returns the work that it took. */
function* playBaseline(
  game: Game<unknown>,
  given: { goal: Goal; random: Random; playoutPlies: number },
  players: number,
): Generator<void, number, void> {
  const tree = new Tree(game, given.goal, given.random);
  const moveCount = tree.root.moves.length;
  const pliesSoFar = (): number => tree.experience.plies;
  do {
    const meter = new Meter({ nodes: moveCount * (players > 1 ? SIMULATIONS_A_MOVE : 1) });
    const slices = new Search(game, tree, {
      ...given,
      meter,
      exploration: 1,
      maxNodes: Infinity,
      evaluator: undefined,
    }).slices();
    while (!slices.next().done) yield;
  } while (
    players === 1 &&
    !tree.root.proof &&
    pliesSoFar() + tree.root.visits < PLIES_A_MOVE_ALONE * moveCount
  );
  game.play(summarize(tree.root, 0).move);
  return WORK_A_PLY * pliesSoFar();
}
