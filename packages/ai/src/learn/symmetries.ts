// Finds the board's symmetries by playing mirrored games. One game is played at random, and a second must be able to answer
// each move with its mirror image, up to the same end. A wrong guess would only weaken the model, since moves come from the rules.
import type { Random } from "@games/grid";
import { oddsOf, randomMove } from "../game/chance";
import { movesOf } from "../game/contract";
import { after, type Game } from "../game/game";
import { toJson } from "../game/json";
import { cellsOf, type Board } from "./board";

/** For each cell, the cell that it goes to. */
export type Symmetry = readonly number[];

const MIRRORED_GAMES = 24;
/** On a large board, fewer games are played: a symmetry counts as confirmed after so many moves were tried. */
const ENOUGH_TRIES = 40_000;
const MOST_PLIES = 1000;

/**
 * The identity comes first. `newGame` must give the same game on each call. It yields after each move, and gives those that it
 * has confirmed so far once `hasTime` says no.
 */
export function* findSymmetries(
  newGame: () => Game<unknown>,
  board: Board,
  random: Random,
  hasTime: () => boolean,
): Generator<void, Symmetry[], void> {
  const [identity, ...candidates] = turnsAndFlips(board);
  let mirrors = candidates.map((symmetry) => new Mirror(board, symmetry, hasTime));
  for (let round = 0; round < MIRRORED_GAMES; round++) {
    const survivors: Mirror[] = [];
    for (const mirror of mirrors)
      if (mirror.tries >= ENOUGH_TRIES || (yield* mirror.play(newGame(), newGame(), random)))
        survivors.push(mirror);
    // A game that was cut short shows nothing either way.
    if (!hasTime()) return round ? [identity, ...mirrors.map(({ symmetry }) => symmetry)] : [identity];
    mirrors = survivors;
  }
  return [identity, ...mirrors.map(({ symmetry }) => symmetry)];
}

/** The eight ways to lay a square onto itself, or the four for any other rectangle. */
function turnsAndFlips({ width, height }: Board): Symmetry[] {
  const cells = [...Array(width * height).keys()];
  const across = (cell: number): number => cell + width - 1 - 2 * (cell % width);
  const halfTurn = (cell: number): number => cells.length - 1 - cell;
  const transposed = (cell: number): number => (cell % width) * width + Math.floor(cell / width);
  const flips = [cells, cells.map(across), cells.map(halfTurn), cells.map(across).map(halfTurn)];
  const all = width === height ? [...flips, ...flips.map((flip) => flip.map(transposed))] : flips;
  // On a single row, some of them are the same.
  return [...new Map(all.map((symmetry) => [symmetry.join(), symmetry])).values()];
}

class Mirror {
  tries = 0;
  readonly symmetry: Symmetry;
  readonly #board: Board;
  readonly #hasTime: () => boolean;

  constructor(board: Board, symmetry: Symmetry, hasTime: () => boolean) {
    this.#board = board;
    this.symmetry = symmetry;
    this.#hasTime = hasTime;
  }

  /** Whether `image` can follow a random game to its end. */
  *play(game: Game<unknown>, image: Game<unknown>, random: Random): Generator<void, boolean, void> {
    if (!this.#shows(game, image)) return false;
    for (let ply = 0; ply < MOST_PLIES && !game.outcome && this.#hasTime(); ply++) {
      const answers = [...movesOf(image)];
      if (choicesIn(game) !== choicesIn(image)) return false;
      const move = randomMove(game, random);
      game.play(move);
      // A move that the grid does not show, such as a roll, is its own image. So that one is tried first.
      const tried = answers.includes(move) ? [move, ...answers] : answers;
      const index = tried.findIndex((answer) => after(image, answer, () => this.#shows(game, image)));
      if (index < 0) return false;
      image.play(tried[index]);
      yield;
    }
    return true;
  }

  #shows(game: Game<unknown>, image: Game<unknown>): boolean {
    this.tries++;
    const cells = cellsOf(game, this.#board);
    const mirrored = cellsOf(image, this.#board);
    if (!this.symmetry.every((to, from) => mirrored[to] === cells[from])) return false;
    return game.outcome || image.outcome ? resultOf(game) === resultOf(image) : game.turn === image.turn;
  }
}

/** The number of moves, or where chance moves, their odds in order. */
function choicesIn(game: Game<unknown>): string {
  const moves = movesOf(game);
  const odds = oddsOf(game, moves);
  return odds ? `odds ${Float64Array.from(odds).sort().join()}` : String(moves.length);
}

/** An outcome may hold more, such as a winning line, which a mirror changes. */
function resultOf({ outcome }: Game<unknown>): string {
  return toJson(outcome && [outcome.winner, outcome.winners, outcome.scores]);
}
