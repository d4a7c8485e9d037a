// The host's side of the HashLife kernel, whose memory holds a pattern's squares.
import { compileWasm } from "@games/grid/internal/wasm";
import {
  BULK,
  BULK_ADDRESSES,
  BYTES_PER_SLOT,
  END,
  FIRST,
  FRAME,
  IS_FULL,
  NONE,
  SLOT,
  STAGING,
  WORD,
  WORK,
} from "../../kernel/hashlife/layout";
import type { RuleModule } from "../compiler/rule-module";
import { outOfMemory, Workspace, type Kernel } from "../wasm/workspace";
import { KERNEL } from "./hashlife.generated";
import { Leaf, LEAF_SIZE } from "./leaf";
import { NORTHEAST, NORTHWEST, SOUTHEAST, SOUTHWEST, type Snapshot, type Tree } from "./tree";

interface Exports {
  reset(): void;
  resize(capacity: number): void;
  join(nw: number, ne: number, sw: number, se: number): number;
  stagedSquare(): number;
  planesOf(square: number): number;
  addLeaves(count: number, leafSlots: number): number;
  listLeaves(square: number): void;
  population(square: number, level: number): number;
  step(root: number, level: number, exponent: number, phase: number, maxWork: number): number;
  collect(root: number, frames: number, withResults: boolean): number;
}

export interface CollectOptions {
  /** Whether to keep what HashLife has worked out. */
  readonly withResults: boolean;
  /** The level of a step that has just given up. The squares that it was using are kept. */
  readonly stepLevel?: number;
}

/** In slots. A capacity is a multiple of `CAPACITY_UNIT`. */
const FIRST_CAPACITY = 256;
const CAPACITY_UNIT = 16;
/** 16x16 cells are 16 small leaves, four nodes above those, and one at the top. */
const SLOTS_OF_SMALL_LEAVES = 21;
const HALF = Uint16Array.BYTES_PER_ELEMENT;
const TOO_MANY = 2 ** 32 - 1;

const kernel: Kernel<Exports> = { module: compileWasm(KERNEL), loop: "square" };

/** WebAssembly hands every 32-bit number over as a signed one. */
function unsigned(value: number): number {
  return value >>> 0;
}

function leafSlotsOf({ hasSmallLeaves, planes }: RuleModule): number {
  return hasSmallLeaves ? SLOTS_OF_SMALL_LEAVES : planes;
}

/** What 16x16 cells take at most, with their share of the nodes above. */
export function leafBytes(rule: RuleModule): number {
  return (leafSlotsOf(rule) + 1) * BYTES_PER_SLOT;
}

/** Squares stored once each, and named by their addresses. An address holds until `collect`. */
export class Store {
  readonly planes: number;
  /** What 16x16 cells take at most. */
  readonly leafSlots: number;
  readonly #workspace: Workspace<Exports>;
  readonly #maxBytes: number;
  readonly #maxCapacity: number;
  #capacity = 0;

  constructor(rule: RuleModule, maxBytes: number) {
    this.planes = rule.planes;
    this.leafSlots = leafSlotsOf(rule);
    this.#maxBytes = maxBytes;
    this.#workspace = new Workspace(kernel, rule);
    this.#maxCapacity = Math.floor((maxBytes - FIRST) / BYTES_PER_SLOT / CAPACITY_UNIT) * CAPACITY_UNIT;
    this.#workspace.enter().exports.reset();
    this.grow();
  }

  get bytes(): number {
    return this.#workspace.bytes;
  }

