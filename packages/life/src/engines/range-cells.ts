// The host's side of the range kernel, whose memory holds a pattern as patches: rectangles with a byte for each cell.
import { GameError } from "@games/grid";
import { bitsIn, lowestBit, withoutLowestBit } from "@games/grid/internal/bits";
import { fromBase64 } from "@games/grid/internal/wasm";
import * as at from "../../kernel/range/layout";
import { inBothForms } from "../compiler/sharing";
import type { ByRange } from "../rules/model/rule";
import type { Bounds, Position } from "../space/bounds";
import { evenCorner } from "../space/tilings";
import { bands, leavesOf } from "../tree/bands";
import { LEAF_SIZE } from "../tree/leaf";
import { bounds, occupiedSquares, population } from "../tree/measure";
import { PlacedLeaves } from "../tree/placed-leaves";
import type { Store } from "../tree/store";
import { LEAF_LEVEL, type Snapshot, type Tree } from "../tree/tree";
import { Crew } from "../wasm/crew";
import { outOfMemory, Workspace, type Kernel } from "../wasm/workspace";
import { moved, type Edges } from "./edges";
import { SLICE_COST, type Progress } from "./engine";
import { inWholeVectors, programFor, type Program } from "./range-program";
import { KERNEL } from "./range.generated";
import type { EngineCells, Universe } from "./universe";

interface Exports {
  run(generations: number, phase: number, maxWork: number, capacity: number, seats: number): number;
}

const CALL_COST = 1000;
/** For each cell of a patch. */
const SNAPSHOT_COST = 4;
/** A generation that costs less is not worth sharing with other threads. */
const LEAST_SHARED_COST = 30_000;
const MAX_GENERATIONS_A_CALL = 2n ** 16n;
/** Leaves are counted in 26 bits when the cells go back into a tree. */
const MAX_SIDE = 2n ** 29n;
/** When the memory is too small, it grows by this factor more than is wanted now. */
const GROWTH = 1.25;
const NUMBER = Float64Array.BYTES_PER_ELEMENT;
const OPEN_PLANE: Edges = [-Infinity, -Infinity, Infinity, Infinity];

const kernel: Kernel<Exports> = {
  module: /* @__PURE__ */ inBothForms(() => fromBase64(KERNEL)),
  loop: "blocks",
};

export class RangeCells implements EngineCells {
  readonly #workspace: Workspace<Exports>;
  readonly #crew: Crew;
  readonly #program: Program;
  readonly #maxBytes: number;
  /** The kernel's coordinates are counted from this. */
  readonly #origin: Position;
  /** The bytes of memory that the kernel may use. */
  #capacity = 0;
  /** Whether the last generations were large enough for threads. */
  #isSharable = false;
  #population: bigint;

