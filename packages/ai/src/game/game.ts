import type { GridData, Random } from "@games/grid";

export interface Outcome {
  /** Null for a draw, and where `winners` share the win. */
  readonly winner: number | null;
  /** The players who share a win, as a team does. Each has won, and the others have lost. A win that all share is a draw. */
  readonly winners?: readonly number[];
  /** By player; more is better. They are what a search with the goal "score" is after. */
  readonly scores?: readonly number[];
}

export type PositionKey = number | string | bigint;

/** A turn-based game. Any object of this shape works. It holds no random generator: a roll or a deal is a move. */
export interface Game<Move> {
  /** Never empty before the end: a pass is a move. */
  moves(): readonly Move[];
  play(move: Move): void;
  undo(): void;
  /** Who moves, from 0. It need not alternate. Where chance moves next, it names the player that values are for. */
  readonly turn: number;
  readonly outcome: Outcome | null;

  /** The number of players; 2 if absent. */
  readonly players?: number;
  /** The board, for `learn`. It must keep its size. */
  readonly grid?: GridData;
  /** Equal only for positions that are the same, side to move included, and whether chance moves next. */
  key?(): PositionKey;
  /** Equal for the same move, also in another position. Moves that are plain data need none. */
  moveKey?(move: Move): PositionKey;
  /** How good the position is for the side to move, within ±100,000,000. */
  evaluate?(): number;
  /** With the goal "score", the final score that each player can expect. It then stands in for `evaluate`. */
  estimateScores?(): readonly number[];
  /** For `solvePuzzle`: how many moves are still needed, at least. Infinity if the puzzle can no longer be solved. */
  distance?(): number;
  /** Moves of higher priority are searched first. */
  priority?(move: Move): number;
  /** The outcome of one random game from here. It leaves the position as it was. */
  playout?(random: Random): Outcome;

  /** Where chance moves next, the probability of each of `moves()`. Otherwise null. */
  chanceOdds?(): readonly number[] | null;
  /** In a game with secrets: all that the side to move knows, its own past moves included. */
  informationKey?(): PositionKey;
  /** In a game with secrets: a new game that the side to move cannot tell from this one, drawn as it would expect. */
  resample?(random: Random): Game<Move>;
}

/** Looks at the position after a move, and takes the move back whatever happens. */
export function after<Move, Result>(game: Game<Move>, move: Move, look: () => Result): Result {
  game.play(move);
  try {
    return look();
  } finally {
    game.undo();
  }
}

/** Play that goes on longer than this is taken to be endless. */
export const MAX_PLIES = 10_000;
