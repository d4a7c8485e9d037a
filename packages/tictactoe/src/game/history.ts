import { GameError } from "@games/grid";
import { describe, tooManyArguments } from "@games/grid/internal/arguments";
import { PLAY_RECORDED, requireTicTacToe, TicTacToe } from "./tictactoe";

/** What a `.psq` file has said beside its moves. */
export interface PsqNotes {
  /** The first line, after the size: the players' levels, and who began. */
  readonly header: string;
  /** The file's moves, each with the milliseconds that it took. */
  readonly moves: readonly { readonly move: number; readonly time: string }[];
  /** The lines after the moves: the players' names, and codes for how the game ended. */
  readonly ending: readonly string[];
}

/** The SGF file that a game came from. */
export interface SgfNotes {
  readonly text: string;
  /** Where the game's first node has its first property, and what it has as its size and its rules. */
  readonly root: { readonly start: number; readonly size?: string; readonly rules?: string };
  /** Reads each variation of the game. */
  variations(): Iterable<SgfVariation>;
}

export interface SgfVariation {
  /** Its moves, each with the place at which another could branch off. That is null if none can. */
  readonly moves: readonly { readonly move: number; readonly fork: SgfFork | null }[];
  /** Where its last node ends. */
  readonly end: number;
}

/** A new variation goes in at `end`. With `start`, the text between the two is first put in parentheses. */
export interface SgfFork {
  readonly start?: number;
  readonly end: number;
}

/** A game's positions in order, and a place among them. */
export class History {
  /**
   * `loadGame` sets them, and `saveGame` writes them back.
   * @internal
   */
  psqNotes: PsqNotes | null = null;
  /** @internal */
  sgfNotes: SgfNotes | null = null;
  readonly #game: TicTacToe;
  #moves: number[];
  #index: number;

  /** Begins with a copy of the game, whose moves so far become the past. */
  constructor(game: TicTacToe = new TicTacToe()) {
    this.#game = requireTicTacToe(game).clone();
    this.#moves = game.played;
    this.#index = this.#moves.length;
  }

  /** A copy of the position shown. Playing on it, or handing it to a bot, does not change the history. */
  get game(): TicTacToe {
    return this.#game.clone();
  }

  /** The number of moves that lead to the position shown. */
  get index(): number {
    return this.#index;
  }

  /** All moves, past and future. */
  get moves(): number[] {
    return [...this.#moves];
  }

  /**
   * A move in the past replaces the future.
   * @throws `illegal-move` as the game's `play` does.
   */
  play(move: number): void {
    if (arguments.length === 2) throw tooManyArguments("play takes one move, which game.moveAt(x, y) gives");
    this.#game.play(move);
    this.#moves = [...this.#moves.slice(0, this.#index), move];
    this.#index++;
  }

  /** Whether there are so many moves ahead, or if `steps` is negative, behind. */
  canTravel(steps: number): boolean {
    return Number.isInteger(steps) && this.#index + steps >= 0 && this.#index + steps <= this.#moves.length;
  }

  /**
   * Goes forward, or back if `steps` is negative.
   * @throws `out-of-bounds` past either end.
   */
  travel(steps: number): void {
    if (!this.canTravel(steps)) {
      const room = `${this.#index} back and ${this.#moves.length - this.#index} forward`;
      throw new GameError("out-of-bounds", `cannot travel ${describe(steps)}: the history goes ${room}`);
    }
    const target = this.#index + steps;
    for (; this.#index > target; this.#index--) this.#game.undo();
    for (; this.#index < target; this.#index++) this.#game[PLAY_RECORDED](this.#moves[this.#index]);
  }
}
