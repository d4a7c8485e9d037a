// One game of a model against itself. Each player makes the move that the model likes best, and now and then a random one.
import { GameError, Random } from "@games/grid";
import { hasChance } from "../game/abilities";
import { drawIndex, oddsOf } from "../game/chance";
import { movesOf } from "../game/contract";
import type { Game } from "../game/game";
import { moverOf, takePayoffs } from "../game/goal";
import { cellsOf } from "./board";
import type { ValueFunction } from "./value-function";

/** How long games have been, in the players' moves. */
export interface Lengths {
  readonly usual: number;
  readonly longest: number;
  /** With chance's moves. */
  readonly usualPlies: number;
}

/** Plain data, so that it can come from a worker. A step is the position after a player's move. */
export interface Episode {
  /** The grids of all steps, one after another. */
  readonly cells: Uint8Array;
  readonly turns: number[];
  /** By step, where the move was random: what the best move would have been worth to each player. */
  readonly forgone: Map<number, number[]>;
  /** The game's last move was a player's, so the last step is the end, and needs no value. */
  readonly endsOnStep: boolean;
  /** By player. A game that was cut off is a draw, or has the scores that the model expected. */
  readonly results: number[];
  /** Null if it was cut off. */
  readonly lastCells: Uint8Array | null;
  readonly plies: number;
  /** The moves that were made or tried, as a measure of time that is the same on every run. */
  readonly work: number;
}

// These were tuned on Othello, Breakthrough, Hex and 2048.
const MOST_OPENING_MOVES = 8;
const RANDOM_MOVES_A_GAME = 3;
/** Chance varies the games by itself. */
const RANDOM_MOVES_A_GAME_OF_CHANCE = 0.3;
const MOST_RANDOM_SHARE = 0.15;
/** A game is cut off when it is this much longer than any that has ended. */
const PATIENCE = 4;
const LEAST_CUTOFF = 500;
const MOST_CUTOFF = 50_000;
/** Chance's moves count a little toward the cutoff, so that a game of nothing else ends too. */
const CHANCE_MOVES_A_STEP = 20;

/** The kernel squares its errors in 32 bits. */
const MAX_SCORE = 1e12;

/** It yields after each move. */
export function* playEpisode(
  game: Game<unknown>,
  valueFunction: ValueFunction,
  lengths: Lengths,
  seed: string,
): Generator<void, Episode, void> {
  const { design } = valueFunction;
  const random = new Random(`moves/${seed}`);
  const randomMoves = hasChance(game) ? RANDOM_MOVES_A_GAME_OF_CHANCE : RANDOM_MOVES_A_GAME;
  const randomShare = Math.min(MOST_RANDOM_SHARE, randomMoves / lengths.usual);
  const opening = random.float() * Math.min(MOST_OPENING_MOVES, lengths.usual / 2) - 1;
  const cutoff = Math.min(Math.max(LEAST_CUTOFF, PATIENCE * lengths.longest), MOST_CUTOFF);
  const grids = new GridLog(design.width * design.height);
  const turns: number[] = [];
  const forgone = new Map<number, number[]>();
  let endsOnStep = false;
  let work = 0;
  let plies = 0;
  for (; !game.outcome && turns.length < cutoff && plies < CHANCE_MOVES_A_STEP * cutoff; plies++) {
    // A game may fill the same array again while its moves are tried.
    const moves = [...movesOf(game)];
    const odds = oddsOf(game, moves);
    if (odds) {
      game.play(moves[drawIndex(odds, random)]);
      continue;
    }
    const best = valueFunction.weigh(game, moves);
    const isRandom = turns.length < opening || random.float() < randomShare;
    const index = isRandom ? random.int(moves.length) : best;
    if (index !== best) forgone.set(turns.length, Array.from(valueFunction.bestValues));
    game.play(moves[index]);
    endsOnStep = Boolean(game.outcome);
    grids.add(cellsOf(game, design));
    turns.push(endsOnStep ? 0 : moverOf(game, design.players));
    work += moves.length + 1;
    yield;
  }
  const { outcome } = game;
  const results = valueFunction.bestValues.slice();
  if (outcome) takePayoffs(game, outcome, design.goal, results);
  else if (design.goal === "win" || !turns.length) results.fill(0);
  if (results.some((score) => Math.abs(score) > MAX_SCORE))
    throw new GameError(
      "limit",
      `a model takes scores up to ±1e12, found ${results.join(", ")}; scale them down`,
    );
  const lastCells = outcome && cellsOf(game, design).slice();
  return {
    cells: grids.all,
    turns,
    forgone,
    endsOnStep,
    results: Array.from(results),
    lastCells,
    plies,
    work,
  };
}

/** Grids in one array, since an array for each would cost more than its move. */
class GridLog {
  #cells: Uint8Array;
  #length = 0;

  constructor(gridSize: number) {
    this.#cells = new Uint8Array(64 * gridSize);
  }

  get all(): Uint8Array {
    return this.#cells.subarray(0, this.#length);
  }

  add(cells: Uint8Array): void {
    if (this.#length === this.#cells.length) {
      const larger = new Uint8Array(2 * this.#length);
      larger.set(this.#cells);
      this.#cells = larger;
    }
    this.#cells.set(cells, this.#length);
    this.#length += cells.length;
  }
}
