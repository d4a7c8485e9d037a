import type { PositionKey } from "../game/game";
import type { Line } from "../game/path";
import { EXACT, LOWER, UPPER } from "./table";

/** A fraction, so that the JavaScript engine lays the field out for any number from the start. */
const UNSET_SCORE = 0.5;

/** What a recursive search would keep in its local variables: one node that is being searched. It is used again and again. */
export class Frame<Move> {
  /** The first `count` of each are this node's. */
  moves: Move[] = [];
  ranks: number[] = [];
  count = 0;
  /** How many moves have been begun, and the index of the latest. */
  tried = 0;
  current = 0;
  /** The current move is being searched with a null window. */
  scouting = false;
  /** The current move beat its null window, and is to be searched again. */
  again = false;
  turn = 0;
  alpha = UNSET_SCORE;
  firstAlpha = UNSET_SCORE;
  beta = UNSET_SCORE;
  best = UNSET_SCORE;
  bestIndex = 0;
  line: Line<Move> | null = null;
  key: PositionKey = 0;
  hash = 0;
  /** The search's counts when the node was opened. */
  horizonsBefore = 0;
  nodesBefore = 0;

  get hasMoveToSearch(): boolean {
    return this.again || (this.tried < this.count && this.best < this.beta);
  }

  /** What `best` says of the node's true score, once it is closed. */
  get bound(): number {
    if (this.best >= this.beta) return LOWER;
    return this.best <= this.firstAlpha ? UPPER : EXACT;
  }

  /** Makes the best move that is left the current one. A cutoff often comes early, so the moves are not sorted. */
  pickNext(): void {
    const { ranks } = this;
    let best = 0;
    for (let i = 1; i < this.count; i++) if (ranks[i] > ranks[best]) best = i;
    ranks[best] = -Infinity;
    this.current = best;
    this.tried++;
  }
}
