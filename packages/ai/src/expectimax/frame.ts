import type { PositionKey } from "../game/game";
import type { Line } from "../game/path";

/** In place of a sure winner. */
export const NOBODY = -1;

/** What a recursive expectiminimax would keep in its local variables: one node that is being searched. */
export class Frame<Move> {
  /** The first `#count` of each are this node's. */
  readonly moves: Move[] = [];
  readonly #odds: number[] = [];
  #count = 0;
  #isChance = false;
  /** The index of the move that is being searched. */
  current = 0;
  turn = 0;
  /** By player. */
  readonly values: Float64Array;
  /** Who wins from here whatever the luck, if that is known. */
  sureWinner = NOBODY;
  line: Line<Move> | null = null;
  key: PositionKey | undefined;
  /** The search's count when the node was opened. */
  horizonsBefore = 0;

  constructor(players: number) {
    this.values = new Float64Array(players);
  }

  /** The lists are copied, because a game may hand out one that it changes later. What cannot happen is left out. */
  open(moves: readonly Move[], odds: readonly number[] | null, turn: number): void {
    let count = 0;
    for (let index = 0; index < moves.length; index++) {
      if (odds && odds[index] === 0) continue;
      this.moves[count] = moves[index];
      this.#odds[count] = odds ? odds[index] : 1;
      count++;
    }
    this.#count = count;
    this.#isChance = odds !== null;
    this.turn = turn;
    this.current = 0;
    this.sureWinner = NOBODY;
    this.line = null;
  }

  /** A player who has found a sure win looks no further. */
  hasMoveToSearch(): boolean {
    return this.current < this.#count && (this.#isChance || this.sureWinner !== this.turn);
  }

  /** Takes the result of the current move, and goes on to the next. */
  take(values: Float64Array, sureWinner: number, rest: Line<Move> | null): void {
    const own = this.values;
    const isFirst = this.current === 0;
    const winsForSure = !this.#isChance && sureWinner === this.turn;
    if (this.#isChance) {
      const odds = this.#odds[this.current];
      for (let player = 0; player < own.length; player++)
        own[player] = (isFirst ? 0 : own[player]) + odds * values[player];
    } else if (isFirst || winsForSure || values[this.turn] > own[this.turn]) {
      for (let player = 0; player < own.length; player++) own[player] = values[player];
      this.line = { move: this.moves[this.current], rest };
    }
    // Unless the mover can pick its own win, the winner is sure only if all moves agree on it.
    this.sureWinner = isFirst || winsForSure || sureWinner === this.sureWinner ? sureWinner : NOBODY;
    this.current++;
  }
}
