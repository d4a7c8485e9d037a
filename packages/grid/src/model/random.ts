import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { GameError } from "../errors/error";
import {
  describe,
  requireInteger,
  requireIterable,
  requireSeed,
  tooManyArguments,
} from "../internal/arguments";
import { GOLDEN_RATIO, mixBits } from "../internal/bits";

/** Four 32-bit integers; plain JSON. */
export type RandomState = readonly number[];

/** Seeded random numbers (xoroshiro128+). A seed gives the same draws on every platform and in every release. */
export class Random {
  #generator: ReturnType<typeof xoroshiro128plusFromState>;

  /** The number 7 and the text "7" are the same seed. */
  constructor(seed: number | string) {
    requireSeed(seed);
    this.#generator = xoroshiro128plusFromState([1, 2, 3, 4].map((word) => hash(String(seed), word)));
  }

  /** Read it to save this point of the sequence; assign it to go on from there. */
  get state(): RandomState {
    return this.#generator.getState();
  }

  set state(state: RandomState) {
    if (!isState(state))
      throw new GameError("invalid-argument", "a random state must be four 32-bit integers, not all 0");
    this.#generator = xoroshiro128plusFromState(state);
  }

  /** From 0 up to, but not including, 1. */
  float(): number {
    if (arguments.length > 0)
      throw tooManyArguments("float() gives a number from 0 to 1, which you can scale");
    return (this.#generator.next() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `bound` (at most 2^32), each equally likely. */
  int(bound: number): number {
    if (arguments.length > 1) throw tooManyArguments("int(bound) counts from 0, so a die is 1 + int(6)");
    // Searches draw millions of numbers, so the usual bound passes by a quicker test.
    const isUsual = typeof bound === "number" && bound >>> 0 === bound && bound !== 0;
    if (!isUsual) requireInteger("bound", bound, 1, 2 ** 32);
    // Scaling takes the high bits, which are the generator's best. The ragged end is drawn again.
    const bucket = Math.floor(2 ** 32 / bound);
    for (;;) {
      const value = Math.floor((this.#generator.next() >>> 0) / bucket);
      if (value < bound) return value;
    }
  }

  /** Returns one of the items, each equally likely. Throws if there are none. */
  pick<Item>(items: readonly Item[]): Item {
    if (arguments.length > 1) throw tooManyArguments("pick(items) takes one list, and gives one item");
    if (!items?.length)
      throw new GameError("invalid-argument", `expected a list that is not empty, found ${describe(items)}`);
    return items[this.int(items.length)];
  }

  /** A shuffled copy, by the Fisher-Yates method. */
  shuffle<Item>(items: readonly Item[]): Item[] {
    const shuffled = [...requireIterable("items", items)];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const chosen = shuffled[other];
      shuffled[other] = shuffled[last];
      shuffled[last] = chosen;
    }
    return shuffled;
  }
}

function isState(words: unknown): boolean {
  const isInt32 = (word: unknown): boolean => typeof word === "number" && word === (word | 0);
  return Array.isArray(words) && words.length === 4 && words.every(isInt32) && words.some(Boolean);
}

/** One of the four words of a seed's state. Unhashed, small seeds would give correlated first draws. */
function hash(text: string, word: number): number {
  let state = Math.imul(word, GOLDEN_RATIO);
  for (let i = 0; i < text.length; i++) state = mixBits(state ^ text.charCodeAt(i));
  return mixBits(state ^ text.length);
}
