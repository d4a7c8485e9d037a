// What a search learns about a move in one position, it applies to the same move in others. So each move of each player
// gets a small number, its slot, by which tables are indexed. Moves are told apart by a hash. Two that share one only
// share their statistics, which can cost strength but never makes a result wrong.
import { GOLDEN_RATIO } from "@games/grid/internal/bits";
import { abilitiesOf } from "../game/abilities";
import type { Game } from "../game/game";

/** How deep into a move's fields the hash looks. It also ends the walk through a move that lies within itself. */
const MAX_DEPTH = 3;
/** A move may carry a whole board, and a playout hashes every legal move. */
const MAX_ITEMS = 16;
/** Further moves share the slots that there are. */
const MAX_SLOTS = 2 ** 16;
const FIRST_SIZE = 256;
const SMALL_KEYS = 512;
const FREE = -1;
/** In place of a player, for chance's moves. */
export const CHANCE = -1;

export class MoveSlots {
  count = 0;
  readonly #keyOf: ((move: unknown) => unknown) | undefined;
  /** A shortcut for the usual moves, which are small whole numbers. Chance has the first row, and then each player one. */
  readonly #bySmallKey: Int32Array;
  /** A hash table with linear probing. Each entry is a hash and its slot. */
  #entries = new Int32Array(2 * FIRST_SIZE).fill(FREE);
  #shift = Math.clz32(FIRST_SIZE) + 1;

  constructor(game: Game<unknown>, players: number) {
    this.#bySmallKey = new Int32Array((players + 1) * SMALL_KEYS).fill(FREE);
    this.#keyOf = abilitiesOf(game).moveKey;
  }

  slotOf(move: unknown, player: number): number {
    const key = this.#keyOf ? this.#keyOf(move) : move;
    if (typeof key !== "number" || (key & (SMALL_KEYS - 1)) !== key) return this.#slotByHash(key, player);
    const at = (player + 1) * SMALL_KEYS + key;
    if (this.#bySmallKey[at] === FREE) this.#bySmallKey[at] = this.#slotByHash(key, player);
    return this.#bySmallKey[at];
  }

  #slotByHash(key: unknown, player: number): number {
    const hash = combine(typeof key === "number" ? key | 0 : hashOf(key, MAX_DEPTH), player);
    const at = this.#find(hash);
    const slot = this.#entries[at + 1];
    return slot === FREE ? this.#add(hash, at) : slot;
  }

  #find(hash: number): number {
    const entries = this.#entries;
    let at = 2 * (Math.imul(hash, GOLDEN_RATIO) >>> this.#shift);
    while (entries[at] !== hash && entries[at + 1] !== FREE) at = (at + 2) & (entries.length - 1);
    return at;
  }

  #add(hash: number, at: number): number {
    if (this.count === MAX_SLOTS) return (hash >>> 0) % MAX_SLOTS;
    const slot = this.count++;
    this.#entries.set([hash, slot], at);
    // The table stays three quarters empty, so that a look-up seldom probes twice.
    if (8 * this.count > this.#entries.length) this.#grow();
    return slot;
  }

  #grow(): void {
    const old = this.#entries;
    this.#entries = new Int32Array(2 * old.length).fill(FREE);
    this.#shift--;
    for (let at = 0; at < old.length; at += 2)
      if (old[at + 1] !== FREE) this.#entries.set(old.subarray(at, at + 2), this.#find(old[at]));
  }
}

const FNV_PRIME = 0x01000193;

function combine(hash: number, part: number): number {
  return (Math.imul(hash, FNV_PRIME) + part) | 0;
}

function hashOf(value: unknown, depth: number): number {
  if (typeof value === "number" || typeof value === "boolean") return Number(value) | 0;
  if (typeof value === "string") return hashOfText(value);
  if (typeof value === "bigint") return hashOfText(String(value));
  if (typeof value !== "object" || value === null || depth === 0) return 0;
  let hash = 1;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = value as ArrayLike<unknown>;
    const count = Math.min(items.length, MAX_ITEMS);
    for (let index = 0; index < count; index++) hash = combine(hash, hashOfPart(items[index], depth));
    return hash;
  }
  for (const name in value) hash = combine(hash, hashOfPart((value as Record<string, unknown>)[name], depth));
  return hash;
}

/** Most parts are numbers, which need no call of `hashOf`. */
function hashOfPart(part: unknown, depth: number): number {
  return typeof part === "number" ? part | 0 : hashOf(part, depth - 1);
}

function hashOfText(text: string): number {
  let hash = 1;
  for (let at = 0; at < text.length; at++) hash = combine(hash, text.charCodeAt(at));
  return hash;
}
