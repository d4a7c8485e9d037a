// Gathers the cells that a reader finds into a snapshot. Here a column is a column of leaves, and a band a row of them.
import { GameError, type GameErrorOptions, type GridData } from "@games/grid";
import { bitsIn } from "@games/grid/internal/bits";
import { ORIGIN, type Position } from "../space/bounds";
import { listOf, MAX_LISTED } from "../space/cell-list";
import type { Spot } from "../space/spots";
import type { Cells } from "../tree/cells";
import { columnsBetween, FULL_ROW, LEAF_SIZE } from "../tree/leaf";
import { SnapshotBuilder } from "../tree/snapshot";
import { RowCursor, stackRows, type SquareRows, type SquareRun } from "../tree/stack-rows";
import { LEAF_LEVEL, type Snapshot } from "../tree/tree";
import { MAX_LEAVES } from "./document";

/** A few characters can name any number of cells. From this length a run is kept as a run, so work follows the file. */
const LONG_RUN = 64;
/** That is slower for a few, so long runs are drawn like others until they come to this many cells. */
const LONG_CELLS_DRAWN = 2 ** 19;

/** The column or band of a cell's x or y, and its place within that. Both hold for negative numbers too. */
export const leafOf = (coordinate: number): number => coordinate >> LEAF_LEVEL;
export const placeInLeaf = (coordinate: number): number => coordinate & (LEAF_SIZE - 1);

/** Cells may come in any order, except that long runs come from the left and from 0 on. */
export class Collector {
  readonly #builder = new SnapshotBuilder();
  /** By band and then by column: the leaf's number. */
  readonly #bands = new Map<number, Map<number, number>>();
  /** The column and the band of each leaf, in the order of their numbers. */
  readonly #columns: number[] = [];
  readonly #rows: number[] = [];
  /** By row of cells: the columns that long runs cross from side to side. Here a `square` is a cell's state. */
  readonly #stripes: SquareRows = new Map();
  /** The band that was used last, which is most often the next too. */
  #band = NaN;
  #longCells = 0;
  #leavesOfBand = new Map<number, number>();
  readonly #place: () => GameErrorOptions;

  /** `place` tells where the reader is, for errors. */
  constructor(place: () => GameErrorOptions = () => ({})) {
    this.#place = place;
  }

  addRun(x: number, y: number, length: number, state: number): void {
    if (length >= LONG_RUN) {
      this.#longCells += length;
      if (this.#longCells > LONG_CELLS_DRAWN) return this.#addLongRun(x, y, length, state);
    }
    const end = x + length;
    let start = x;
    while (start < end) {
      const left = placeInLeaf(start);
      const right = Math.min(left + end - start, LEAF_SIZE);
      this.#builder.addCells(
        this.#leafAt(leafOf(start), leafOf(y)),
        placeInLeaf(y),
        columnsBetween(left, right),
        state,
      );
      start += right - left;
    }
  }

  /** Sets bits in one plane of the 16 cells of row y that lie in a column. */
  addBits(column: number, y: number, plane: number, bits: number): void {
    this.#builder.addBits(this.#leafAt(column, leafOf(y)), placeInLeaf(y), plane, bits);
  }

  /** Sets bits in one plane of a leaf, from the 16 rows that begin at `start`. */
  addRows(column: number, band: number, plane: number, rows: Uint16Array, start: number): void {
    this.#builder.addRows(this.#leafAt(column, band), plane, rows, start);
  }