  constructor(
    { compiled, rule, maxBytes, threads }: Universe,
    transition: ByRange,
    store: Store,
    tree: Tree,
  ) {
    const { topology } = rule;
    const box = requireWithinLimit(bounds(store, tree));
    this.#workspace = new Workspace(kernel, compiled);
    this.#crew = new Crew(this.#workspace, threads);
    this.#program = programFor(rule, transition);
    this.#maxBytes = maxBytes;
    if (topology && this.#program.hasBirthFromNothing && topology.width * topology.height > maxBytes)
      throw outOfMemory(maxBytes);
    this.#origin = box && !topology ? evenCorner(box) : { x: 0n, y: 0n };
    this.#population = population(store, tree);
    this.#load(store, tree);
    const { words } = this.#workspace.enter();
    const numbers = new Float64Array(words.buffer);
    const grid = topology && moved([0, 0, topology.width, topology.height], topology.left, topology.top);
    numbers.set(grid ?? OPEN_PLANE, at.GRID / NUMBER);
    words[at.IS_TORUS / at.WORD] = Number(topology?.kind === "T");
    if (!box) return;
    const size: Edges = [0, 0, Number(box.width), Number(box.height)];
    numbers.set(
      moved(size, Number(box.x - this.#origin.x), Number(box.y - this.#origin.y)),
      at.BOUNDS / NUMBER,
    );
  }

  /** Whether it will never have a cell again. */
  get staysEmpty(): boolean {
    return !this.#population && !this.#program.hasBirthFromNothing;
  }

  population(): bigint {
    return this.#population;
  }

  bounds(): Bounds | null {
    if (!this.#population) return null;
    const [left, top, right, bottom] = this.#edgesAt(at.BOUNDS);
    const { x, y } = this.#origin;
    return {
      x: x + BigInt(left),
      y: y + BigInt(top),
      width: BigInt(right - left),
      height: BigInt(bottom - top),
    };
  }

  /** Makes at least one generation, and works for a slice at most. If it throws, nothing has changed. */
  advance(remaining: bigint, phase: number): Progress {
    const { cost } = this.#program;
    const count = Number(remaining < MAX_GENERATIONS_A_CALL ? remaining : MAX_GENERATIONS_A_CALL);
    requireWithinLimit(this.bounds());
    for (;;) {
      const seats = this.#crew.seatsToUse();
      const running = this.#workspace.enter();
      running.growTo(this.#capacity);
      const made = running.exports.run(
        count,
        phase,
        SLICE_COST / cost,
        this.#capacity,
        this.#isSharable ? seats : 1,
      );
      const numbers = new Float64Array(running.words.buffer, 0, at.LISTS / NUMBER);
      const wanted = numbers[at.WANTED_BYTES / NUMBER];
      const costOfRun = cost * numbers[at.WORK / NUMBER];
      if (made) this.#population = BigInt(numbers[at.POPULATION / NUMBER]);
      if (made)
        this.#isSharable = running.wordAt(at.PATCH_COUNT) > 1 && costOfRun >= made * LEAST_SHARED_COST;
      if (wanted > this.#capacity) this.#capacity = Math.min(Math.ceil(wanted * GROWTH), this.#maxBytes);
      this.#workspace.reserve(running.wordAt(at.GENERATION_END));
      this.#crew.review(this.#isSharable ? costOfRun : 0, costOfRun);
      if (made) return { generations: BigInt(made), cost: CALL_COST + costOfRun };
      if (wanted > this.#maxBytes && !this.#crew.hasCrashed) throw outOfMemory(this.#maxBytes);
    }
  }

  snapshot(): Snapshot {
    const running = this.#workspace.enter();
    const bytes = new Uint8Array(running.words.buffer);
    const generation = running.wordAt(at.GENERATION);
    const [cornerX, cornerY] = this.#edgesAt(at.BOUNDS);
    const leaves = new PlacedLeaves();
    for (let index = 0; index < running.wordAt(at.PATCH_COUNT); index++) {
      const patch = generation + index * at.PATCH_BYTES;
      const cells = bytes.subarray(generation + running.wordAt(patch + at.EDGES_BYTES));
      const stride = running.wordAt(patch + at.EDGES_BYTES + at.WORD);
      addPatch(leaves, moved(this.#edgesAt(patch), -cornerX, -cornerY), cells, stride);
    }
    return leaves.finish(this.bounds() ?? this.#origin);
  }

  snapshotCost(): number {
    const running = this.#workspace.enter();
    return CALL_COST + SNAPSHOT_COST * (running.wordAt(at.GENERATION_END) - running.wordAt(at.GENERATION));
  }

  paint(): boolean {
    return false;
  }

  release(): void {
    this.#workspace.release();
  }

  #edgesAt(address: number): Edges {
    const [left, top, right, bottom] = new Float64Array(
      this.#workspace.enter().words.buffer,
      address,
      at.EDGES_BYTES / NUMBER,
    );
    return [left, top, right, bottom];
  }

  /** Writes the program, and makes each leaf a patch. */
  #load(store: Store, tree: Tree): void {
    const bottom = this.#program.words.byteLength;
    const count = Number(occupiedSquares(store, tree, LEAF_LEVEL));
    const patchBytes = inWholeVectors(count * at.PATCH_BYTES);
    const end = bottom + patchBytes + count * LEAF_SIZE ** 2;
    if (end > this.#maxBytes) throw outOfMemory(this.#maxBytes);
    this.#workspace.reserve(end);
    const { words } = this.#workspace.enter();
    const bytes = new Uint8Array(words.buffer).fill(0, bottom, end);
    const numbers = new Float64Array(words.buffer);
    words.set(this.#program.words);
    words[at.BOTTOM / at.WORD] = bottom;
    words[at.GENERATION / at.WORD] = bottom;
    words[at.GENERATION_END / at.WORD] = end;
    words[at.PATCH_COUNT / at.WORD] = count;
    let patch = bottom;
    let cells = patchBytes;
    for (const band of bands(store, tree)) {
      for (const { square, x } of leavesOf(band)) {
        const leaf = store.leafAt(square);
        const columns = leaf.occupiedColumns();
        const rows = leaf.occupiedRows();
        const left = lowestBit(columns);
        const top = lowestBit(rows);
        const edges: Edges = [left, top, bitsIn(columns), bitsIn(rows)];
        numbers.set(
          moved(edges, Number(x - this.#origin.x), Number(band.y - this.#origin.y)),
          patch / NUMBER,
        );
        words.set([cells + top * LEAF_SIZE + left, LEAF_SIZE], (patch + at.EDGES_BYTES) / at.WORD);
        for (let y = 0; y < LEAF_SIZE; y++) {
          for (let bits = leaf.occupied(y); bits; bits = withoutLowestBit(bits))
            bytes[bottom + cells + y * LEAF_SIZE + lowestBit(bits)] = leaf.stateAt(lowestBit(bits), y);
        }
        patch += at.PATCH_BYTES;
        cells += LEAF_SIZE ** 2;
      }
    }
  }
}

/** The edges are counted from the corner of all cells. */
function addPatch(
  leaves: PlacedLeaves,
  [left, top, right, bottom]: Edges,
  cells: Uint8Array,
  stride: number,
): void {
  for (let row = Math.floor(top / LEAF_SIZE); row * LEAF_SIZE < bottom; row++) {
    for (let column = Math.floor(left / LEAF_SIZE); column * LEAF_SIZE < right; column++) {
      const endX = Math.min(right, (column + 1) * LEAF_SIZE);
      const endY = Math.min(bottom, (row + 1) * LEAF_SIZE);
      let leaf = 0;
      for (let y = Math.max(top, row * LEAF_SIZE); y < endY; y++) {
        for (let x = Math.max(left, column * LEAF_SIZE); x < endX; x++) {
          const state = cells[(y - top) * stride + x - left];
          if (!state) continue;
          leaf ||= leaves.at(column, row);
          leaves.builder.addCells(leaf, y % LEAF_SIZE, 1 << (x % LEAF_SIZE), state);
        }
      }
    }
  }
}

function requireWithinLimit(box: Bounds | null): Bounds | null {
  if (!box || (box.width <= MAX_SIDE && box.height <= MAX_SIDE)) return box;
  throw new GameError(
    "limit",
    "under a rule with a range, a pattern runs only while it is at most 2^29 cells wide and high",
  );
}
