import { GameError } from "@games/grid";
import { compileWasm } from "@games/grid/internal";
import type { RuleModule } from "../compiler/rule-module";
import type { Topology } from "../rules/topology";
import { SnapshotBuilder } from "../tree/snapshot";
import type { Store } from "../tree/store";
import { LEAF_LEVEL, type Bounds, type Snapshot, type Tree } from "../tree/tree";
import { paintLeaf, type Viewport } from "../tree/view";
import { eachSquare } from "../tree/walk";
import { borderOf, type Border, type Edges, type Seam } from "./seams";
import { KERNEL } from "./tiles.generated";
import { outOfMemory, Workspace, type Kernel } from "./workspace";

interface Exports {
  reset(): void;
  bytesFor(capacity: number): number;
  resize(capacity: number): void;
  find(x: number, y: number): number;
  nextTile(tile: number): number;
  putLeaf(x: number, y: number): void;
  takeLeaves(tile: number): number;
  population(): number;
  measure(): void;
  copyArea(...seam: Seam): void;
  clip(...edges: Edges): void;
  run(generations: number, phase: number, passes: number, maxWork: number): number;
}

// As in kernel/tiles/layout.ts.
const [COUNT, AWAKE, WORK, STATUS, STAGING, NOWHERE, X, Y] = [268, 272, 284, 288, 9216, 11_520, 32, 36];
const [SIZE, OUT_OF_RANGE] = [48, 2];
export const MAX_TILES_LEVEL = 31;

const kernel: Kernel<Exports> = { module: compileWasm(KERNEL) };

export function tileBytes(planes: number): number {
  return 84 + 768 * planes;
}

export function outOfRange(): GameError {
  return new GameError(
    "limit",
    'the tiles engine holds patterns up to 2^31 cells wide; use "hashlife" or "auto"',
  );
}

/** A pattern on the tiles kernel. It counts its coordinates from the center of the tree that it was made from. */
export class Tiles {
  readonly #workspace: Workspace<Exports>;
  readonly #planes: number;
  readonly #x: bigint;
  readonly #y: bigint;
  readonly #border: Border | null;
  readonly #maxBytes: number;
  #capacity = 0;

