// A game with the record of its moves, which can go back and forth. Moves are kept by their keys, so that they can be saved, and
// played on another copy of the game.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { isChanceNext } from "../game/chance";
import { movesOf, requireGame, turnOf } from "../game/contract";
import type { Game } from "../game/game";
import { indexOfKey, keyOfMove } from "../game/move-key";

/** In place of a seat, for a move of chance. */
export const CHANCE = -1;

export class Transcript<Move, Board extends Game<Move>> {
  readonly game: Board;
  /** Those that lead to the game's position. It grows and shrinks in place. */
  readonly moves: Move[] = [];
  /** Of those moves, and then of the ones that were taken back. */
  readonly keys: string[] = [];
  /** For each key, the seat that made the move, or `CHANCE`. */
  readonly movers: number[] = [];

  constructor(game: Board) {
    requireGame(game);
    this.game = game;
  }

  /** It replaces the moves that were taken back. If the game throws, nothing has changed. */
  play(move: Move): void {
    const key = keyOfMove(this.game, move);
    const mover = isChanceNext(this.game) ? CHANCE : turnOf(this.game);
    this.game.play(move);
    this.keys.splice(this.moves.length, Infinity, key);
    this.movers.splice(this.moves.length, Infinity, mover);
    this.moves.push(move);
  }

  playKey(key: string): void {
    this.play(this.#moveOf(key));
  }

  /** Goes to the position after so many moves of the record. */
  goTo(ply: number): void {
    while (this.moves.length > ply) {
      this.game.undo();
      this.moves.pop();
    }
    while (this.moves.length < ply) {
      const move = this.#moveOf(this.keys[this.moves.length]);
      this.game.play(move);
      this.moves.push(move);
    }
  }

  #moveOf(key: string): Move {
    const moves = this.game.outcome ? [] : movesOf(this.game);
    const index = indexOfKey(this.game, moves, key);
    if (index >= 0) return moves[index];
    throw new GameError(
      "malformed",
      `move ${this.moves.length + 1}, ${describe(key)}, is not legal; the moves are of another game, or the game is not the same for the same seed`,
    );
  }
}
