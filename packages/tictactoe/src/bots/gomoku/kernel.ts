// The host's side of the gomoku kernel.
//
// A search there is plain recursion, yet it must let a page handle its events. So the kernel is built with Binaryen's
// Asyncify: from `checkIn`, we can have it save its call stack at SUSPENDED and return, and later go on where it was.
import type { Meter } from "@games/grid/internal/budget";
import { compileWasm, fromBase64, PAGE_BYTES } from "@games/grid/internal/wasm";
import * as layout from "../../../kernel/gomoku/layout";
import { KERNEL } from "./kernel.generated";
import { FREESTYLE_WEIGHTS } from "./freestyle.generated";
import { RENJU_WEIGHTS } from "./renju.generated";

/** Any stones at all: a tournament may set up openings that alternate play would not reach. Player 0 is X. */
export interface Position {
  readonly width: number;
  readonly height: number;
  readonly rule: keyof typeof RULES;
  /** In the order of play, if that is known. A cell is `y * width + x`. */
  readonly stones: readonly { readonly cell: number; readonly player: number }[];
  readonly turn: number;
}

/** A move, and the network's guess at how good it is. */
export interface Candidate {
  readonly cell: number;
  readonly prior: number;
}

/** kernel/gomoku/index.ts says what these do. A boolean comes back as 0 or 1. */
interface Exports {
  setRule(rule: number): void;
  clear(width: number, height: number): void;
  place(cell: number, player: number): void;
  begin(player: number, tableEntries: number, threatPlies: number): void;
  play(cell: number): void;
  undo(): void;
  nodeCount(): number;
  listCandidates(): number;
  listOwnPlans(): number;
  mayPlay(cell: number): number;
  makesFive(cell: number): number;
  findFive(player: number): number;
  expectedMove(isDecided: boolean): number;
  evaluate(): number;
  threatWin(threes: number): number;
  distanceClass(cell: number, other: number): number;
  tryMove(cell: number, depth: number, tried: number, doubt: number, alpha: number, beta: number): number;
  asyncify_start_unwind(record: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(record: number): void;
  asyncify_stop_rewind(): void;
}

const RULES = { freestyle: layout.FREESTYLE, exact: layout.EXACTLY_FIVE, renju: layout.RENJU };
const compiled = /* @__PURE__ */ compileWasm(KERNEL);
/** The kernel asks the meter after so many nodes. */
const BATCH_NODES = 512;
/** Asyncify's record begins with two addresses: those of the saved stack's top and of its limit. */
const RECORD_BYTES = 8;

/** The last kernel, kept for the next search, since its tables take some milliseconds to make. */
let idle: Kernel | null = null;

/** The engine in WebAssembly, set up for one position. */
export class Kernel {
  readonly memory: WebAssembly.Memory = new WebAssembly.Memory({
    initial: Math.ceil(layout.TABLE / PAGE_BYTES),
  });
  readonly exports: Exports;
  #rule: Position["rule"] | null = null;
  #meter: Meter | null = null;
  #counted = 0;
  #isSuspended = false;

  private constructor() {
    const imports = { env: { memory: this.memory }, search: { checkIn: () => this.#checkIn() } };
    this.exports = new WebAssembly.Instance(compiled(), imports).exports as unknown as Exports;
  }

  /** `tableEntries` is a power of 2. A search of threats looks no further than `threatPlies`. */
  static open(position: Position, tableEntries: number, threatPlies: number): Kernel {
    const kernel = idle ?? new Kernel();
    idle = null;
    const { memory, exports } = kernel;
    const missingBytes = layout.TABLE + tableEntries * layout.ENTRY_BYTES - memory.buffer.byteLength;
    if (missingBytes > 0) memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
    if (kernel.#rule !== position.rule) kernel.#setRule(position.rule);
    exports.clear(position.width, position.height);
    for (const { cell, player } of position.stones) exports.place(cell, player);
    exports.begin(position.turn, tableEntries, threatPlies);
    kernel.#counted = exports.nodeCount();
    kernel.#isSuspended = false;
    return kernel;
  }

  close(): void {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it goes back to the pool
    idle = this;
  }

  /** The moves that are worth a look, forbidden ones included. */
  candidates(): Candidate[] {
    return this.#readList(this.exports.listCandidates());
  }

  /** The moves that add to the mover's own lines, and block no three. */
  ownPlans(): Candidate[] {
    return this.#readList(this.exports.listOwnPlans());
  }

  #readList(length: number): Candidate[] {
    const items = new Int32Array(this.memory.buffer, layout.LISTS, length);
    return Array.from(items, (item) => ({
      cell: item & ((1 << layout.CELL_BITS) - 1),
      prior: item >> layout.CELL_BITS,
    }));
  }

  /**
   * The score of a move, as `tryMove` of kernel/gomoku/search.ts gives it. It yields at the end of each of the meter's
   * slices. If the budget ends first it gives null, and the kernel is left in the middle of the search, fit only to close.
   */
  *tryMove(meter: Meter, ...move: Parameters<Exports["tryMove"]>): Generator<void, number | null, void> {
    this.#meter = meter;
    for (;;) {
      const score = this.exports.tryMove(...move);
      if (!this.#isSuspended) {
        this.#count(meter);
        return score;
      }
      this.exports.asyncify_stop_unwind();
      if (meter.spent) return null;
      yield;
      meter.startSlice();
      this.exports.asyncify_start_rewind(layout.SUSPENDED);
    }
  }

  #setRule(rule: Position["rule"]): void {
    this.#rule = rule;
    // Renju has weights for X and then for O. Otherwise both play alike.
    const weights = fromBase64(rule === "renju" ? RENJU_WEIGHTS : FREESTYLE_WEIGHTS);
    const bytes = new Uint8Array(this.memory.buffer, layout.WEIGHTS);
    bytes.set(weights);
    if (rule !== "renju") bytes.set(weights, weights.length);
    this.exports.setRule(RULES[rule]);
  }

  #count(meter: Meter): void {
    const total = this.exports.nodeCount();
    meter.nodes += (total - this.#counted) | 0;
    this.#counted = total;
  }

  #checkIn(): number {
    if (this.#isSuspended) {
      // The stack has been rebuilt, down to the call that suspended it.
      this.#isSuspended = false;
      this.exports.asyncify_stop_rewind();
      return 0;
    }
    const meter = this.#meter as Meter;
    this.#count(meter);
    const granted = meter.allowance(BATCH_NODES);
    if (granted > 0) return granted;
    this.#isSuspended = true;
    new Int32Array(this.memory.buffer, layout.SUSPENDED).set([layout.SUSPENDED + RECORD_BYTES, layout.TABLE]);
    this.exports.asyncify_start_unwind(layout.SUSPENDED);
    return 0;
  }
}