  constructor(rule: RuleModule, topology: Topology | null, store: Store, tree: Tree, maxBytes: number) {
    this.#workspace = new Workspace(kernel, rule);
    this.#planes = rule.planes;
    [this.#x, this.#y] = [tree.x, tree.y];
    this.#border = topology && borderOf(topology, tree.x, tree.y);
    this.#maxBytes = maxBytes;
    this.#workspace.exports.reset();
    this.#grow();
    const side = 2 ** (tree.level - LEAF_LEVEL);
    eachSquare(
      store,
      tree,
      LEAF_LEVEL,
      { column: 0n, row: 0n, columns: side, rows: side },
      (leaf, column, row) => {
        do {
          this.#workspace.halves.set(store.rows(leaf), STAGING / 2);
          this.#workspace.exports.putLeaf(column - side / 2, row - side / 2);
        } while (this.#mustRetry());
      },
    );
  }

  get count(): number {
    return this.#workspace.words[COUNT / 4];
  }

  get population(): bigint {
    return BigInt(this.#workspace.exports.population());
  }

  get bounds(): Bounds | null {
    this.#workspace.exports.measure();
    const [left, top, right, bottom] = [0, 1, 2, 3].map((i) => this.#workspace.words[STAGING / 4 + i] | 0);
    return left > right
      ? null
      : {
          x: this.#x + BigInt(left),
          y: this.#y + BigInt(top),
          width: BigInt(right - left + 1),
          height: BigInt(bottom - top + 1),
        };
  }

  /** Steps at most `remaining` generations, stopping after about `maxWork` tile passes. If it throws, none were made. */
  advance(remaining: bigint, phase: number, maxWork: number): { generations: bigint; work: number } {
    const border = this.#border;
    const stride = Math.min(border?.depth ?? 8, Number(remaining));
    // A pass of odd length changes the phase of a rule that has one, and each pass on a bounded grid needs its seams.
    const passes = border || stride < 8 ? 1 : Math.min(Number(remaining / 8n), 2 ** 30);
    for (;;) {
      const { exports, words } = this.#workspace;
      words[WORK / 4] = 0;
      for (const seam of border?.seams ?? []) exports.copyArea(...seam);
      const done = words[STATUS / 4] ? 0 : exports.run(stride, phase, passes, maxWork);
      if (border) exports.clip(...border.edges);
      // After some passes, a lack of room is left for the next call to meet again.
      if (done) words[STATUS / 4] = 0;
      if (this.#mustRetry()) continue;
      const restsForever = stride === 8 && !border && !words[AWAKE / 4];
      return {
        generations: restsForever ? remaining - (remaining % 8n) : BigInt(Math.max(done, 1) * stride),
        work: words[WORK / 4] + 1,
      };
    }
  }

  snapshot(): Snapshot {
    const builder = new SnapshotBuilder();
    const [columns, rows]: number[][] = [[], []];
    const { exports, halves } = this.#workspace;
    for (let tile = exports.nextTile(0); tile; tile = exports.nextTile(tile)) {
      this.#eachLeaf(tile, (start, column, row) => {
        builder.copyLeaf(halves, start, this.#planes);
        columns.push(column);
        rows.push(row);
      });
    }
    return builder.arrange(columns, rows, this.#x, this.#y);
  }

  /** For a viewport whose pixels are smaller than a leaf. */
  paint(viewport: Viewport): void {
    const { exports, halves, words } = this.#workspace;
    const [left, top] = [Number(viewport.x - this.#x), Number(viewport.y - this.#y)];
    const span = (start: number, pixels: number): number[] =>
      [start, start + pixels * 2 ** viewport.zoom - 1].map((cell) => Math.floor(cell / SIZE));
    const [[firstX, lastX], [firstY, lastY]] = [
      span(left, viewport.grid.width),
      span(top, viewport.grid.height),
    ];
    const paintTile = (tile: number): void =>
      this.#eachLeaf(tile, (start, column, row) =>
        paintLeaf(viewport, halves, start, this.#planes, column * 16 - left, row * 16 - top),
      );
    if (
      Math.abs(left) < 2 ** 31 &&
      Math.abs(top) < 2 ** 31 &&
      (lastX - firstX + 1) * (lastY - firstY + 1) < this.count
    ) {
      for (let y = firstY; y <= lastY; y++)
        for (let x = firstX; x <= lastX; x++) paintTile(exports.find(x, y));
      return;
    }
    for (let tile = exports.nextTile(0); tile; tile = exports.nextTile(tile)) {
      const [x, y] = [words[(tile + X) >>> 2] | 0, words[(tile + Y) >>> 2] | 0];
      if (x >= firstX && x <= lastX && y >= firstY && y <= lastY) paintTile(tile);
    }
  }

  release(): void {
    this.#workspace.release();
  }

  /** The visitor gets where the leaf's rows begin in `halves`, and its place counted in leaves. */
  #eachLeaf(tile: number, visit: (start: number, column: number, row: number) => void): void {
    if (tile === NOWHERE) return;
    const { exports, words } = this.#workspace;
    const found = exports.takeLeaves(tile);
    const [column, row] = [3 * (words[(tile + X) >>> 2] | 0), 3 * (words[(tile + Y) >>> 2] | 0)];
    for (let leaf = 0; leaf < 9; leaf++) {
      if ((found >> leaf) & 1)
        visit(STAGING / 2 + leaf * 16 * this.#planes, column + (leaf % 3), row + ((leaf / 3) | 0));
    }
  }

  /** Whether the kernel stopped for lack of room, which it now has. */
  #mustRetry(): boolean {
    const { words } = this.#workspace;
    const status = words[STATUS / 4];
    words[STATUS / 4] = 0;
    if (status === OUT_OF_RANGE) throw outOfRange();
    if (status) this.#grow();
    return status !== 0;
  }

  #grow(): void {
    const { exports } = this.#workspace;
    const most = Math.floor((this.#maxBytes - exports.bytesFor(0)) / tileBytes(this.#planes));
    const capacity = Math.min(this.#capacity * 2 || 16, most);
    if (capacity <= this.#capacity) throw outOfMemory(this.#maxBytes);
    this.#workspace.reserve(exports.bytesFor(capacity));
    exports.resize((this.#capacity = capacity));
  }
}
