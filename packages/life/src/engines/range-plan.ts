// Plans how the range kernel counts a neighborhood: which running sums it makes of the cells, and which of their entries, the taps,
// it adds up. A running sum undoes a difference. So the taps are the neighborhood's weights after taking differences along the
// sums' directions, which leaves little but corners: 4 for a square and 8 for a diamond, at any range.
// kernel/range/tables.ts has the method.
import { TAP_MARGIN } from "../../kernel/range/layout";
import { weightSeen, type Neighbors } from "../rules/model/neighbors";

type Direction = readonly [dx: number, dy: number];

/** A running sum of table 0, into that table or another. Table 0 begins as the cells. */
export interface Sum {
  readonly target: number;
  readonly direction: Direction;
}

export interface Tap {
  readonly table: number;
  /** From the cell that is counted. */
  readonly x: number;
  readonly y: number;
  readonly weight: number;
}

export interface Plan {
  readonly sums: readonly Sum[];
  /** One list, or on triangles one for those that point down and one for the others. */
  readonly taps: readonly (readonly Tap[])[];
  /** Of one cell, in taps. */
  readonly cost: number;
}

const RIGHT: Direction = [1, 0];
const DOWN: Direction = [0, 1];

/** The directions along which the whole neighborhood may be summed. The last two suit a checkerboard and a Gaussian. */
const BASES: readonly (readonly Direction[])[] = [[], [DOWN], [[0, 2]], [DOWN, DOWN, RIGHT, RIGHT]];
/** What is then left may lie on lines in these directions, each of which is two taps in one more table. */
const LINES: readonly Direction[] = [RIGHT, [1, 1], [-1, 1], [2, 0]];
/** The costs of a running sum along a row, and of any other, in taps. They are estimates, from the instructions that each takes. */
const ROW_SUM_COST = 5;
const SUM_COST = 3;

export function planFor(neighbors: Neighbors): Plan {
  const centers = neighbors.tiling === "triangles" ? [0, 1] : [0];
  const weights = centers.map((center) => Weights.of(neighbors, center));
  const plans = BASES.map((base) => planOn(base, weights));
  return plans.reduce((best, plan) => (plan.cost < best.cost ? plan : best));
}

function costOf([, dy]: Direction): number {
  return dy ? SUM_COST : ROW_SUM_COST;
}

function planOn(base: readonly Direction[], weights: readonly Weights[]): Plan {
  const rests = weights.map((each) =>
    base.reduce((rest, direction) => rest.differenceAlong(direction), each.copy()),
  );
  const sums = base.map((direction): Sum => ({ target: 0, direction }));
  const taps = weights.map((): Tap[] => []);
  // A dense neighborhood leaves too many taps whatever is done with them.
  const isHopeless = rests.some((rest) => !rest.listPlaces());
  if (isHopeless) return { sums, taps, cost: Infinity };
  for (const direction of LINES) {
    const lines = rests.map((rest) => rest.linesAlong(direction));
    const saved = lines.flat().reduce((sum, { length }) => sum + length - 2, 0);
    if (saved <= costOf(direction)) continue;
    const table = sums.length - base.length + 1;
    sums.push({ target: table, direction });
    rests.forEach((rest, index) =>
      taps[index].push(...lines[index].flatMap((line) => rest.takeLine(line, direction, table))),
    );
  }
  rests.forEach((rest, index) => taps[index].push(...rest.taps()));
  const cost = sums.reduce((sum, { direction }) => sum + costOf(direction), taps.flat().length);
  return inFewestTables({ sums, taps, cost });
}

/** The last sum can take the place of table 0, if no tap reads that. */
function inFewestTables(plan: Plan): Plan {
  const last = plan.sums.at(-1);
  if (!last?.target || plan.taps.flat().some(({ table }) => table === 0)) return plan;
  const sums = plan.sums.with(-1, { ...last, target: 0 });
  const taps = plan.taps.map((list) =>
    list.map((tap) => (tap.table === last.target ? { ...tap, table: 0 } : tap)),
  );
  return { ...plan, sums, taps };
}

/** More than the rim of the largest circle has. */
const MAX_TAPS = 16_384;
/** A line of two cells saves nothing. */
const MIN_LINE = 3;

/** Cells of one weight in a row, along some direction. */
interface Line {
  readonly start: number;
  readonly length: number;
}

/** A square of weights around a cell, with a margin into which differences can spread. */
class Weights {
  readonly #values: Int32Array;
  /** The column and the row of the cell itself. */
  readonly #middle: number;
  readonly #side: number;
  readonly #places: number[] = [];

  constructor(values: Int32Array, middle: number) {
    this.#values = values;
    this.#middle = middle;
    this.#side = 2 * middle + 1;
  }

  /** As the cell at `center`, 0 sees them. */
  static of(neighbors: Neighbors, center: number): Weights {
    const { range } = neighbors;
    const middle = range + TAP_MARGIN + 1;
    const side = 2 * middle + 1;
    const values = new Int32Array(side * side);
    for (let y = -range; y <= range; y++) {
      for (let x = -range; x <= range; x++)
        values[(middle + y) * side + middle + x] = weightSeen(neighbors, center, 0, center + x, y);
    }
    return new Weights(values, middle);
  }

  copy(): Weights {
    return new Weights(this.#values.slice(), this.#middle);
  }

  /** Notes where the weights are not 0, for all that follows. False if there are too many. */
  listPlaces(): boolean {
    const values = this.#values;
    for (let index = 0; index < values.length && this.#places.length <= MAX_TAPS; index++)
      if (values[index]) this.#places.push(index);
    return this.#places.length <= MAX_TAPS;
  }

  /** Each weight less the one that follows it. It changes this object. */
  differenceAlong(direction: Direction): this {
    const values = this.#values;
    const step = this.#stepOf(direction);
    for (let index = 0; index + step < values.length; index++) values[index] -= values[index + step];
    return this;
  }

  linesAlong(direction: Direction): Line[] {
    const values = this.#values;
    const step = this.#stepOf(direction);
    const lines: Line[] = [];
    for (const start of this.#places) {
      if (!values[start] || values[start] === values[start - step]) continue;
      let length = 1;
      while (values[start + length * step] === values[start]) length++;
      if (length >= MIN_LINE) lines.push({ start, length });
    }
    return lines;
  }

  /** Removes a line, and returns the taps that stand for it in a table of sums along it. */
  takeLine({ start, length }: Line, direction: Direction, table: number): Tap[] {
    const step = this.#stepOf(direction);
    const weight = this.#values[start];
    for (let count = 0; count < length; count++) this.#values[start + count * step] = 0;
    return [
      this.#tapAt(start + (length - 1) * step, table, weight),
      this.#tapAt(start - step, table, -weight),
    ];
  }

  /** One in table 0 for each weight that is left. */
  taps(): Tap[] {
    return this.#places
      .filter((index) => this.#values[index])
      .map((index) => this.#tapAt(index, 0, this.#values[index]));
  }

  #stepOf([dx, dy]: Direction): number {
    return dy * this.#side + dx;
  }

  #tapAt(index: number, table: number, weight: number): Tap {
    return {
      table,
      x: (index % this.#side) - this.#middle,
      y: Math.floor(index / this.#side) - this.#middle,
      weight,
    };
  }
}
