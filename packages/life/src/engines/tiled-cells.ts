// The host's side of the tiles kernel, whose memory holds a pattern while the tiles engine steps it.
import { GameError, type Rectangle } from "@games/grid";
import { lowestBit, withoutLowestBit } from "@games/grid/internal/bits";
import { fromBase64 } from "@games/grid/internal/wasm";
import { MARGIN, SCRATCH } from "../../kernel/scratch";
import {
  AWAKE_COUNT,
  COUNT,
  DESK,
  HEADER,
  LEAST_SHARED,
  LEAVES_A_SIDE,
  LISTED_CELL,
  NOWHERE,
  OUT_OF_RANGE,
  PLANE,
  SIZE,
  STAGING,
  STATUS,
  STRIP_ROWS,
  TILES_AROUND,
  WORD,
  WORK,
  X,
  Y,
} from "../../kernel/tiles/layout";
import type { RuleModule } from "../compiler/rule-module";
import { inBothForms } from "../compiler/sharing";
import type { Bounds, Position } from "../space/bounds";
import { listOf, MAX_LISTED, withStates, type CellList } from "../space/cell-list";
import { type Spot } from "../space/spots";
import { expand } from "../tree/frame";
import { Leaf, LEAF_SIZE } from "../tree/leaf";
import { SnapshotBuilder } from "../tree/snapshot";
import { leafBytes, type Store } from "../tree/store";
import { LEAF_LEVEL, type Snapshot, type Tree } from "../tree/tree";
import { needsTree, paintLeaf, type Viewport } from "../tree/view";
import { eachSquare } from "../tree/walk";
import { Crew } from "../wasm/crew";
import { outOfMemory, Workspace, type Kernel } from "../wasm/workspace";
import { borderOf, type Border, type Seam } from "./border";
import type { Edges } from "./edges";
import type { Progress } from "./engine";
import { KERNEL } from "./tiles.generated";
import type { EngineCells, Universe } from "./universe";

interface Exports {
  reset(reach: number): void;
  bytesFor(capacity: number): number;
  resize(capacity: number): void;
  find(x: number, y: number): number;
  nextTile(tile: number): number;
  putLeaves(x: number, y: number): void;
  takeLeaves(tile: number): number;
  setCell(x: number, y: number, state: number): number;
  listCells(): number;
  population(): number;
  measure(): void;
  copyArea(...seam: Seam): void;
  clip(...edges: Edges): void;
  run(generations: number, phase: number, passes: number, maxWork: number, seats: number): number;
}

/** The kernel counts cells in 32 bits. */
export const MAX_TILES_LEVEL = 31;
const MAX_PASSES = 2 ** 30;
const SIXTEEN_LEAVES_LEVEL = LEAF_LEVEL + 2;
const FIRST_CAPACITY = 16;
/** A list that begins this far from the origin still ends within the kernel's range. */
const MAX_EDITED_OFFSET = 2 ** 30;
/** For each tile. */
const SNAPSHOT_COST = 4000;
const STAGED_ROWS = STAGING / Uint16Array.BYTES_PER_ELEMENT;

const kernel: Kernel<Exports> = {
  module: /* @__PURE__ */ inBothForms(() => fromBase64(KERNEL)),
  loop: "blocks",
};

/**
 * What a tile counts for under the cap on memory: a header, two buffers, a bucket and a place on the list of those awake, or what its cells
 * may take in the tree if that is more. So a pattern that has filled its memory can still be saved.
 */
export function tileBytes(rule: RuleModule): number {
  return Math.max(HEADER + 2 * PLANE * rule.planes + 2 * WORD, LEAVES_A_SIDE ** 2 * leafBytes(rule));
}

/** The most tiles that a list's bounds can touch, with so many more on every side. */
export function tilesOver({ width, height }: CellList, margin = 0): number {
  const tilesAlong = (cells: number): number => Math.ceil((cells - 1) / SIZE) + 1 + 2 * margin;
  return tilesAlong(width) * tilesAlong(height);
}

