import type { Game, Outcome, PositionKey } from "@games/ai";
import { GameError, type Grid, type Point } from "@games/grid";
import { describe, requireOptions, tooManyArguments } from "@games/grid/internal/arguments";
import { Holds, WalledBoard } from "./lines";
import { foulAt, type Foul } from "./renju";
import { resolveRules, RULE_OPTIONS, type TicTacToeOptions } from "./rules";

/** 3^33 is the last power of 3 below 2^53, and 3^10 the last that fits a character. */
const MAX_CELLS_IN_NUMBER = 33;
const CELLS_IN_CHARACTER = 10;
/** By the winner. */
const WINS: readonly Outcome[] = [Object.freeze({ winner: 0 }), Object.freeze({ winner: 1 })];
const DRAW: Outcome = Object.freeze({ winner: null });

/** All copies of this package share it. */
export const PLAY_RECORDED = Symbol.for("@games/tictactoe/play-recorded");

/** An m,n,k game. Player 0 is X and moves first; in `grid`, X is 1 and O is 2. */
export class TicTacToe implements Game<number> {
  readonly rules: Required<TicTacToeOptions>;
  readonly #board: WalledBoard;
  /** For each move, the cell that it would fill; a wall or a stone if it is not legal. */
  readonly #targets: Int16Array;
  readonly #moves: Int16Array;
  #plies = 0;
  #outcome: Outcome | null = null;
  #foul: Foul | null = null;

