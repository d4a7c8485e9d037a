import { bitLength } from "../tree/tree";
import type { Universe } from "./universe";
import { outOfMemory } from "./workspace";

const FIRST_EXPONENT = 5;
/** A collection that leaves more than this share of memory in use is repeated without the remembered results. */
const CROWDED = 0.6;
/** Beyond this share, collecting would take longer than stepping. */
const HOPELESS = 0.92;
/** A step that needs more than these is given up for a shorter one, so that none can go on forever. */
const [MAX_COLLECTIONS, MAX_PURGES] = [16, 4];

/**
 * Steps a universe's quadtree by powers of two. They double as the run goes on, so that an interrupted run has got
 * somewhere, and shrink when memory is short.
 */
export class HashLife {
  readonly #universe: Universe;
  #maxExponent = FIRST_EXPONENT;
  /** How often the step under way has had to forget its results. */
  #purges = 0;
  #collections = 0;

  constructor(universe: Universe) {
    this.#universe = universe;
  }

  /** The generations that the next step will take. */
  stride(remaining: bigint): bigint {
    return 1n << BigInt(this.#exponent(remaining));
  }

  /** Begins again with short steps. */
  restart(): void {
    this.#maxExponent = FIRST_EXPONENT;
  }

  /** Works on the next step for at most `maxWork` nodes. No generations pass until the step is complete. */
  advance(remaining: bigint, maxWork: number): { generations: bigint; work: number } {
    const universe = this.#universe;
    const exponent = this.#exponent(remaining);
    let outcome = { generations: 0n, work: 0, fullAtLevel: 0 };
    universe.hasResults = true;
    universe.write((store, tree) => {
      if (!tree.root) {
        outcome.generations = remaining;
        return tree;
      }
      // Cells move at most one a generation, so from the middle quarter they stay within the middle half.
      const padded = store.expand(tree, Math.max(tree.level + 2, exponent + 3));
      const { root, work, isFull } = store.step(padded, exponent, universe.phase, maxWork);
      outcome = {
        generations: root === null ? 0n : 1n << BigInt(exponent),
        work,
        fullAtLevel: root === null && isFull && !store.grow() ? padded.level : 0,
      };
      return root === null ? tree : store.shrink({ ...padded, root, level: padded.level - 1 });
    });
    if (outcome.fullAtLevel) this.#makeRoom(exponent, outcome.fullAtLevel);
    if (outcome.generations) {
      universe.generation += outcome.generations;
      if (exponent === this.#maxExponent && !this.#purges) this.#maxExponent++;
      this.#purges = this.#collections = 0;
    }
    return outcome;
  }

  /** Odd ends go first, while the pattern is likely smallest. */
  #exponent(remaining: bigint): number {
    return this.#universe.phase ? 0 : Math.min(bitLength(remaining & -remaining) - 1, this.#maxExponent);
  }

  #makeRoom(exponent: number, stepLevel: number): void {
    const universe = this.#universe;
    if (universe.collect({ withResults: true, stepLevel }) < CROWDED && ++this.#collections < MAX_COLLECTIONS)
      return;
    const fullness = universe.collect({ withResults: false, stepLevel });
    this.#collections = 0;
    if (++this.#purges < MAX_PURGES && fullness < HOPELESS) return;
    this.#purges = 0;
    if (exponent === 0) throw outOfMemory(universe.maxBytes);
    this.#maxExponent = exponent - 1;
  }
}