  /** The cells, with their 0,0 at `origin`. */
  finish(origin: Position = ORIGIN): Snapshot {
    if (!this.#stripes.size) return this.#builder.arrange(this.#columns, this.#rows, origin);
    const bands = new Set([...this.#bands.keys(), ...Array.from(this.#stripes.keys(), leafOf)]);
    return stackRows(
      this.#builder,
      new Map(Array.from(bands, (band) => [band, this.#leafRuns(band)])),
      origin,
    );
  }

  /** The leaf's number. It is made if it is not there yet. */
  #leafAt(column: number, band: number): number {
    if (band !== this.#band) {
      this.#band = band;
      this.#leavesOfBand = this.#bands.get(band) ?? new Map<number, number>();
      this.#bands.set(band, this.#leavesOfBand);
    }
    const known = this.#leavesOfBand.get(column);
    if (known !== undefined) return known;
    if (this.#leavesOfBand.size === MAX_LEAVES) throw this.#tooMany();
    const leaf = this.#builder.addLeaf();
    this.#leavesOfBand.set(column, leaf);
    this.#columns.push(column);
    this.#rows.push(band);
    return leaf;
  }

  /** Its two ragged ends are added as cells, and the whole columns between them as a stripe. */
  #addLongRun(x: number, y: number, length: number, state: number): void {
    const start = Math.ceil(x / LEAF_SIZE);
    const end = Math.floor((x + length) / LEAF_SIZE);
    if (end - start > MAX_LEAVES) throw this.#tooMany();
    this.addRun(x, y, LEAF_SIZE * start - x, state);
    this.addRun(LEAF_SIZE * end, y, x + length - LEAF_SIZE * end, state);
    const stripes = this.#stripes.get(y) ?? [];
    stripes.push({ start, end, square: state });
    this.#stripes.set(y, stripes);
  }

  /** A band with its stripes drawn in. From each column where anything begins or ends, one leaf repeats. */
  #leafRuns(band: number): SquareRun[] {
    const leaves = this.#bands.get(band) ?? new Map<number, number>();
    const stripes = Array.from(
      { length: LEAF_SIZE },
      (_, row) => this.#stripes.get(LEAF_SIZE * band + row) ?? [],
    );
    const edges = Int32Array.from([
      ...[...leaves.keys()].flatMap((column) => [column, column + 1]),
      ...stripes.flat().flatMap(({ start, end }) => [start, end]),
    ]).sort();
    const cursors = stripes.map((row) => new RowCursor(row));
    const runs: SquareRun[] = [];
    for (let index = 1; index < edges.length; index++) {
      const start = edges[index - 1];
      const end = edges[index];
      if (start === end) continue;
      const states = cursors.map((cursor) => cursor.moveTo(start));
      const leaf = leaves.get(start) ?? (states.some(Boolean) ? this.#builder.addLeaf() : 0);
      if (!leaf) continue;
      states.forEach((state, row) => this.#builder.addCells(leaf, row, FULL_ROW, state));
      runs.push({ start, end, square: leaf });
    }
    return runs;
  }

  #tooMany(): GameError {
    return new GameError(
      "limit",
      `a row has more cells than runs may name, which is ${LEAF_SIZE * MAX_LEAVES}; a macrocell file can hold them`,
      this.#place(),
    );
  }
}

/** With the grid's top left corner at 0,0. */
export function cellsOfGrid(grid: GridData): Cells {
  const { width, cells } = grid;
  const spots: Spot[] = [];
  for (let index = 0; index < cells.length && spots.length <= MAX_LISTED; index++)
    if (cells[index]) spots.push([index % width, Math.floor(index / width), cells[index]]);
  return listOf(ORIGIN, spots) ?? snapshotOfGrid(grid);
}

function snapshotOfGrid({ width, height, cells }: GridData): Snapshot {
  const collector = new Collector();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x += LEAF_SIZE) {
      const start = y * width + x;
      const count = Math.min(LEAF_SIZE, width - x);
      // The first plane's pass also finds out how many planes these cells need.
      let allStates = 1;
      for (let plane = 0; plane < bitsIn(allStates); plane++) {
        let bits = 0;
        for (let i = 0; i < count; i++) {
          allStates |= cells[start + i];
          bits |= ((cells[start + i] >> plane) & 1) << i;
        }
        if (bits) collector.addBits(leafOf(x), y, plane, bits);
      }
    }
  }
  return collector.finish();
}
