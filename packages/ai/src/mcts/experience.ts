// What a search has learned about moves apart from their positions: how each has fared, and how it has fared as the reply
// to each other move. Playouts prefer the moves that have fared best, and a new node starts from that opinion. The methods
// are move-average sampling (MAST) and its N-gram selection technique (NST), here with pairs of moves.
// Source: search/mcts/playout/NST.java of Ludii.
import type { Random } from "@games/grid";
import type { Game } from "../game/game";
import { MoveSlots } from "./move-slots";

// The first three were tuned on Othello, Breakthrough, Hex, Kalah and Connect Four.
/** The share of a playout's moves that go by experience. The others are random, which keeps playouts varied. */
const GREED = 0.4;
/** A reply starts as if it had been neither good nor bad so many times. */
const REPLY_DOUBT = 7;
/** What was learned for one position counts this much for the next. */
const FADING = 0.5;
const FIRST_SLOTS = 16;
/** With more slots than the square root of this, pairs of moves share their entries. */
const MAX_PAIRS = 2 ** 18;

/** A table of running means. */
class Means {
  readonly counts: Float32Array;
  readonly values: Float32Array;

  constructor(size: number) {
    this.counts = new Float32Array(size);
    this.values = new Float32Array(size);
  }

  /** `doubt` is the number of zeros that each mean begins with. */
  add(index: number, value: number, doubt: number): void {
    const count = this.counts[index] + 1;
    this.counts[index] = count;
    this.values[index] += (value - this.values[index]) / (count + doubt);
  }

  fade(): void {
    for (let index = 0; index < this.counts.length; index++) this.counts[index] *= FADING;
  }
}

export class Experience {
  /** By slot, when the move was last made, on a clock that counts the plies of all simulations. */
  lastMade = new Float64Array(FIRST_SLOTS);
  /** When the present simulation began, on that clock. */
  start = 1;
  readonly #slots: MoveSlots;
  /** Each player's mean result. The other tables hold how far above it a move's results were. */
  readonly #usual: Means;
  #moves = new Means(FIRST_SLOTS);
  #replies = new Means(FIRST_SLOTS * FIRST_SLOTS);
  /** The slots of the present simulation's moves, and who made each. The first `#plies` count. */
  readonly #line: number[] = [];
  readonly #movers: number[] = [];
  #plies = 0;
  /** Of all simulations, the moves that had been made before in the same one. */
  #repeats = 0;
  /** Where the replies to the latest move begin in their table. */
  #repliesToLatest = 0;

  constructor(game: Game<unknown>, players: number) {
    this.#slots = new MoveSlots(game, players);
    this.#usual = new Means(players);
  }

  /** The moves of all simulations together. */
  get plies(): number {
    return this.start + this.#plies;
  }

  get repeatedShare(): number {
    return this.#repeats / this.plies;
  }

  slotOf(move: unknown, player: number): number {
    const slot = this.#slots.slotOf(move, player);
    if (slot === this.lastMade.length) this.#grow();
    return slot;
  }

  beginSimulation(): void {
    this.start += this.#plies;
    this.#plies = 0;
    this.#repliesToLatest = 0;
  }

  /** Tells of a move of the present simulation. */
  note(slot: number, mover: number): void {
    this.#line[this.#plies] = slot;
    this.#movers[this.#plies] = mover;
    if (this.lastMade[slot] >= this.start) this.#repeats++;
    this.lastMade[slot] = this.start + this.#plies;
    this.#plies++;
    this.#repliesToLatest = this.#repliesTo(slot);
  }

  usualResultOf(player: number): number {
    return this.#usual.values[player];
  }

  /** How much better than usual the results of a move have been, if it were made now. */
  gainOf(slot: number): number {
    const replies = this.#replies.values;
    return this.#moves.values[slot] + replies[(this.#repliesToLatest + slot) & (replies.length - 1)];
  }

  /** Picks a playout's next move, and notes it. */
  choose<Move>(moves: readonly Move[], mover: number, random: Random): Move {
    // The whole part of one draw picks a move, and its fraction says whether to look for a better one.
    const draw = random.float() * moves.length;
    let index = draw | 0;
    let best = index;
    let bestSlot = this.slotOf(moves[index], mover);
    if (draw - index < GREED) {
      let bestGain = this.gainOf(bestSlot);
      for (let left = moves.length - 1; left > 0; left--) {
        index = index ? index - 1 : moves.length - 1;
        const slot = this.slotOf(moves[index], mover);
        const gain = this.gainOf(slot);
        if (gain <= bestGain) continue;
        best = index;
        bestSlot = slot;
        bestGain = gain;
      }
    }
    this.note(bestSlot, mover);
    return moves[best];
  }

  /** Credits the present simulation's moves with its results, which are by player. */
  learn(results: Float64Array): void {
    const usual = this.#usual;
    const moves = this.#moves;
    const replies = this.#replies;
    const mask = replies.values.length - 1;
    for (let player = 0; player < results.length; player++) usual.add(player, results[player], 0);
    let repliesToPrevious = 0;
    for (let ply = 0; ply < this.#plies; ply++) {
      const slot = this.#line[ply];
      const mover = this.#movers[ply];
      const gain = results[mover] - usual.values[mover];
      moves.add(slot, gain, 1);
      replies.add((repliesToPrevious + slot) & mask, gain, REPLY_DOUBT);
      repliesToPrevious = this.#repliesTo(slot);
    }
  }

  /** For a search of a later position. */
  fade(): void {
    for (const table of [this.#usual, this.#moves, this.#replies]) table.fade();
  }

  /** The odd length of a row spreads the rows over a table that is too small for them all. */
  #repliesTo(slot: number): number {
    return ((slot + 1) * (this.lastMade.length + 1)) & (MAX_PAIRS - 1);
  }

  /** The replies start anew, which loses little: nearly all moves are met in the first few playouts. */
  #grow(): void {
    const size = 2 * this.lastMade.length;
    const lastMade = new Float64Array(size);
    const moves = new Means(size);
    lastMade.set(this.lastMade);
    moves.counts.set(this.#moves.counts);
    moves.values.set(this.#moves.values);
    this.lastMade = lastMade;
    this.#moves = moves;
    this.#replies = new Means(Math.min(size * size, MAX_PAIRS));
  }
}