  /** Garbage included. */
  slotsInUse(): number {
    return (this.#workspace.enter().wordAt(END) - FIRST) / SLOT;
  }

  /** The share of the memory allowed that is in use. */
  fullness(): number {
    return this.slotsInUse() / this.#maxCapacity;
  }

  child(node: number, quarter: number): number {
    return this.#workspace.enter().wordAt(node + quarter * WORD);
  }

  /** By quarter. */
  children(node: number): number[] {
    return [
      this.child(node, NORTHWEST),
      this.child(node, NORTHEAST),
      this.child(node, SOUTHWEST),
      this.child(node, SOUTHEAST),
    ];
  }

  leafAt(square: number): Leaf {
    const { exports, halves } = this.#workspace.enter();
    const start = unsigned(exports.planesOf(square)) / HALF;
    return new Leaf(halves.slice(start, start + LEAF_SIZE * this.planes));
  }

  /** The node with these children. */
  join(nw: number, ne: number, sw: number, se: number): number {
    this.#makeRoom();
    return unsigned(this.#workspace.enter().exports.join(nw, ne, sw, se));
  }

  joinEach(childAt: (quarter: number) => number): number {
    return this.join(childAt(NORTHWEST), childAt(NORTHEAST), childAt(SOUTHWEST), childAt(SOUTHEAST));
  }

  addLeaf({ rows }: Leaf): number {
    this.#makeRoom();
    const { halves, exports } = this.#workspace.enter();
    halves.set(rows, STAGING / HALF);
    return unsigned(exports.stagedSquare());
  }

  /** Adds all leaves of a snapshot, and returns their addresses by their numbers. Planes that it lacks are empty. */
  addLeavesOf({ planes }: Snapshot): Uint32Array {
    const addresses = new Uint32Array(planes[0].length / LEAF_SIZE);
    const mostAtOnce = Math.min(
      Math.floor((FIRST - BULK) / SLOT / this.planes),
      (BULK - BULK_ADDRESSES) / WORD,
    );
    for (let first = 0; first < addresses.length;) {
      this.#makeRoom();
      const { halves, words, exports } = this.#workspace.enter();
      const count = Math.min(addresses.length - first, mostAtOnce);
      halves.fill(0, BULK / HALF, FIRST / HALF);
      planes.slice(0, this.planes).forEach((rows, plane) => {
        halves.set(
          rows.subarray(first * LEAF_SIZE, (first + count) * LEAF_SIZE),
          BULK / HALF + plane * count * LEAF_SIZE,
        );
      });
      const added = exports.addLeaves(count, this.leafSlots);
      addresses.set(words.subarray(BULK_ADDRESSES / WORD, BULK_ADDRESSES / WORD + added), first);
      first += added;
    }
    return addresses;
  }

  /** The rows of the 4x4 leaves of a square of 64x64 cells, in reading order. They hold until the store is next used. */
  rowsOfSixteen(square: number): Uint16Array {
    const { exports, halves } = this.#workspace.enter();
    exports.listLeaves(square);
    return halves.subarray(BULK / HALF, BULK / HALF + 16 * this.planes * LEAF_SIZE);
  }

  /** Null if it does not fit in 32 bits. */
  smallPopulation(square: number, level: number): number | null {
    const count = unsigned(this.#workspace.enter().exports.population(square, level));
    return count === TOO_MANY ? null : count;
  }

  /**
   * The middle half of the tree, 2^exponent generations on. Its root is null if work or room ran out first.
   * The cells must lie far enough inside to stay within that half.
   */
  step(
    { root, level }: Tree,
    exponent: number,
    phase: number,
    maxWork: number,
  ): { root: number | null; work: number; isFull: boolean } {
    this.#workspace.reserve(this.bytes, level * FRAME);
    const running = this.#workspace.enter();
    const result = unsigned(running.exports.step(root, level, exponent, phase, maxWork));
    const isFull = running.wordAt(IS_FULL) === 1;
    return { root: result === NONE ? null : result, work: running.wordAt(WORK), isFull };
  }

  /** Frees all that cannot be reached from the root. Returns the root's new address. */
  collect(root: number, { withResults, stepLevel = 0 }: CollectOptions): number {
    return unsigned(this.#workspace.enter().exports.collect(root, stepLevel, withResults));
  }

  /** False if it is as large as it may be. */
  grow(): boolean {
    const capacity = Math.min(this.#capacity * 2 || FIRST_CAPACITY, this.#maxCapacity);
    if (capacity <= this.#capacity) return false;
    this.#workspace.reserve(FIRST + capacity * BYTES_PER_SLOT);
    this.#workspace.enter().exports.resize(capacity);
    this.#capacity = capacity;
    return true;
  }

  release(): void {
    this.#workspace.release();
  }

  #makeRoom(): void {
    if (this.slotsInUse() + this.leafSlots > this.#capacity && !this.grow())
      throw outOfMemory(this.#maxBytes);
  }
}