/** The generations of a whole pass. */
export function fullPassOf(rule: RuleModule): number {
  return rule.hasShortPasses ? STRIP_ROWS : MARGIN;
}

export function outOfRange(): GameError {
  return new GameError(
    "limit",
    'the tiles engine holds patterns up to 2^31 cells wide; use "hashlife" or "auto"',
  );
}

export class TiledCells implements EngineCells {
  readonly #workspace: Workspace<Exports>;
  readonly #crew: Crew;
  readonly #planes: number;
  readonly #tileBytes: number;
  readonly #fullPass: number;
  /** The kernel counts its coordinates from here, which is near the middle of the cells that it began with. */
  readonly #origin: Position;
  readonly #border: Border | null;
  readonly #maxBytes: number;
  #capacity = 0;

  private constructor(universe: Universe, origin: Position) {
    const { compiled, rule, maxBytes, threads } = universe;
    this.#workspace = new Workspace(kernel, compiled, () => universe.keepAsList(this));
    this.#crew = new Crew(this.#workspace, compiled.callsHost ? 1 : threads);
    this.#planes = compiled.planes;
    this.#tileBytes = tileBytes(compiled);
    this.#fullPass = fullPassOf(compiled);
    this.#origin = origin;
    this.#border = rule.topology && borderOf(rule.topology, origin, this.#fullPass);
    this.#maxBytes = maxBytes;
    this.#workspace.enter().exports.reset(this.#fullPass / STRIP_ROWS);
    if (!this.#grow()) throw outOfMemory(maxBytes);
  }

  static ofTree(universe: Universe, store: Store, tree: Tree): TiledCells {
    const cells = new TiledCells(universe, { x: tree.x, y: tree.y });
    const padded = expand(store, tree, SIXTEEN_LEAVES_LEVEL + 1);
    const side = 2 ** (padded.level - SIXTEEN_LEAVES_LEVEL);
    const everything = { column: 0n, row: 0n, columns: side, rows: side };
    eachSquare(store, padded, SIXTEEN_LEAVES_LEVEL, everything, (square, column, row) =>
      cells.#putLeaves(store.rowsOfSixteen(square), 4 * (column - side / 2), 4 * (row - side / 2)),
    );
    return cells;
  }

  /** Null if the memory may be too small. The cells are put in the middle of a tile, where they keep the fewest awake. */
  static ofList(universe: Universe, list: CellList): TiledCells | null {
    const { topology } = universe.rule;
    const x = topology?.width ? 0n : list.x + BigInt((list.width - SIZE) >> 1);
    const y = topology?.height ? 0n : list.y + BigInt((list.height - SIZE) >> 1);
    const cells = new TiledCells(universe, { x, y });
    if (cells.edit(list)) return cells;
    cells.release();
    return null;
  }

  tileCount(): number {
    return this.#workspace.enter().wordAt(COUNT);
  }

  population(): bigint {
    return BigInt(this.#workspace.enter().exports.population());
  }

  bounds(): Bounds | null {
    const running = this.#workspace.enter();
    running.exports.measure();
    const left = running.signedWordAt(STAGING);
    const top = running.signedWordAt(STAGING + WORD);
    const right = running.signedWordAt(STAGING + 2 * WORD);
    const bottom = running.signedWordAt(STAGING + 3 * WORD);
    if (left > right) return null;
    return {
      x: this.#origin.x + BigInt(left),
      y: this.#origin.y + BigInt(top),
      width: BigInt(right - left + 1),
      height: BigInt(bottom - top + 1),
    };
  }

  /**
   * Steps at most `remaining` generations, and stops after a cost of about `maxCost`. `costOfTile` is that of one tile in a
   * pass of so many generations. If it throws, none were made.
   */
  advance(remaining: bigint, phase: number, maxCost: number, costOfTile: (pass: number) => number): Progress {
    const border = this.#border;
    const stride = Math.min(border?.depth ?? this.#fullPass, Number(remaining));
    // A shorter pass may change the phase of a rule that has one, and each pass on a bounded grid needs its seams.
    const canRepeat = stride === this.#fullPass && !border;
    const fullPasses = canRepeat ? remaining / BigInt(stride) : 0n;
    const passes = canRepeat ? Math.min(Number(fullPasses), MAX_PASSES) : 1;
    const maxWork = Math.ceil(maxCost / costOfTile(stride));
    let done: number;
    let cost: number;
    do {
      const seats = this.#seatsWithDesks();
      const running = this.#workspace.enter();
      running.setWord(WORK, 0);
      for (const seam of border?.seams ?? []) running.exports.copyArea(...seam);
      done = running.wordAt(STATUS) ? 0 : running.exports.run(stride, phase, passes, maxWork, seats);
      if (border) running.exports.clip(...border.edges);
      // After some passes, a lack of room is left for the next call to meet again.
      if (done) running.setWord(STATUS, 0);
      const work = running.wordAt(WORK);
      cost = (work + 1) * costOfTile(stride);
      this.#crew.review(done && work >= done * LEAST_SHARED ? cost : 0, cost);
    } while (this.#growIfFull() || (!done && this.#crew.hasCrashed));
    // Once every tile sleeps, all later passes leave the pattern as it is. The kernel then makes none.
    const sleepsForever = canRepeat && !this.#workspace.enter().wordAt(AWAKE_COUNT);
    const generations = sleepsForever ? fullPasses * BigInt(stride) : BigInt(Math.max(done, 1) * stride);
    return { generations, cost };
  }

  list(): CellList | null {
    const running = this.#workspace.enter();
    if (running.exports.population() > MAX_LISTED) return null;
    const end = running.exports.listCells();
    const spots: Spot[] = [];
    for (let at = SCRATCH; at < end; at += LISTED_CELL)
      spots.push([running.signedWordAt(at), running.signedWordAt(at + WORD), running.wordAt(at + 2 * WORD)]);
    return listOf(this.#origin, spots);
  }

  edit(edit: CellList): CellList | null {
    const left = Number(edit.x - this.#origin.x);
    const top = Number(edit.y - this.#origin.y);
    if (Math.max(Math.abs(left), Math.abs(top)) > MAX_EDITED_OFFSET) return null;
    const mostTiles = this.tileCount() + Math.min(TILES_AROUND * edit.spots.length, tilesOver(edit, 1));
    while (this.#capacity < mostTiles) if (!this.#grow()) return null;
    const { exports } = this.#workspace.enter();
    return withStates(edit, (x, y, state) => exports.setCell(left + x, top + y, state));
  }

  snapshotCost(): number {
    return SNAPSHOT_COST * (this.tileCount() + 1);
  }

  snapshot(): Snapshot {
    const builder = new SnapshotBuilder();
    const columns: number[] = [];
    const rows: number[] = [];
    const { exports } = this.#workspace.enter();
    for (let tile = exports.nextTile(0); tile; tile = exports.nextTile(tile)) {
      this.#eachLeaf(tile, (leaf, column, row) => {
        builder.copyLeaf(leaf);
        columns.push(column);
        rows.push(row);
      });
    }
    return builder.arrange(columns, rows, this.#origin);
  }

  paint(viewport: Viewport): boolean {
    if (needsTree(viewport)) return false;
    const x = Number(viewport.x - this.#origin.x);
    const y = Number(viewport.y - this.#origin.y);
    const width = viewport.grid.width * 2 ** viewport.zoom;
    const height = viewport.grid.height * 2 ** viewport.zoom;
    for (const tile of this.#tilesIn({ x, y, width, height }))
      this.#eachLeaf(tile, (leaf, column, row) =>
        paintLeaf(viewport, leaf, column * LEAF_SIZE - x, row * LEAF_SIZE - y),
      );
    return true;
  }

  release(): void {
    this.#workspace.release();
  }

  /** Looks up each place in the area, or goes through all tiles, whichever are fewer. */
  #tilesIn({ x, y, width, height }: Rectangle): number[] {
    const running = this.#workspace.enter();
    const { exports } = running;
    const left = Math.floor(x / SIZE);
    const top = Math.floor(y / SIZE);
    const right = Math.floor((x + width - 1) / SIZE);
    const bottom = Math.floor((y + height - 1) / SIZE);
    const isInRange = Math.max(Math.abs(x), Math.abs(y)) < 2 ** MAX_TILES_LEVEL;
    const tiles: number[] = [];
    if (isInRange && (right - left + 1) * (bottom - top + 1) < this.tileCount()) {
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) tiles.push(exports.find(column, row));
      }
      return tiles.filter((tile) => tile !== NOWHERE);
    }
    for (let tile = exports.nextTile(0); tile; tile = exports.nextTile(tile)) {
      const column = running.signedWordAt(tile + X);
      const row = running.signedWordAt(tile + Y);
      if (column >= left && column <= right && row >= top && row <= bottom) tiles.push(tile);
    }
    return tiles;
  }

  /** Visits the tile's leaves that are not empty, with their places counted in leaves. A leaf holds only during its visit. */
  #eachLeaf(tile: number, visit: (leaf: Leaf, column: number, row: number) => void): void {
    const running = this.#workspace.enter();
    const left = LEAVES_A_SIDE * running.signedWordAt(tile + X);
    const top = LEAVES_A_SIDE * running.signedWordAt(tile + Y);
    const rowCount = LEAF_SIZE * this.#planes;
    for (let found = running.exports.takeLeaves(tile); found; found = withoutLowestBit(found)) {
      const index = lowestBit(found);
      const start = STAGED_ROWS + index * rowCount;
      const leaf = new Leaf(running.halves.subarray(start, start + rowCount));
      visit(leaf, left + (index % LEAVES_A_SIDE), top + Math.floor(index / LEAVES_A_SIDE));
    }
  }

  /** Four by four, at a place counted in leaves. */
  #putLeaves(rows: Uint16Array, column: number, row: number): void {
    const running = this.#workspace.enter();
    do {
      running.halves.set(rows, SCRATCH / Uint16Array.BYTES_PER_ELEMENT);
      running.exports.putLeaves(column, row);
    } while (this.#growIfFull());
  }

  /** The crew's seats, or as many as the cap on memory has desks for. */
  #seatsWithDesks(): number {
    const seats = this.#crew.seatsToUse();
    if (seats === 1) return seats;
    const { bytes } = this.#workspace;
    const desks = Math.min(seats - 1, Math.floor((this.#maxBytes - bytes) / DESK));
    this.#workspace.reserve(bytes, desks * DESK);
    return desks + 1;
  }

  /** True if the kernel had stopped for lack of room, which it now has. */
  #growIfFull(): boolean {
    const running = this.#workspace.enter();
    const status = running.wordAt(STATUS);
    if (!status) return false;
    running.setWord(STATUS, 0);
    if (status === OUT_OF_RANGE) throw outOfRange();
    if (!this.#grow()) throw outOfMemory(this.#maxBytes);
    return true;
  }

  /** False if it is as large as it may be. */
  #grow(): boolean {
    const { exports } = this.#workspace.enter();
    const most = Math.floor((this.#maxBytes - exports.bytesFor(0)) / this.#tileBytes);
    const capacity = Math.min(this.#capacity * 2 || FIRST_CAPACITY, most);
    if (capacity <= this.#capacity) return false;
    this.#workspace.reserve(exports.bytesFor(capacity));
    exports.resize(capacity);
    this.#capacity = capacity;
    return true;
  }
}
