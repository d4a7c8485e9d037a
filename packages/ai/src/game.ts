import { GameError, type Random } from "@games/grid";
import { describe } from "@games/grid/internal";

export interface Outcome {
  /** Null for a draw. */
  readonly winner: number | null;
  /** By player; more is better. Beam search maximizes the first. */
  readonly scores?: readonly number[];
}

export type PositionKey = number | string | bigint;

/** A turn-based game without chance or hidden information. Any object of this shape works. */
export interface Game<Move> {
  /** Never empty before the end: a pass is a move. */
  moves(): readonly Move[];
  play(move: Move): void;
  undo(): void;
  /** Who moves, from 0. It need not alternate. */
  readonly turn: number;
  readonly outcome: Outcome | null;

  /** The number of players; 2 if absent. */
  readonly players?: number;
  /** Equal only for positions that are the same, side to move included. */
  key?(): PositionKey;
  /** How good the position is for the side to move, within ±100,000,000. */
  evaluate?(): number;
  /** Moves of higher priority are searched first. */
  priority?(move: Move): number;
  /** The outcome of one random game from here. It leaves the position as it was. */
  playout?(random: Random): Outcome;
}

/** The required members, checked once so that a wrong object gets a clear error. */
export function requireGame(game: Game<unknown>): void {
  const members = Object(game) as Record<string, unknown>;
  const wrong = (what: string, found: unknown): GameError =>
    new GameError("invalid-argument", `a game's ${what}, found ${describe(found)}`);
  for (const method of ["moves", "play", "undo"]) {
    if (typeof members[method] !== "function") throw wrong(`${method} must be a method`, members[method]);
  }
  if (typeof game.outcome !== "object") throw wrong("outcome must be null or { winner }", game.outcome);
  if (!game.outcome && !(Number.isInteger(game.turn) && game.turn >= 0))
    throw wrong("turn must be a whole number from 0", game.turn);
}

/** Games may have members of their own under the optional names, such as a list of `players`. */
export function playerCount(game: Game<unknown>): number {
  return typeof game.players === "number" ? game.players : 2;
}

export function has<Move, Name extends "key" | "evaluate" | "priority" | "playout">(
  game: Game<Move>,
  name: Name,
): game is Game<Move> & Required<Pick<Game<Move>, Name>> {
  return typeof game[name] === "function";
}

export function movesOf<Move>(game: Game<Move>): readonly Move[] {
  const moves = game.moves();
  if (moves.length > 0) return moves;
  throw new GameError(
    "invalid-argument",
    "the game has no moves but its outcome is null; a pass must be a move",
  );
}

export function requireUnfinished(game: Game<unknown>): void {
  requireGame(game);
  if (game.outcome) throw new GameError("illegal-move", "the game is over, so there is no move to choose");
}

/** 1, 0 or -1. */
export function valueFor(player: number, { winner }: Outcome): 1 | 0 | -1 {
  return winner === null ? 0 : winner === player ? 1 : -1;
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

/** Moves may be made anew on each call, so they are compared by content. */
export function sameMove(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (a instanceof Map || a instanceof Set) return sameMove([...a], [...(b as Iterable<unknown>)]);
  const [first, second] = [a, b] as Record<string, unknown>[];
  const names = Object.keys(first);
  return (
    names.length === Object.keys(second).length && names.every((name) => sameMove(first[name], second[name]))
  );
}

/** Play that goes on longer than this is taken to be endless. */
export const MAX_PLIES = 10_000;
