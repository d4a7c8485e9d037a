// Chooses the engine. Tiles cost about the same each generation; HashLife costs anything from far less to far more. So
// HashLife is run on credit: it earns what tiles would have spent on the generations that it makes, and when it has
// spent its balance the pattern goes back to tiles, until they have worked long enough to pay for another trial.
// Costs are counts of work weighted in rough nanoseconds, never clock time, so a run repeats exactly.
import { GameError } from "@games/grid";
import { CycleFinder } from "./cycle-finder";
import { HashLife } from "./hashlife";
import type { Universe } from "./universe";

export const ENGINES = ["auto", "tiles", "hashlife"] as const;
export type Engine = (typeof ENGINES)[number];

const SLICE_COST = 4_000_000;
/** For one tile to go from either engine to the other. */
const MOVE_COST = 15_000;
/** A trial that could save less than this is not worth its setting up. */
const LEAST_SAVING = 500_000;

export class Runner {
  readonly #universe: Universe;
  readonly #engine: Engine;
  readonly #hashLife: HashLife;
  readonly #passCost: number;
  readonly #nodeCost: number;
  #onHashLife = false;
  #mustChoose = true;
  /** Few of its squares are alike, as in a soup, so that HashLife gains only on a long run. */
  #isVaried = false;
  /** What a generation costs on tiles: measured there, and estimated while on HashLife. */
  #tileRate = 0;
  #pricedTiles = 0;
  #balance = 0;
  #spentOnTiles = 0;
  #spentAtLastTrial = 0;
  #generationsRun = 0;

  constructor(universe: Universe, engine: Engine) {
    this.#universe = universe;
    // Seams must be copied every few generations, which leaves HashLife nothing to gain.
    this.#engine = universe.rule.topology ? "tiles" : engine;
    this.#hashLife = new HashLife(universe);
    this.#passCost = 100 + 300 * universe.compiled.cost;
    this.#nodeCost = 350 + 100 * universe.compiled.cost;
    this.#onHashLife = this.#engine === "hashlife";
  }

  /** After an edit, what was learned of the pattern no longer holds. */
  reconsider(): void {
    this.#mustChoose = true;
    this.#generationsRun = this.#spentOnTiles = this.#spentAtLastTrial = 0;
  }

  get activeEngine(): "tiles" | "hashlife" {
    return this.#onHashLife ? "hashlife" : "tiles";
  }

  /** Steps until `target`, yielding every few milliseconds of work. */
  *runTo(target: bigint): Generator<void, void, void> {
    const universe = this.#universe;
    const cycles = universe.rule.topology && new CycleFinder(universe);
    for (let sliceCost = 0; universe.generation < target;) {
      if (sliceCost >= SLICE_COST) {
        const period = cycles?.look();
        if (period) universe.generation = target - ((target - universe.generation) % period);
        sliceCost = 0;
        yield;
      } else {
        sliceCost += this.#advance(target - universe.generation) + 1000;
      }
    }
  }

  /** Returns the cost. */
  #advance(remaining: bigint): number {
    // Those who step a little at a time will likely go on for as long again.
    const horizon = Math.min(Math.max(Number(remaining), this.#generationsRun), 2 ** 64);
    if (this.#mustChoose && this.#engine === "auto") this.#chooseFirst(horizon);
    const attempt = (): number =>
      this.#onHashLife ? this.#stepHashLife(remaining) : this.#stepTiles(remaining, horizon);
    try {
      return attempt();
    } catch (error) {
      if (this.#engine !== "auto" || !(error instanceof GameError)) throw error;
      // What does not fit one engine may fit the other. It stays there for as long as it has been running.
      this.#onHashLife = !this.#onHashLife;
      this.#balance = Math.max(this.#spentOnTiles, SLICE_COST);
      this.#spentAtLastTrial = this.#spentOnTiles += SLICE_COST;
      const start = this.#universe.generation;
      let cost = 0;
      try {
        while (this.#universe.generation === start)
          cost += this.#onHashLife
            ? this.#hashLife.advance(remaining, 2 ** 30).work * this.#nodeCost
            : attempt();
      } catch {
        throw error;
      }
      return cost;
    }
  }

  #chooseFirst(horizon: number): void {
    const universe = this.#universe;
    const tiles = universe.tileCount;
    const squares = universe.read((store) => store.size);
    const isRepetitive = tiles > 1000 && tiles > squares;
    this.#isVaried = tiles > 100 && squares > 6 * tiles;
    this.#tileRate = (tiles * this.#passCost) / 8;
    this.#onHashLife = this.#mustChoose = false;
    if (isRepetitive || horizon >= 2 ** 15)
      this.#startTrial(
        Math.min(tiles * MOVE_COST + SLICE_COST, (this.#tileRate * horizon) / 16 + tiles * MOVE_COST),
      );
  }

  #startTrial(credit: number): void {
    this.#onHashLife = true;
    this.#balance = credit;
    this.#pricedTiles = this.#universe.tileCount;
    this.#spentAtLastTrial = this.#spentOnTiles;
    this.#hashLife.restart();
  }

  #stepTiles(remaining: bigint, horizon: number): number {
    const { generations, work } = this.#universe.advanceTiles(
      remaining,
      Math.ceil(SLICE_COST / 4 / this.#passCost),
    );
    const cost =
      work * (generations < 8n ? 100 + (this.#passCost * Number(generations)) / 8 : this.#passCost);
    this.#generationsRun += Number(generations);
    this.#spentOnTiles += cost;
    this.#tileRate = cost / Number(generations);

    const ahead = this.#tileRate * horizon;
    const move = this.#universe.tileCount * MOVE_COST + LEAST_SAVING;
    // HashLife gains nothing on steps of a few generations, unless the pattern is too repetitive to have come here.
    if (
      this.#engine === "auto" &&
      remaining - generations >= 1024n &&
      ahead > (this.#isVaried ? 64 : 8) * move &&
      this.#spentOnTiles > Math.max(2 * move, 3 * this.#spentAtLastTrial)
    ) {
      this.#startTrial(this.#spentOnTiles / 32 + Math.min(ahead / 128, this.#spentOnTiles));
    }
    return cost;
  }

  #stepHashLife(remaining: bigint): number {
    const stride = Math.min(Number(this.#hashLife.stride(remaining)), 2 ** 64);
    const { generations, work } = this.#hashLife.advance(
      remaining,
      Math.ceil(SLICE_COST / 2 / this.#nodeCost),
    );
    const cost = work * this.#nodeCost;
    if (this.#engine !== "auto") return cost;

    this.#balance -= cost;
    if (generations) {
      this.#generationsRun += stride;
      // Old savings run out too, so that a pattern that turns chaotic leaves.
      this.#balance = Math.min(
        this.#balance + this.#tileRate * stride,
        Math.max(this.#balance, 64 * this.#tileRate * stride),
      );
    }
    if (this.#balance + this.#tileRate * stride < 0) {
      // The pattern may have grown since tiles were last priced.
      const tiles = this.#universe.tileCount;
      this.#tileRate *= tiles / Math.max(this.#pricedTiles, 1);
      this.#pricedTiles = tiles;
      this.#onHashLife = this.#balance + this.#tileRate * stride >= 0;
    }
    return cost;
  }
}