  /** An empty board, by default that of tic-tac-toe. `presets` has the rules of other games. */
  constructor(options: TicTacToeOptions = {}) {
    this.rules = resolveRules(requireOptions(options, RULE_OPTIONS));
    const { width, height, gravity } = this.rules;
    this.#board = new WalledBoard(this.rules);
    this.#targets = Int16Array.from({ length: gravity ? width : width * height }, (_, move) =>
      this.#board.cellAt(move % width, gravity ? height - 1 : Math.floor(move / width)),
    );
    this.#moves = new Int16Array(width * height);
  }

  get turn(): number {
    return this.#plies & 1;
  }

  get outcome(): Outcome | null {
    return this.#outcome;
  }

  /** What X's last move has made, if renju forbids that. O has then won. Only a game from a record can end so. */
  get foul(): Foul | null {
    return this.#foul;
  }

  /** The moves made so far. */
  get played(): number[] {
    return [...this.#moves.subarray(0, this.#plies)];
  }

  get grid(): Grid {
    return this.#board.toGrid();
  }

  /** The cells of each line that ended the game, from end to end. Under misère they are the loser's. */
  get winningLines(): Point[][] {
    if (!this.#outcome || this.#outcome.winner === null) return [];
    const board = this.#board;
    const target = this.#targets[this.#moves[this.#plies - 1]];
    // Under gravity, the target has moved up since.
    const lines = board.linesThrough(this.rules.gravity ? target + board.stride : target);
    return lines.map((line) => line.map((cell) => board.pointOf(cell)));
  }

  /** Squares as `y * width + x`, or columns under gravity. Empty once the game is over, and without forbidden points. */
  moves(): number[] {
    const moves: number[] = [];
    if (this.#outcome) return moves;
    const { stones } = this.#board;
    for (let move = 0; move < this.#targets.length; move++)
      if (stones[this.#targets[move]] === Holds.nothing) moves.push(move);
    return this.#hasForbiddenPoints ? moves.filter((move) => !this.#foulOf(move)) : moves;
  }

  /**
   * Puts a stone of the side to move on a square, or under gravity into a column.
   * @throws `illegal-move` unless it is one of `moves()`. The game is then unchanged.
   */
  play(move: number): void {
    if (arguments.length === 2) throw tooManyArguments("play takes one move, which moveAt(x, y) gives");
    this.#place(move, false);
  }

  /**
   * As `play`, but a forbidden move is made, and loses, as it does in a tournament.
   * @internal
   */
  [PLAY_RECORDED](move: number): void {
    this.#place(move, true);
  }

  /**
   * Takes back the last move.
   * @throws `illegal-move` on an empty board.
   */
  undo(): void {
    if (arguments.length > 0) throw tooManyArguments("undo() takes back one move");
    if (this.#plies === 0) throw new GameError("illegal-move", "there is no move to undo");
    this.#plies--;
    const move = this.#moves[this.#plies];
    if (this.rules.gravity) this.#targets[move] += this.#board.stride;
    this.#board.stones[this.#targets[move]] = Holds.nothing;
    this.#outcome = null;
    this.#foul = null;
  }

  /**
   * The move for a cell: its square, or its column under gravity.
   * @throws `illegal-move` for a cell that is off the board.
   */
  moveAt(x: number, y: number): number {
    const { width, height, gravity } = this.rules;
    if (!Number.isInteger(x) || !Number.isInteger(y) || x < 0 || y < 0 || x >= width || y >= height) {
      throw new GameError(
        "illegal-move",
        `row ${describe(y)}, column ${describe(x)} is off the board; rows are 0 to ${height - 1} and columns 0 to ${width - 1}`,
      );
    }
    return gravity ? x : y * width + x;
  }

  /** The whole board in base 3, so that no two positions share a key. */
  key(): PositionKey {
    const fitsNumber = this.#moves.length <= MAX_CELLS_IN_NUMBER;
    const characters: number[] = [];
    let code = 0;
    let digits = 0;
    for (const cell of this.#board.stones) {
      if (cell === Holds.wall) continue;
      digits++;
      if (!fitsNumber && digits % CELLS_IN_CHARACTER === 0) {
        characters.push(code);
        code = 0;
      }
      code = code * 3 + cell;
    }
    return fitsNumber ? code : String.fromCharCode(...characters, code);
  }

  /** Returns a game of its own, with the same moves made. */
  clone(): TicTacToe {
    const copy = new TicTacToe(this.rules);
    for (const move of this.played) copy[PLAY_RECORDED](move);
    return copy;
  }

  get #hasForbiddenPoints(): boolean {
    return this.rules.renju && this.turn === 0;
  }

  #foulOf(move: number): Foul | null {
    return foulAt(this.#board, this.#targets[move]);
  }

  #place(move: number, mayFoul: boolean): void {
    const board = this.#board;
    if (this.#outcome || typeof move !== "number" || board.stones[this.#targets[move]] !== Holds.nothing)
      throw this.#refusal(move);
    const foul = this.#hasForbiddenPoints ? this.#foulOf(move) : null;
    if (foul && !mayFoul)
      throw new GameError("illegal-move", `square ${move} is forbidden to X: it would make ${foul}`);
    const cell = this.#targets[move];
    const player = this.turn;
    board.stones[cell] = player + 1;
    this.#moves[this.#plies] = move;
    this.#plies++;
    this.#foul = foul;
    if (this.rules.gravity) this.#targets[move] -= board.stride;
    if (foul || board.makesLine(cell, player + 1))
      this.#outcome = WINS[foul || this.rules.misere ? 1 - player : player];
    else if (this.#plies === this.#moves.length || (this.#hasForbiddenPoints && this.#isStuck()))
      this.#outcome = DRAW;
  }

  /** Whether all empty cells are forbidden. */
  #isStuck(): boolean {
    return this.#targets.every((cell, move) => this.#board.hasStone(cell) || this.#foulOf(move));
  }

  #refusal(move: number): GameError {
    const noun = this.rules.gravity ? "column" : "square";
    const filled = this.rules.gravity ? "full" : "taken";
    const last = this.#targets.length - 1;
    const exists = Number.isInteger(move) && move >= 0 && move <= last;
    const fault = exists
      ? `${noun} ${move} is ${filled}`
      : `expected a ${noun} from 0 to ${last}, found ${describe(move)}`;
    return new GameError("illegal-move", this.#outcome ? "the game is over" : fault);
  }
}

/** By shape, so that a game from another copy of this package is welcome. */
export function requireTicTacToe(game: TicTacToe): TicTacToe {
  if (typeof game?.rules?.k === "number" && typeof game.moveAt === "function") return game;
  throw new GameError("invalid-argument", `expected a TicTacToe, found ${describe(game)}`);
}
