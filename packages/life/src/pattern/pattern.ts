// Cells under a rule that can be stepped and edited. It checks no arguments and keeps no past: that is for `Life`, which
// stands in front of it. Analysis works on this.
import { GameError } from "@games/grid";
import { finish } from "@games/grid/internal/budget";
import { chooserFor, type Engine } from "../engines/choices";
import type { Chooser, Stepper } from "../engines/engine";
import { runInSlices } from "../engines/runner";
import { Universe } from "../engines/universe";
import type { Rule } from "../rules/model/rule";
import type { Bounds, Cell, Position } from "../space/bounds";
import { areSameLists, boundsOfList, spotsFrom } from "../space/cell-list";
import type { Spot } from "../space/spots";
import { isInside } from "../space/topology";
import { cellsOf } from "../tree/bands";
import { isList, loadCells, type Cells } from "../tree/cells";
import { haveSameCells, recenter } from "../tree/frame";
import { bounds } from "../tree/measure";
import { takeSnapshot } from "../tree/snapshot";
import type { Store } from "../tree/store";
import type { Tree } from "../tree/tree";
import { needsTree, type Viewport } from "../tree/view";
import { isOutOfMemory } from "../wasm/workspace";
import { SettingCells, type Change } from "./changes";

/** A pattern at one generation, as data. */
export interface Moment {
  readonly rule: Rule;
  readonly cells: Cells;
  readonly generation: bigint;
}

export const DEFAULT_MEMORY_MB = 1024;
export const DEFAULT_MEMORY_BYTES: number = DEFAULT_MEMORY_MB * 2 ** 20;

export class Pattern {
  readonly universe: Universe;
  readonly #chooser: Chooser;

  constructor({ rule, cells, generation }: Moment, maxBytes: number, engine: Engine = "auto", threads = 1) {
    this.universe = new Universe(rule, cells, generation, maxBytes, threads);
    this.#chooser = chooserFor(this.universe, engine);
  }

  get rule(): Rule {
    return this.universe.rule;
  }

  get generation(): bigint {
    return this.universe.generation;
  }

  get maxBytes(): number {
    return this.universe.maxBytes;
  }

  get activeEngine(): Stepper["name"] {
    return this.#chooser.engine.name;
  }

  population(): bigint {
    return this.universe.population();
  }

  bounds(): Bounds | null {
    return this.universe.bounds();
  }

  paint(viewport: Viewport): void {
    if (needsTree(viewport)) this.#chooser.noteTreeUse?.();
    this.universe.paint(viewport);
  }

  /** In reading order. The pattern must not be stepped, edited or collected meanwhile. */
  cells(): Iterable<Cell> {
    const list = this.universe.list();
    if (!list) return this.universe.read(cellsOf);
    return list.spots.map(([x, y, state]) => [list.x + BigInt(x), list.y + BigInt(y), state]);
  }

  /** The cells, counted from `origin`. */
  spots(origin: Position): readonly Spot[] {
    const list = this.universe.list();
    if (list) return spotsFrom(list, origin);
    return Array.from(this.cells(), ([x, y, state]) => [Number(x - origin.x), Number(y - origin.y), state]);
  }

  /** Whether it has just these states, at the same places. */
  hasCellsOf(other: Cells): boolean {
    const list = isList(other) && this.universe.list();
    if (list) return areSameLists(list, other);
    const compare = (cells: Cells): boolean =>
      this.universe.read((store, tree) => haveSameCells(store, loadCells(store, cells), tree));
    try {
      return compare(other);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      // Once it has our center, a snapshot that is the same takes no room here. So it gets that center elsewhere.
      const center = this.universe.read((_, tree) => tree);
      const elsewhere = new Universe(this.rule, other, this.generation, this.maxBytes);
      return compare(elsewhere.read((store, tree) => takeSnapshot(store, recenter(store, tree, center))));
    }
  }

  moment(): Moment {
    return { rule: this.rule, cells: this.universe.cells(), generation: this.generation };
  }

  /** It is under the same caps on memory and threads, and picks its own engine. */
  copy(): Pattern {
    return new Pattern(this.moment(), this.maxBytes, "auto", this.universe.threads);
  }

  /** A copy that is so many generations older. */
  after(generations: number | bigint): Pattern {
    const copy = this.copy();
    copy.step(generations);
    return copy;
  }

  /** Yields every few milliseconds of work. If it throws, the pattern is whole at the generation that it has reached. */
  *runTo(target: bigint): Generator<void, void, void> {
    try {
      yield* runInSlices(this.universe, this.#chooser, target);
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      throw new GameError(error.code, `stopped at generation ${this.generation}: ${error.message}`);
    }
  }

  step(generations: number | bigint): void {
    finish(this.runTo(this.generation + BigInt(generations)));
  }

  /** Makes a change, and returns the one that takes it back. If it throws, nothing has changed. */
  change(change: Change): Change {
    const { topology } = this.rule;
    const { list } = change;
    const box = topology && list && boundsOfList(list);
    const inverse = list && (!box || isInside(topology, box)) ? this.universe.edit(list) : null;
    return inverse ? new SettingCells(inverse) : this.changeAll([change])[0];
  }

  /** As `change` for several, from the last to the first. */
  changeAll(changes: readonly Change[]): Change[] {
    let inverses: Change[] = [];
    this.edit((store, before) => {
      inverses = [];
      return changes.reduceRight((cells, change) => {
        const { tree, inverse } = change.make(store, cells);
        inverses.push(inverse);
        return tree;
      }, before);
    });
    return inverses;
  }

  /** Replaces the cells with the tree that `editor` makes. If it throws, or leaves the grid, nothing changes. */
  edit(editor: (store: Store, tree: Tree) => Tree): void {
    this.universe.write((store, tree) => {
      const edited = editor(store, tree);
      if (this.rule.topology) requireOnGrid(this.rule, bounds(store, edited));
      return edited;
    });
    this.#chooser.noteTreeUse?.();
  }
}

function requireOnGrid({ name, topology }: Rule, area: Bounds | null): void {
  if (!area || !topology || isInside(topology, area)) return;
  throw new GameError(
    "out-of-bounds",
    `the ${area.width}x${area.height} cells at ${area.x},${area.y} do not lie inside the grid of ${name}, which begins at ${topology.left},${topology.top}`,
  );
}
