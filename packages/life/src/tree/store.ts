import { GameError } from "@games/grid";
import { compileWasm } from "@games/grid/internal";
import type { RuleModule } from "../compiler/rule-module";
import { outOfMemory, Workspace, type Kernel } from "../engines/workspace";
import { KERNEL } from "./hashlife.generated";
import { MAX_LEVEL, MIN_LEVEL, type Tree } from "./tree";

interface Exports {
  reset(): void;
  bytesFor(capacity: number): number;
  resize(capacity: number): void;
  join(nw: number, ne: number, sw: number, se: number): number;
  stagedLeaf(): number;
  population(square: number, level: number): number;
  reserveFor(level: number): number;
  step(root: number, level: number, exponent: number, phase: number, maxWork: number): number;
  collect(root: number, frames: number, withResults: boolean): number;
}

// As in kernel/hashlife/store.ts and step.ts.
const [END, WORK, STAGING, FIRST, SLOT, FRAME, NONE] = [256, 272, 512, 9216, 32, 128, 1];
const FIRST_CAPACITY = 256;

const kernel: Kernel<Exports> = { module: compileWasm(KERNEL) };

/** Squares stored once each, named by address. Addresses hold until `collect`. */
export class Store {
  readonly planes: number;
  readonly #workspace: Workspace<Exports>;
  readonly #maxBytes: number;
  readonly #maxCapacity: number;
  #capacity = 0;

  constructor(rule: RuleModule, maxBytes: number) {
    this.planes = rule.planes;
    this.#maxBytes = maxBytes;
    this.#workspace = new Workspace(kernel, rule);
    const { exports } = this.#workspace;
    this.#maxCapacity = Math.floor((maxBytes - FIRST) / (exports.bytesFor(16) - FIRST)) * 16;
    exports.reset();
    this.grow();
  }

  get bytes(): number {
    return this.#workspace.bytes;
  }

  /** Slots in use, garbage included. */
  get size(): number {
    return (this.#workspace.words[END / 4] - FIRST) / SLOT;
  }

  /** The share of the memory allowed that is in use. */
  get fullness(): number {
    return this.size / this.#maxCapacity;
  }

  /** `quarter` is 0 to 3 in reading order. */
  child(node: number, quarter: number): number {
    return this.#workspace.words[(node >>> 2) + quarter];
  }

  children(node: number): number[] {
    const { words } = this.#workspace;
    const at = node >>> 2;
    return [words[at], words[at + 1], words[at + 2], words[at + 3]];
  }

  /** A leaf's rows, plane after plane. Read them before anything is added. */
  rows(leaf: number): Uint16Array {
    return this.#workspace.halves.subarray(leaf >>> 1, (leaf >>> 1) + 16 * this.planes);
  }

  /** The cells of a leaf's row that are not in state 0. */
  occupied(leaf: number, y: number): number {
    const { halves } = this.#workspace;
    let bits = 0;
    for (let plane = 0; plane < this.planes; plane++) bits |= halves[(leaf >>> 1) + 16 * plane + y];
    return bits;
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    this.#makeRoom();
    return this.#workspace.exports.join(nw, ne, sw, se) >>> 0;
  }

  /** `row` is asked for each of the 16 rows of each plane, by one index. */
  leaf(row: (index: number) => number): number {
    this.#makeRoom();
    const { halves, exports } = this.#workspace;
    for (let i = 0; i < 16 * this.planes; i++) halves[STAGING / 2 + i] = row(i);
    return exports.stagedLeaf() >>> 0;
  }

  /** The leaf whose rows begin at `start` in each plane. Planes that are not given are empty. */
  copyLeaf(planes: readonly Uint16Array[], start: number): number {
    this.#makeRoom();
    const { halves, exports } = this.#workspace;
    for (let plane = 0, at = STAGING / 2; plane < this.planes; plane++) {
      for (let y = 0; y < 16; y++) halves[at++] = plane < planes.length ? planes[plane][start + y] : 0;
    }
    return exports.stagedLeaf() >>> 0;
  }

  /** Null if it does not fit in 32 bits. */
  smallPopulation(square: number, level: number): number | null {
    const count = this.#workspace.exports.population(square, level);
    return count === -1 ? null : count >>> 0;
  }

  /** The same pattern with an empty margin, at `level` or higher. */
  expand(tree: Tree, level: number): Tree {
    if (level > MAX_LEVEL) throw new GameError("limit", `a pattern spans at most 2^${MAX_LEVEL} cells`);
    let { root } = tree;
    for (let current = tree.level; current < level; current++) {
      const [nw, ne, sw, se] = this.children(root);
      root = this.join(
        this.join(0, 0, 0, nw),
        this.join(0, 0, ne, 0),
        this.join(0, sw, 0, 0),
        this.join(se, 0, 0, 0),
      );
    }
    return { ...tree, root, level: Math.max(level, tree.level) };
  }

  /** The same pattern without empty margins. */
  shrink(tree: Tree): Tree {
    let { root, level } = tree;
    for (; level > MIN_LEVEL; level--) {
      const quarters = this.children(root);
      if (
        quarters.some((node, quarter) =>
          this.children(node).some((child, corner) => child && corner !== 3 - quarter),
        )
      )
        break;
      const [nw, ne, sw, se] = quarters.map((node, quarter) => this.child(node, 3 - quarter));
      root = this.join(nw, ne, sw, se);
    }
    return { ...tree, root, level };
  }

  /** The middle of the tree 2^exponent generations on; null if work or room ran out first. The cells must lie in its middle quarter. */
  step(
    { root, level }: Tree,
    exponent: number,
    phase: number,
    maxWork: number,
  ): { root: number | null; work: number; isFull: boolean } {
    this.#workspace.reserve(this.bytes, level * FRAME);
    const { exports, words } = this.#workspace;
    const result = exports.step(root, level, exponent, phase, maxWork) >>> 0;
    const isFull = this.size + exports.reserveFor(level) > this.#capacity;
    return { root: result === NONE ? null : result, work: words[WORK / 4], isFull };
  }

  /** Frees all but the root, and what a step that just gave up at level `stepLevel` was using. Returns the root's new address. */
  collect(
    root: number,
    { withResults, stepLevel = 0 }: { withResults: boolean; stepLevel?: number },
  ): number {
    return this.#workspace.exports.collect(root, stepLevel, withResults) >>> 0;
  }

  /** False if it is as large as it may be. */
  grow(): boolean {
    const capacity = Math.min(this.#capacity * 2 || FIRST_CAPACITY, this.#maxCapacity);
    if (capacity <= this.#capacity) return false;
    this.#workspace.reserve(this.#workspace.exports.bytesFor(capacity));
    this.#workspace.exports.resize((this.#capacity = capacity));
    return true;
  }

  release(): void {
    this.#workspace.release();
  }

  #makeRoom(): void {
    if (this.size + this.planes > this.#capacity && !this.grow()) throw outOfMemory(this.#maxBytes);
  }
}
