// The tiles engine, for chaotic patterns and bounded grids. kernel/tiles/pass.ts has the method.
import type { Rule } from "../rules/model/rule";
import { recenter } from "../tree/frame";
import { bounds, occupiedSquares } from "../tree/measure";
import type { Store } from "../tree/store";
import type { Tree } from "../tree/tree";
import { outOfMemory } from "../wasm/workspace";
import { SLICE_COST, type Progress, type Stepper } from "./engine";
import { fullPassOf, MAX_TILES_LEVEL, outOfRange, tileBytes, TiledCells, tilesOver } from "./tiled-cells";
import type { Universe } from "./universe";

/** The costs of one tile: of moving it to the scratch area and back for a pass, and of each generation of Life. */
const COPY_COST = 100;
const STEP_COST = 37.5;
const CALL_COST = 500;
const PASSES_TO_FALL_ASLEEP = 2;
/** Squares of this level are 64 cells wide. One that has cells needs a tile at least, and usually about two. */
const TILE_LEVEL = 6;
const TILES_A_SQUARE = 2;
/** A bounded grid is counted from its own center if the tree's lies farther away than this. */
const MAX_CENTER_OFFSET = 2n ** 24n;

export class Tiles implements Stepper {
  readonly name = "tiles";
  readonly #universe: Universe;
  readonly #stepCost: number;
  readonly #fullPass: number;

  constructor(universe: Universe) {
    this.#universe = universe;
    this.#stepCost = STEP_COST * universe.compiled.cost;
    this.#fullPass = fullPassOf(universe.compiled);
  }

  get hasCells(): boolean {
    return this.#universe.engineCells instanceof TiledCells;
  }

  /** About what one generation costs for each tile that is awake, in steps of this many. */
  costPerTile(generations: number): number {
    return COPY_COST / Math.min(generations, this.#fullPass) + this.#stepCost;
  }

  /** About how many tiles the pattern takes, or would take. */
  tileCount(): number {
    const cells = this.#universe.engineCells;
    if (cells instanceof TiledCells) return cells.tileCount();
    const list = this.#universe.list();
    if (list) return Math.min(list.spots.length, tilesOver(list));
    return TILES_A_SQUARE * this.#universe.read((store, tree) => occupiedSquares(store, tree, TILE_LEVEL));
  }

  advance(remaining: bigint): Progress {
    const progress = this.#run(this.#cells(), remaining);
    this.#universe.noteStepOfEngineCells(progress.generations);
    return progress;
  }

  /** What a generation would cost, in steps of this many. It steps a copy, in which the first passes wake every tile. */
  sampleCost(generations: number): number {
    const pass = Math.min(generations, this.#fullPass);
    const copy = this.#copy();
    try {
      for (let done = 0; done < PASSES_TO_FALL_ASLEEP; done++) this.#run(copy, BigInt(pass));
      return this.#run(copy, BigInt(pass)).cost / pass;
    } finally {
      copy.release();
    }
  }

  #run(cells: TiledCells, remaining: bigint): Progress {
    const { phase, compiled } = this.#universe;
    const costOfTile = (pass: number): number => pass * this.costPerTile(pass);
    const { generations, cost } = cells.advance(remaining, phase, SLICE_COST / 4, costOfTile);
    return { generations, cost: CALL_COST + cost + (compiled.takeExtraCost?.() ?? 0) };
  }

  /** Moves the pattern into tiles, unless it is there. */
  #cells(): TiledCells {
    const universe = this.#universe;
    if (universe.engineCells instanceof TiledCells) return universe.engineCells;
    return universe.handOver(this.#copy());
  }

  #copy(): TiledCells {
    const universe = this.#universe;
    const list = universe.list();
    const ofList = list && TiledCells.ofList(universe, list);
    return ofList ?? universe.read((store, tree) => this.#copyOfTree(store, tree));
  }

  #copyOfTree(store: Store, tree: Tree): TiledCells {
    const universe = this.#universe;
    if (occupiedSquares(store, tree, TILE_LEVEL) * tileBytes(universe.compiled) > universe.maxBytes)
      throw outOfMemory(universe.maxBytes);
    return TiledCells.ofTree(universe, store, inRange(store, tree, universe.rule));
  }
}

/** The tree with a center from which its cells, and the edges of its grid, can be counted in 32 bits. */
function inRange(store: Store, tree: Tree, { topology }: Rule): Tree {
  const isFar = (center: bigint): boolean => center > MAX_CENTER_OFFSET || center < -MAX_CENTER_OFFSET;
  const isFarFromGrid = (topology?.width && isFar(tree.x)) || (topology?.height && isFar(tree.y));
  if (tree.level <= MAX_TILES_LEVEL && !isFarFromGrid) return tree;
  const box = bounds(store, tree) ?? { ...tree, width: 0n, height: 0n };
  const x = topology?.width ? 0n : box.x + box.width / 2n;
  const y = topology?.height ? 0n : box.y + box.height / 2n;
  const centered = recenter(store, tree, { x, y });
  if (centered.level > MAX_TILES_LEVEL) throw outOfRange();
  return centered;
}
