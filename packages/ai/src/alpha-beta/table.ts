import { bitsIn, mixBits } from "@games/grid/internal/bits";
import type { PositionKey } from "../game/game";
import { tableSizeOf } from "../game/table-size";

// What a stored score says of the true one.
export const LOWER = 1;
export const UPPER = 2;
export const EXACT = LOWER | UPPER;
/** The depth of an entry whose subtree was searched to the end of the game. */
export const COMPLETE = 0x3fff;
export const NOT_FOUND = -1;

// An entry's details are one number, which is 0 in a free slot:
//
//   31                16 15       2 1     0
//   | index of best move |  depth  | bound |
const DEPTH_SHIFT = 2;
const MOVE_SHIFT = 16;

export function detailsOf(bound: number, depth: number, bestIndex: number): number {
  return bound | (depth << DEPTH_SHIFT) | (bestIndex << MOVE_SHIFT);
}

const FIRST_SIZE = 1024;

/**
 * A transposition table of two-slot buckets: one keeps the costlier entry, the other the newest. Whole keys are
 * compared, so a hit is never false. It starts small and grows to its bound.
 */
export class Table {
  #scores = new Float64Array(0);
  #details = new Uint32Array(0);
  /** The logarithm of the nodes that an entry took. */
  #efforts = new Uint8Array(0);
  /** Keys that are numbers, and those that are not. */
  #numbers = new Float64Array(0);
  #others: (PositionKey | undefined)[] | null = null;
  #hashes = new Int32Array(0);
  #stored = 0;
  readonly #maxSize: number;

  constructor(maxEntries?: number) {
    this.#maxSize = 2 ** Math.floor(Math.log2(tableSizeOf(maxEntries)));
    this.#resize(Math.min(FIRST_SIZE, this.#maxSize));
  }

  /** The slot that holds the key, or NOT_FOUND. */
  find(key: PositionKey, hash: number): number {
    const first = this.#bucketOf(hash);
    if (this.#holds(first, key, hash)) return first;
    return this.#holds(first + 1, key, hash) ? first + 1 : NOT_FOUND;
  }

  scoreAt(slot: number): number {
    return this.#scores[slot];
  }

  boundAt(slot: number): number {
    return this.#details[slot] & EXACT;
  }

  depthAt(slot: number): number {
    return (this.#details[slot] >>> DEPTH_SHIFT) & COMPLETE;
  }

  bestIndexAt(slot: number): number {
    return this.#details[slot] >>> MOVE_SHIFT;
  }

  store(key: PositionKey, hash: number, score: number, details: number, nodes: number): void {
    const size = this.#details.length;
    if (++this.#stored > size && size < this.#maxSize) this.#resize(size * 2);
    const effort = bitsIn(nodes);
    let slot = this.find(key, hash);
    if (slot === NOT_FOUND) {
      slot = this.#bucketOf(hash);
      if (effort < this.#efforts[slot]) slot++;
    }
    this.#write(slot, key, hash, score, details, effort);
  }

  /** The first of its two slots. The size is a power of two. */
  #bucketOf(hash: number): number {
    return hash & (this.#details.length - 2);
  }

  #holds(slot: number, key: PositionKey, hash: number): boolean {
    if (this.#hashes[slot] !== hash || !this.#details[slot]) return false;
    return typeof key === "number" ? this.#numbers[slot] === key : this.#others?.[slot] === key;
  }

  #write(slot: number, key: PositionKey, hash: number, score: number, details: number, effort: number): void {
    this.#numbers[slot] = typeof key === "number" ? key : NaN;
    if (typeof key !== "number") this.#others ??= new Array<undefined>(this.#details.length);
    if (this.#others) this.#others[slot] = typeof key === "number" ? undefined : key;
    this.#hashes[slot] = hash;
    this.#scores[slot] = score;
    this.#details[slot] = details;
    this.#efforts[slot] = effort;
  }

  #resize(size: number): void {
    const scores = this.#scores;
    const details = this.#details;
    const efforts = this.#efforts;
    const numbers = this.#numbers;
    const others = this.#others;
    const hashes = this.#hashes;
    this.#scores = new Float64Array(size);
    this.#details = new Uint32Array(size);
    this.#efforts = new Uint8Array(size);
    this.#numbers = new Float64Array(size);
    this.#hashes = new Int32Array(size);
    this.#others = null;
    for (let old = 0; old < details.length; old++) {
      if (!details[old]) continue;
      const slot = this.#bucketOf(hashes[old]) + (old % 2);
      this.#write(slot, others?.[old] ?? numbers[old], hashes[old], scores[old], details[old], efforts[old]);
    }
  }
}

/** The prime of the FNV hash, and the last prime below 2^53. */
const FNV_PRIME = 0x01000193;
const LARGE_PRIME = 9007199254740881n;
/** A large odd number, which spreads the high half of a key. */
const HIGH_FACTOR = 0x9e3779b1;

export function hashKey(key: PositionKey): number {
  if (typeof key === "string") {
    let hash = 0;
    for (let i = 0; i < key.length; i++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ key.charCodeAt(i), FNV_PRIME);
    return mixBits(hash);
  }
  const number = typeof key === "bigint" ? Number(key % LARGE_PRIME) : key;
  const highBits = number / 2 ** 32;
  return mixBits(number ^ Math.imul(highBits, HIGH_FACTOR));
}
