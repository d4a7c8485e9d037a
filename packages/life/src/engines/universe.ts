import { compileRule, type RuleModule } from "../compiler/rule-module";
import type { Rule } from "../rules/rule";
import { recenter } from "../tree/edit";
import { bounds, occupiedSquares, population } from "../tree/measure";
import { loadSnapshot } from "../tree/snapshot";
import { Store } from "../tree/store";
import { LEAF_LEVEL, MIN_LEVEL, type Bounds, type Snapshot, type Tree } from "../tree/tree";
import { paintTree, type Viewport } from "../tree/view";
import { MAX_TILES_LEVEL, outOfRange, tileBytes, Tiles } from "./tiles";
import { isOutOfMemory, outOfMemory } from "./workspace";

/** Below this many slots, garbage is not worth collecting. */
const TIDY_SIZE = 16_384;

/** A pattern's cells at one generation: in a quadtree, in tiles, or for a time in both. */
export class Universe {
  readonly rule: Rule;
  readonly compiled: RuleModule;
  readonly maxBytes: number;
  generation: bigint;
  /** While they exist, they are the truth. */
  tiles: Tiles | null = null;
  /** Whether the store holds results of HashLife that are worth keeping. */
  hasResults = false;
  /** Each one moves the squares. */
  collections = 0;
  #store: Store;
  /** Null once the tiles have moved on from it. */
  #tree: Tree | null;
  #tidySize = TIDY_SIZE;

  constructor(rule: Rule, cells: Snapshot, generation: bigint, maxBytes: number) {
    this.rule = rule;
    this.compiled = compileRule(rule);
    this.maxBytes = maxBytes;
    this.generation = generation;
    this.#store = new Store(this.compiled, maxBytes);
    this.#tree = loadSnapshot(this.#store, cells);
  }

  /** Which of the rule's tables applies next. */
  get phase(): number {
    return this.rule.tables.length > 1 ? Number(this.generation & 1n) : 0;
  }

  get population(): bigint {
    return this.tiles?.population ?? this.read(population);
  }

  get bounds(): Bounds | null {
    return this.tiles ? this.tiles.bounds : this.read(bounds);
  }

  paint(viewport: Viewport): void {
    if (this.tiles && viewport.zoom < LEAF_LEVEL) this.tiles.paint(viewport);
    else this.read((store, tree) => paintTree(store, tree, viewport));
  }

  /** Runs `reader` on the quadtree. If the store fills up, it is cleared of garbage and `reader` runs again. */
  read<Result>(reader: (store: Store, tree: Tree) => Result): Result {
    if (!this.hasResults && this.#store.size > this.#tidySize) this.collect({ withResults: false });
    try {
      return reader(this.#store, this.#currentTree());
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      this.collect({ withResults: false });
      return reader(this.#store, this.#currentTree());
    }
  }

  /** Replaces the cells with the tree that `editor` makes. If it throws, nothing changes. */
  write(editor: (store: Store, tree: Tree) => Tree): void {
    this.#tree = this.read(editor);
    this.tiles?.release();
    this.tiles = null;
  }

  /** Returns the share of the memory allowed that is still in use. */
  collect(options: { withResults: boolean; stepLevel?: number }): number {
    const root = this.#store.collect(this.#tree?.root ?? 0, options);
    this.collections++;
    this.#tree &&= { ...this.#tree, root };
    this.#tidySize = TIDY_SIZE + 4 * this.#store.size;
    return this.#store.fullness;
  }

  /** About how many tiles the pattern takes. */
  get tileCount(): number {
    return this.tiles?.count ?? 2 * this.read((store, tree) => occupiedSquares(store, tree, MIN_LEVEL));
  }

  /** Moves the pattern into tiles, unless it is there. Throws, and changes nothing, if it does not fit. */
  useTiles(): Tiles {
    if (this.tiles) return this.tiles;
    // Every occupied square of 64x64 cells needs a tile at least.
    if ((this.tileCount / 2) * tileBytes(this.rule.planes) > this.maxBytes) throw outOfMemory(this.maxBytes);
    const { topology } = this.rule;
    this.tiles = this.read((store, original) => {
      const box = original.level > MAX_TILES_LEVEL || topology ? bounds(store, original) : null;
      const [x, y] = box ? [box.x + box.width / 2n, box.y + box.height / 2n] : [original.x, original.y];
      const isFar = (size: number | undefined, center: bigint): boolean =>
        Boolean(size) && (center > 2 ** 24 || center < -(2 ** 24));
      const mustMove =
        original.level > MAX_TILES_LEVEL ||
        isFar(topology?.width, original.x) ||
        isFar(topology?.height, original.y);
      const tree = mustMove
        ? recenter(store, original, topology?.width ? 0n : x, topology?.height ? 0n : y)
        : original;
      if (tree.level > MAX_TILES_LEVEL) throw outOfRange();
      return new Tiles(this.compiled, topology, store, tree, this.maxBytes);
    });
    // The cap is for the whole pattern, so a large store goes when the tiles take over.
    if (this.#store.bytes > this.maxBytes / 8) {
      this.#store.release();
      this.#store = new Store(this.compiled, this.maxBytes);
      this.#tree = null;
      this.hasResults = false;
    }
    return this.tiles;
  }

  /** Steps on tiles for one slice. */
  advanceTiles(remaining: bigint, maxWork: number): { generations: bigint; work: number } {
    const slice = this.useTiles().advance(remaining, this.phase, maxWork);
    this.#tree = null;
    this.generation += slice.generations;
    return slice;
  }

  #currentTree(): Tree {
    return (this.#tree ??= loadSnapshot(this.#store, (this.tiles as Tiles).snapshot()));
  }
}
