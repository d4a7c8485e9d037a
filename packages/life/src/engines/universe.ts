// A pattern's cells at one generation. They may be held as a list, as a quadtree, and in the form of the engine that steps
// them. Each form is made from another only when somebody asks for it, and is dropped when the cells change in another.
import { compileRule } from "../compiler/compile";
import type { RuleModule } from "../compiler/rule-module";
import { phaseAt, type Rule } from "../rules/model/rule";
import type { Bounds } from "../space/bounds";
import { boundsOfList, withEdit, type CellList } from "../space/cell-list";
import { compact, isList, loadCells, type Cells } from "../tree/cells";
import { bounds, population } from "../tree/measure";
import { loadSnapshot, takeSnapshot } from "../tree/snapshot";
import { Store, type CollectOptions } from "../tree/store";
import type { Snapshot, Tree } from "../tree/tree";
import { needsTree, paintList, paintTree, type Viewport } from "../tree/view";
import { isOutOfMemory } from "../wasm/workspace";

/** The cells in an engine's own form. It answers the common questions itself, which spares making the tree. */
export interface EngineCells {
  population(): bigint;
  bounds(): Bounds | null;
  /** False if it leaves this viewport to the tree. */
  paint(viewport: Viewport): boolean;
  snapshot(): Snapshot;
  /** As engine.ts defines a cost. */
  snapshotCost(): number;
  /** Null if the cells are too many for one. */
  list?(): CellList | null;
  /** Makes an edit, and returns the one that takes it back. Null if it leaves this edit to the tree. */
  edit?(edit: CellList): CellList | null;
  /** It will not be used again. */
  release(): void;
}

/** Below this many slots, garbage is not worth collecting. */
const MIN_GARBAGE = 16_384;
/** The next collection is due when the store is this many times as full as the last one left it. */
const GROWTH_BETWEEN_COLLECTIONS = 4;
/** The cap on memory is for the whole pattern, so a store with more than this share goes when an engine takes the cells. */
const MAX_IDLE_SHARE = 1 / 8;

export class Universe {
  readonly rule: Rule;
  readonly compiled: RuleModule;
  readonly maxBytes: number;
  /** At most so many threads step it. */
  readonly threads: number;
  generation: bigint;
  /** Whether the store holds results that an engine wants kept. Then it is that engine which collects the garbage. */
  hasResults = false;
  /** How often garbage has been collected. Each time moves the squares. */
  collections = 0;
  /** What stepping has cost so far. */
  spent = 0;
  #store: Store | null = null;
  /** At least one of these three is there, and whichever is there is up to date. */
  #list: CellList | null = null;
  #tree: Tree | null = null;
  #engineCells: EngineCells | null = null;
  /** Of the engine's cells, until they change. */
  #enginePopulation: bigint | null = null;
  #slotsAtNextCollection = MIN_GARBAGE;

  constructor(rule: Rule, cells: Cells, generation: bigint, maxBytes: number, threads = 1) {
    this.rule = rule;
    this.compiled = compileRule(rule);
    this.maxBytes = maxBytes;
    this.threads = threads;
    this.generation = generation;
    if (isList(cells)) this.#list = cells;
    else this.#tree = loadSnapshot(this.#currentStore(), cells);
  }

  get phase(): number {
    return phaseAt(this.rule, this.generation);
  }

  get engineCells(): EngineCells | null {
    return this.#engineCells;
  }

  /** The cells as a list, if they are few and that needs no walk of the tree. */
  list(): CellList | null {
    this.#list ??= this.#engineCells?.list?.() ?? null;
    return this.#list;
  }

  cells(): Cells {
    const cells = this.list() ?? compact(this.read(takeSnapshot));
    if (isList(cells)) this.#list = cells;
    return cells;
  }

  population(): bigint {
    if (this.#list) return BigInt(this.#list.spots.length);
    if (!this.#engineCells) return this.read(population);
    this.#enginePopulation ??= this.#engineCells.population();
    return this.#enginePopulation;
  }

  bounds(): Bounds | null {
    if (this.#list) return boundsOfList(this.#list);
    return this.#engineCells ? this.#engineCells.bounds() : this.read(bounds);
  }

  paint(viewport: Viewport): void {
    if (this.#list && !needsTree(viewport)) paintList(this.#list, viewport);
    else if (!this.#engineCells?.paint(viewport))
      this.read((store, tree) => paintTree(store, tree, viewport));
  }

  /** Runs `reader` on the quadtree. If the store fills up, it is cleared of garbage and `reader` runs again. */
  read<Result>(reader: (store: Store, tree: Tree) => Result): Result {
    const store = this.#currentStore();
    if (!this.hasResults && store.slotsInUse() > this.#slotsAtNextCollection)
      this.collect({ withResults: false });
    try {
      return reader(store, this.#currentTree());
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      this.collect({ withResults: false });
      return reader(store, this.#currentTree());
    }
  }

  /** Replaces the cells with the tree that `editor` makes. If it throws, nothing changes. */
  write(editor: (store: Store, tree: Tree) => Tree): void {
    this.#tree = this.read(editor);
    this.#list = null;
    this.#replaceEngineCells(null);
  }

  /** Sets some cells without the tree, and returns the edit that takes that back. If the edit needs the tree, it returns null and changes nothing. */
  edit(edit: CellList): CellList | null {
    const inEngine = this.#engineCells?.edit?.(edit);
    const inList = inEngine ? null : this.#list && withEdit(this.#list, edit);
    if (!inEngine && !inList) return null;
    this.#list = inList?.cells ?? null;
    this.#enginePopulation = null;
    this.#tree = null;
    if (inList) this.#replaceEngineCells(null);
    return inEngine ?? inList?.inverse ?? null;
  }

  /** An engine's cells are to leave their memory. If they are ours and a list can hold them, they are released, and it returns true. */
  keepAsList(cells: EngineCells): boolean {
    if (cells !== this.#engineCells || !this.list()) return false;
    this.#replaceEngineCells(null);
    return true;
  }

  /** An engine has taken the cells into a form of its own. */
  handOver<Form extends EngineCells>(cells: Form): Form {
    this.#replaceEngineCells(cells);
    if (this.#store && this.#store.bytes > this.maxBytes * MAX_IDLE_SHARE) {
      this.#store.release();
      this.#store = null;
      this.#tree = null;
      this.hasResults = false;
    }
    return cells;
  }

  /** The engine that has the cells has stepped them, which leaves the tree behind. */
  noteStepOfEngineCells(generations: bigint): void {
    this.#list = null;
    this.#tree = null;
    this.#enginePopulation = null;
    this.generation += generations;
  }

  /** Returns the share of the memory allowed that is still in use. */
  collect(options: CollectOptions): number {
    const store = this.#currentStore();
    const root = store.collect(this.#tree?.root ?? 0, options);
    this.collections++;
    this.#tree &&= { ...this.#tree, root };
    this.#slotsAtNextCollection = MIN_GARBAGE + GROWTH_BETWEEN_COLLECTIONS * store.slotsInUse();
    return store.fullness();
  }

  #replaceEngineCells(cells: EngineCells | null): void {
    this.#engineCells?.release();
    this.#engineCells = cells;
    this.#enginePopulation = null;
  }

  #currentStore(): Store {
    this.#store ??= new Store(this.compiled, this.maxBytes);
    return this.#store;
  }

  #currentTree(): Tree {
    this.#tree ??= loadCells(
      this.#currentStore(),
      this.#list ?? (this.#engineCells as EngineCells).snapshot(),
    );
    return this.#tree;
  }
}
