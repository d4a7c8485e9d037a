import type { Meter } from "@games/grid/internal/budget";
import type { Game } from "./game";

/** A line of play as a linked list, so that a parent shares its child's. */
export interface Line<Move> {
  readonly move: Move;
  readonly rest: Line<Move> | null;
}

export function movesAlong<Move>(line: Line<Move> | null): Move[] {
  const moves: Move[] = [];
  for (let link = line; link; link = link.rest) moves.push(link.move);
  return moves;
}

const SLICE_MS = 8;
/** Roughly how fast a path is taken back and replayed. */
const MOVES_A_MS = 1000;

/** The moves that a search has made on the caller's game. It takes them back for a pause, and at its end. */
export class Path<Move> {
  readonly #game: Game<Move>;
  readonly #moves: Move[] = [];
  /** How many of them stand on the board. */
  #played = 0;

  constructor(game: Game<Move>) {
    this.#game = game;
  }

  get length(): number {
    return this.#moves.length;
  }

  get moves(): Move[] {
    return [...this.#moves];
  }

  play(move: Move): void {
    this.#game.play(move);
    this.#moves.push(move);
    this.#played++;
  }

  undo(): void {
    this.#moves.pop();
    this.#played--;
    this.#game.undo();
  }

  /** Puts the game back where the caller left it. */
  leave(): void {
    for (; this.#played > 0; this.#played--) this.#game.undo();
  }

  /** Goes down the path again. */
  resume(): void {
    for (; this.#played < this.#moves.length; this.#played++) this.#game.play(this.#moves[this.#played]);
  }

  /** For work that has no answer unless it finishes, when the meter has refused a node: yields, unless the budget is spent. */
  *pause(meter: Meter): Generator<{ nodes: number }, void, void> {
    meter.throwIfSpent();
    this.leave();
    yield { nodes: meter.nodes };
    this.resume();
    // A long path takes a while to replay, so its slices are longer.
    meter.startSlice(SLICE_MS + this.length / MOVES_A_MS);
  }
}
