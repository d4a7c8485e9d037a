// Finds which values each cell can hold, by playing random games. A cell with few values lets a tuple have more cells, so a
// counter beside the board should not lend its many values to the board's cells.
import type { Random } from "@games/grid";
import { CELL_VALUES } from "../../kernel/layout";
import { randomMove } from "../game/chance";
import type { Game, Outcome } from "../game/game";
import { cellsOf, type Board } from "./board";
import type { Symmetry } from "./symmetries";

/** The values that the network tells apart in a cell, in rising order. Any other counts as the next below it. */
export type Alphabet = readonly number[];

export interface Survey {
  /** By cell and value, the number of games in which it has held that. */
  readonly gamesWith: readonly Uint16Array[];
  /** Of the games that have ended. */
  readonly outcomes: readonly Outcome[];
}

const MOST_GAMES = 100;
const MOST_PLIES = 10_000;
const MOST_PLIES_A_GAME = 1000;
/** A value that was seen in this share of the cells is taken to be a piece that can stand anywhere. */
const SHARE_OF_A_PIECE = 0.25;
// Good play can count further than random play: in 2048, random games reach the value 8, and good ones 13. Such a count shows as
// many values with few gaps, whose highest is rare. It gets room to grow.
const FEWEST_VALUES_OF_A_COUNT = 6;
const LEAST_DENSITY_OF_A_COUNT = 0.5;
const SHARE_OF_GAMES_THAT_IS_RARE = 0.5;
const ROOM_TO_GROW = 7;

/** It yields after each move. It plays at least one game, and no new one once `hasTime` says no. */
export function* surveyOf(
  newGame: (seed: number) => Game<unknown>,
  board: Board,
  random: Random,
  hasTime: () => boolean,
): Generator<void, Survey, void> {
  const size = board.width * board.height;
  const gamesWith = Array.from({ length: size }, () => new Uint16Array(CELL_VALUES));
  const lastGameWith = new Int16Array(size * CELL_VALUES).fill(-1);
  const outcomes: Outcome[] = [];
  function note(game: Game<unknown>, index: number): void {
    cellsOf(game, board).forEach((value, cell) => {
      if (lastGameWith[cell * CELL_VALUES + value] !== index) gamesWith[cell][value]++;
      lastGameWith[cell * CELL_VALUES + value] = index;
    });
  }
  let plies = 0;
  for (let index = 0; index === 0 || (index < MOST_GAMES && plies < MOST_PLIES && hasTime()); index++) {
    const game = newGame(index);
    note(game, index);
    for (let ply = 0; ply < MOST_PLIES_A_GAME && !game.outcome; ply++, plies++) {
      game.play(randomMove(game, random));
      note(game, index);
      yield;
    }
    if (game.outcome) outcomes.push(game.outcome);
  }
  return { gamesWith, outcomes };
}

/** By cell. Cells that a symmetry maps onto each other get the same, since they share tables. */
export function alphabetsOf({ gamesWith }: Survey, symmetries: readonly Symmetry[]): Alphabet[] {
  const values = [...Array(CELL_VALUES).keys()];
  const games = Math.max(...gamesWith.map((counts) => Math.max(...counts)));
  const isPiece = values.map(
    (value) => gamesWith.filter((counts) => counts[value]).length >= SHARE_OF_A_PIECE * gamesWith.length,
  );
  return gamesWith.map((_, cell) => {
    const images = orbitOf(cell, symmetries);
    const gamesOf = (value: number): number => Math.max(...images.map((image) => gamesWith[image][value]));
    const seen = values.filter((value) => isPiece[value] || gamesOf(value));
    const top = seen[seen.length - 1];
    const isCount = seen.length >= FEWEST_VALUES_OF_A_COUNT && seen.length > LEAST_DENSITY_OF_A_COUNT * top;
    const mayGrow = isCount && gamesOf(top) < SHARE_OF_GAMES_THAT_IS_RARE * games;
    return mayGrow ? values.slice(0, top + ROOM_TO_GROW + 1) : seen;
  });
}

/** For each cell value, its place in the alphabet. */
export function digitsOf(alphabet: Alphabet): Uint8Array {
  const digits = new Uint8Array(CELL_VALUES);
  alphabet.forEach((value, digit) => digits.fill(digit, value));
  return digits;
}

/** All cells that the symmetries can take this one to, in any number of steps. */
function orbitOf(cell: number, symmetries: readonly Symmetry[]): number[] {
  const orbit = new Set([cell]);
  for (const member of orbit) for (const symmetry of symmetries) orbit.add(symmetry[member]);
  return [...orbit];
}
