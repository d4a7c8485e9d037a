// What a pattern costs on tiles, for auto.ts. While it runs there, that is measured. Before, it is estimated from the
// tree, and while it runs on HashLife, the tiles are counted again when that may matter, and now and then a copy of
// the pattern is stepped on them as a sample.
import { GameError } from "@games/grid";
import type { Progress } from "./engine";
import type { Tiles } from "./tiles";
import type { Universe } from "./universe";

/** For one tile to go from either engine to the other. */
const MOVE_COST = 12_000;
/** Larger numbers count as this, which keeps the sums finite. */
const MAX_COUNT = 2 ** 64;

/** A pattern of more tiles than this is varied if its tree takes the room of so many leaves for each. */
const MIN_VARIED_TILES = 100;
const LEAVES_A_VARIED_TILE = 6;

/** HashLife spends this much between two looks at the population. */
const COST_BETWEEN_LOOKS = 1_000_000;
/** Between two samples HashLife spends this many times what a sample costs, so that samples stay a small share. */
const SPENT_PER_SAMPLE = 4;
/** It also spends this many times all that it had spent by the last sample, so that they become rare. */
const SAMPLE_SPACING = 2;
/** No sample is taken while HashLife costs less than so many tiles, or than this share of the estimate. */
const FEWEST_TILES_AWAKE = 2;
const LEAST_SHARE_AWAKE = 1 / 128;

export class TilePrice {
  ofGeneration = 0;
  /** Whether the pattern began like a soup, with hardly a square repeated. It is judged once, before the first step. */
  isVaried = false;
  readonly #universe: Universe;
  readonly #tiles: Tiles;
  #isEstimated = false;
  #tileCount = 0;
  /** The greatest population seen since the tiles were counted. When half of it is gone, they are counted again. */
  #mostCells = 0n;
  /** What HashLife has spent: in all, and by the last look and the last sample. */
  #spent = 0;
  #spentAtLook = 0;
  #spentAtSample = 0;

  constructor(universe: Universe, tiles: Tiles) {
    this.#universe = universe;
    this.#tiles = tiles;
  }

  get ofMove(): number {
    return this.#tileCount * MOVE_COST;
  }

  /** At first every tile is taken to be awake. */
  estimateOnce(generations: bigint): void {
    if (this.#isEstimated) return;
    this.#isEstimated = true;
    const tiles = this.#countTiles();
    const leaves = (): number => this.#universe.read((store) => store.slotsInUse() / store.leafSlots);
    this.isVaried = tiles > MIN_VARIED_TILES && leaves() > LEAVES_A_VARIED_TILE * tiles;
    this.#tileCount = tiles;
    this.#mostCells = this.#universe.population();
    this.ofGeneration = tiles * this.#tiles.costPerTile(Number(generations));
  }

  noteRunOnTiles({ generations, cost }: Progress): void {
    this.ofGeneration = cost / Math.min(Number(generations), MAX_COUNT);
    this.#tileCount = this.#countTiles();
  }

  noteStepOfHashLife(generations: number, cost: number): void {
    this.#spent += cost;
    if (this.#spent < this.#spentAtLook + COST_BETWEEN_LOOKS) return;
    this.#spentAtLook = this.#spent;
    const population = this.#universe.population();
    if (2n * population < this.#mostCells) this.recount();
    if (population > this.#mostCells) this.#mostCells = population;

    if (!this.#isSampleDue(generations, cost)) return;
    // The pattern may have grown too large for a sample to be cheap.
    this.recount();
    if (this.#isSampleDue(generations, cost)) this.#sample(generations);
  }

  /** It walks the tree, so it is not for every step. */
  recount(): void {
    const tiles = this.#countTiles();
    this.ofGeneration *= tiles / this.#tileCount;
    this.#tileCount = tiles;
    this.#mostCells = this.#universe.population();
  }

  /** Never 0, so that it can be divided by. */
  #countTiles(): number {
    return Math.min(this.#tiles.tileCount(), MAX_COUNT) || 1;
  }

  #isSampleDue(generations: number, cost: number): boolean {
    const fewestAwake = FEWEST_TILES_AWAKE * this.#tiles.costPerTile(generations);
    const couldTilesWin = cost / generations > Math.max(fewestAwake, this.ofGeneration * LEAST_SHARE_AWAKE);
    return (
      couldTilesWin &&
      this.#spent - this.#spentAtSample >
        Math.max(SPENT_PER_SAMPLE * this.ofMove, SAMPLE_SPACING * this.#spentAtSample)
    );
  }

  #sample(generations: number): void {
    this.#spentAtSample = this.#spent;
    try {
      this.ofGeneration = this.#tiles.sampleCost(generations);
    } catch (error) {
      // A pattern that tiles cannot hold keeps its estimate.
      if (!(error instanceof GameError)) throw error;
    }
  }
}
