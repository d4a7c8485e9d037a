// Measures a model's strength. The model plays without any search, against the untrained search with a few simulations for
// each legal move: the yardstick. That is cheap, and it tells well whether a search does better with the model's values than
// with its own playouts. So it decides the model's role.
import { Random } from "@games/grid";
import { Meter } from "@games/grid/internal/budget";
import { hasChance } from "../game/abilities";
import { drawIndex, oddsOf } from "../game/chance";
import { movesOf } from "../game/contract";
import { MAX_PLIES, type Game } from "../game/game";
import { moverOf, pointsAgainst, takePayoffs } from "../game/goal";
import { summarize } from "../mcts/result";
import { Search } from "../mcts/search";
import { Tree } from "../mcts/tree";
import type { Role } from "./advice";
import type { Judge } from "./judge";

/** One game of an exam. The yardstick has all seats but the model's. */
export interface Paper {
  readonly seed: string;
  /** Null where the yardstick plays a game for one. */
  readonly seat: number | null;
  /** The game is given up if it takes more work than this. */
  readonly maxWork: number;
}

export interface Answer {
  /** By player, or null if the game was given up. */
  readonly payoffs: number[] | null;
  readonly work: number;
}

/** Plain data, which is saved with a model. */
export interface Marks {
  /** Of the model's latest games: 1 for a win, and 0.5 for a draw. */
  points: number[];
  /** In a game for one, what the yardstick has scored. Each game of the model is compared with all of those. */
  readonly yardstick: number[];
  sittings: number;
}

const SIMULATIONS_A_MOVE = 4;
/** A game of chance for one, such as 2048, is long, and playouts tell little in it. */
const SIMULATIONS_A_MOVE_AGAINST_CHANCE = 1;
const OPENING_MOVES = 2;
/** A ply of a playout lists the moves too, so it takes about as long as so many moves that the model tries. */
const WORK_A_PLY = 2;
export const KEPT_POINTS = 32;
/** In a game for one, the yardstick's games are by far the slower, so it plays in only one of so many sittings. */
const SITTINGS_A_YARDSTICK = 16;
const MOST_YARDSTICKS = 32;

// From matches at equal time, with models of many ages on Othello, Breakthrough, Hex, Kalah and Connect Four.
const STRENGTH_FOR_VALUES = 0.55;
const STRENGTH_FOR_PRIORS = 0.05;
/** A role is earned as if so many games more had been lost, so that a few lucky ones do not do it. */
const DOUBTFUL_GAMES = 3;

/** From 0 to 1, or null before the first game. */
export function strengthOf({ points }: Marks): number | null {
  return points.length ? points.reduce((sum, each) => sum + each) / points.length : null;
}

export function roleOf(marks: Marks): Role {
  const games = marks.points.length;
  const proven = ((strengthOf(marks) ?? 0) * games) / (games + DOUBTFUL_GAMES);
  if (proven >= STRENGTH_FOR_VALUES) return "values";
  return proven >= STRENGTH_FOR_PRIORS ? "priors" : "none";
}

/** The model's seat in each game of the next sitting. */
export function seatsOfSitting({ sittings, yardstick }: Marks, players: number): (number | null)[] {
  if (players > 1) return [...Array(players).keys()];
  const isYardstickDue =
    yardstick.length <= sittings / SITTINGS_A_YARDSTICK && yardstick.length < MOST_YARDSTICKS;
  return isYardstickDue ? [null, 0] : [0];
}

export function mark(marks: Marks, seat: number | null, payoffs: readonly number[], players: number): void {
  if (seat === null) {
    marks.yardstick.push(payoffs[0]);
    return;
  }
  const others = players > 1 ? payoffs.filter((_, player) => player !== seat) : marks.yardstick;
  const points = others.reduce((sum, other) => sum + pointsAgainst(payoffs[seat], other), 0) / others.length;
  marks.points = [...marks.points, points].slice(-KEPT_POINTS);
}

/** It yields after each move, and between the slices of a search. */
export function* sit(
  game: Game<unknown>,
  judge: Judge,
  { seed, seat, maxWork }: Paper,
): Generator<void, Answer> {
  const { goal, players } = judge.design;
  const luck = new Random(`luck/${seed}`);
  const random = new Random(seed);
  let choices = 0;
  let work = 0;
  for (let ply = 0; !game.outcome && ply < MAX_PLIES; ply++) {
    if (work > maxWork) return { payoffs: null, work };
    const moves = [...movesOf(game)];
    const odds = oddsOf(game, moves);
    if (odds) {
      game.play(moves[drawIndex(odds, luck)]);
      continue;
    }
    choices++;
    work += moves.length;
    if (choices <= OPENING_MOVES) game.play(luck.pick(moves));
    else if (moverOf(game, players) === seat) game.play(moves[judge.weigh(game, moves)]);
    else work += yield* playYardstick(game, judge, random);
    yield;
  }
  // A game that does not end is a draw. In one for a score, the model's last estimate is all there is to go by.
  const payoffs = goal === "win" ? new Float64Array(judge.values.length) : judge.bestValues.slice();
  if (game.outcome) takePayoffs(game, game.outcome, goal, payoffs);
  return { payoffs: Array.from(payoffs), work };
}

/** Makes the yardstick's move, and returns the work that it took. */
function* playYardstick(
  game: Game<unknown>,
  { design: { goal, players } }: Judge,
  random: Random,
): Generator<void, number> {
  const tree = new Tree(game, goal, random);
  const aMove = players === 1 && hasChance(game) ? SIMULATIONS_A_MOVE_AGAINST_CHANCE : SIMULATIONS_A_MOVE;
  const meter = new Meter({ nodes: aMove * tree.root.moves.length });
  const settings = {
    goal,
    random,
    meter,
    exploration: 1,
    maxNodes: Infinity,
    playoutPlies: Infinity,
    evaluator: undefined,
  };
  const slices = new Search(game, tree, settings).slices();
  while (!slices.next().done) yield;
  game.play(summarize(tree.root, 0).move);
  return WORK_A_PLY * tree.experience.start;
}
