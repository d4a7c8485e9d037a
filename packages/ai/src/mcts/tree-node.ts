// One position of the search tree. Its figures for all its moves lie in one array of numbers, a row for each move:
//
//   stats: | VISITS MEAN AMAF_VISITS AMAF_MEAN PRIOR SLOT | VISITS MEAN ... | ...
//
// That takes a third of the memory of an object for each move, and most moves are never visited.

export const VISITS = 0;
/** Of the results of those visits, for the player whom the node's `turn` names. */
export const MEAN = 1;
/** "All moves as first": the simulations through this node in which its player made the move, then or later. */
export const AMAF_VISITS = 2;
export const AMAF_MEAN = 3;
/** The share of the visits that an evaluator advises. Where chance moves, the move's odds. */
export const PRIOR = 4;
/** The move's number in `MoveSlots`, or `PROVEN` once there is nothing left to learn about it. */
export const SLOT = 5;
export const ROW = 6;

export const PROVEN = -1;
/** A node's own fields and lists take as much memory as so many moves. */
const OVERHEAD_IN_MOVES = 6;

/** What follows for certain, whatever the luck. */
export interface Proof {
  /** By player. */
  readonly values: readonly number[];
  /** To the end of the game. */
  readonly plies: number;
}

/** With secrets, a node stands for all the positions that its mover cannot tell apart. */
export class Node<Move> {
  /** In the order of the game's `moves()`. */
  readonly moves: readonly Move[];
  readonly turn: number;
  readonly isChance: boolean;
  readonly stats: number[];
  /** From 0 to 1. It decides among moves that look alike, and where chance's draws begin. */
  readonly tieBreak: number;
  /** By the index of the move. Both lists have gaps. */
  children: (Node<Move> | undefined)[] | undefined;
  proofs: (Proof | undefined)[] | undefined;
  /** Of all `proofs`, the best for the mover. */
  bestProof: Proof | undefined;
  /** The proof of the position itself. */
  proof: Proof | undefined;
  /** With secrets, the node through which this one was first reached. */
  parent: Node<Move> | undefined;
  hasPriors = false;
  isEvaluated = false;
  visits = 0;
  mean = 0;
  /** The sum of the results' squared distances from their mean. */
  scatter = 0;

  constructor(moves: readonly Move[], turn: number, isChance: boolean, tieBreak: number) {
    this.moves = moves;
    this.turn = turn;
    this.isChance = isChance;
    this.tieBreak = tieBreak;
    this.stats = new Array<number>(ROW * moves.length).fill(0);
  }

  /** The index at which a look through the moves begins, so that the order of `moves()` favors none. */
  get firstIndex(): number {
    return (this.tieBreak * this.moves.length) | 0;
  }

  /** Its memory, counted in moves. */
  get size(): number {
    return this.moves.length + OVERHEAD_IN_MOVES;
  }

  /** The standard deviation of the results. */
  get spread(): number {
    return this.visits && Math.sqrt(this.scatter / this.visits);
  }

  visitsOf(index: number): number {
    return this.stats[ROW * index + VISITS];
  }

  /** What the move is worth to the mover: exactly if it is proven, and else as far as is known. */
  worthOf(index: number): number {
    return this.proofs?.[index]?.values[this.turn] ?? this.stats[ROW * index + MEAN];
  }

  priorOf(index: number): number {
    return this.stats[ROW * index + PRIOR];
  }

  /** Counts a visit of a move, by Welford's running mean and variance. */
  count(index: number, result: number): void {
    const { stats } = this;
    const row = ROW * index;
    stats[row + VISITS]++;
    stats[row + MEAN] += (result - stats[row + MEAN]) / stats[row + VISITS];
    this.countOwn(result);
  }

  /** Counts a result that is of the position, and of none of its moves. */
  countOwn(result: number): void {
    const surprise = result - this.mean;
    this.visits++;
    this.mean += surprise / this.visits;
    this.scatter += surprise * (result - this.mean);
  }
}
