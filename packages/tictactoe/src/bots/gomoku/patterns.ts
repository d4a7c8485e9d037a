// What a stone would make, along one line and along all four.
//
// A line is coded by the neighbors on both sides of a cell, two bits each, from the farthest behind to the farthest ahead.

export const EMPTY = 0;
export const WALL = 3;

/** An open shape becomes the next open shape with one more stone, a closed one the next closed one. An open four has two ways to five. */
export const Line = {
  dead: 0,
  closedOne: 1,
  openOne: 2,
  closedTwo: 3,
  openTwo: 4,
  closedThree: 5,
  openThree: 6,
  closedFour: 7,
  openFour: 8,
  five: 9,
} as const;

/** All that a stone makes at once, from weakest to strongest. `winningFour` has two ways to five. */
export const Threat = {
  none: 0,
  three: 1,
  doubleThree: 2,
  four: 3,
  fourThree: 4,
  winningFour: 5,
  five: 6,
} as const;

export const THREAT_KINDS = 8;

/** The shapes of lines, worked out as they are first met. */
export class LineTable {
  /** Neighbors on each side. To tell five from six takes one more. */
  readonly reach: number;
  /** By code: 1 + the first player's shape, and above it in four bits the second player's. */
  readonly shapes: Uint8Array;
  readonly #exact: boolean;

  constructor(exact: boolean) {
    this.#exact = exact;
    this.reach = exact ? 5 : 4;
    this.shapes = new Uint8Array(4 ** (2 * this.reach));
  }

  shiftOf(offset: number): number {
    return 2 * (offset + this.reach - (offset > 0 ? 1 : 0));
  }

  learn(code: number): number {
    return (this.shapes[code] = 1 + this.#shapeOf(code, 1) + (this.#shapeOf(code, 2) << 4));
  }

  /** Each window of five through the cell that has no obstacle is a way to five, by the stones that it lacks. */
  #shapeOf(code: number, stone: number): number {
    const at = (offset: number): number =>
      offset === 0 ? stone : Math.abs(offset) > this.reach ? EMPTY : (code >> this.shiftOf(offset)) & 3;
    const ways: number[] = [];
    for (let first = -4; first <= 0; first++) {
      let lacking = this.#exact && (at(first - 1) === stone || at(first + 5) === stone) ? -1 : 0;
      for (let offset = first; offset < first + 5; offset++)
        if (at(offset) !== stone) lacking |= at(offset) === EMPTY ? 1 << (offset + 4) : -1;
      if (lacking >= 0) ways.push(lacking);
    }
    if (!ways.length) return Line.dead;
    const size = (mask: number): number => (mask ? 1 + size(mask & (mask - 1)) : 0);
    const fewest = Math.min(...ways.map(size));
    const shortest = ways.filter((way) => size(way) === fewest);
    // Two ways that differ in one cell become an open four together.
    const isOpen = shortest.some((way) => shortest.some((other) => size(way & ~other) === 1));
    return Line.five - 2 * fewest + (isOpen ? 1 : 0);
  }
}

const LINE_WORTH = [0, 0, 1, 2, 6, 7, 18, 20, 60, 100];
/** Shapes in two directions at once are worth more than their sum. */
const LINE_SYNERGY = [0, 0, 0, 1, 3, 3, 6, 7, 0, 0];
const THREAT_RANK = [0, 0, 100, 0, 300, 1000, 4000];

/** By the four shapes of a cell, as digits of a decimal number. */
export interface CellTable {
  readonly threats: Uint8Array;
  /** For the evaluation. */
  readonly worths: Int16Array;
  /** For the order of moves. */
  readonly ranks: Int16Array;
  readonly longest: Uint8Array;
}

function threatOf(lines: readonly number[]): number {
  const count = (shape: number): number => lines.filter((line) => line === shape).length;
  if (count(Line.five)) return Threat.five;
  if (count(Line.openFour) || count(Line.closedFour) > 1) return Threat.winningFour;
  if (count(Line.closedFour)) return count(Line.openThree) ? Threat.fourThree : Threat.four;
  return Math.min(count(Line.openThree), Threat.doubleThree);
}

function permutations(items: readonly number[]): number[][] {
  if (!items.length) return [[]];
  return items.flatMap((item) =>
    permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  );
}

function makeCellTable(): CellTable {
  const table = {
    threats: new Uint8Array(1e4),
    worths: new Int16Array(1e4),
    ranks: new Int16Array(1e4),
    longest: new Uint8Array(1e4),
  };
  const orders = permutations([1, 10, 100, 1000]).flat();
  // The order of the four shapes does not matter, so each set is worked out once: this is on the first move's clock.
  const fill = (a: number, b: number, c: number, d: number): void => {
    const lines = [a, b, c, d];
    let worth = 0;
    lines.forEach((line, first) => {
      worth += LINE_WORTH[line];
      for (let other = 0; other < first; other++) worth += LINE_SYNERGY[line] * LINE_SYNERGY[lines[other]];
    });
    const threat = threatOf(lines);
    for (let at = 0; at < orders.length; at += 4) {
      const index = a * orders[at] + b * orders[at + 1] + c * orders[at + 2] + d * orders[at + 3];
      table.threats[index] = threat;
      table.worths[index] = worth;
      table.ranks[index] = worth + THREAT_RANK[threat];
      table.longest[index] = a;
    }
  };
  for (let a = 0; a < 10; a++)
    for (let b = 0; b <= a; b++) for (let c = 0; c <= b; c++) for (let d = 0; d <= c; d++) fill(a, b, c, d);
  return table;
}

const lineTables: LineTable[] = [];
let cellTable: CellTable | undefined;

export function tablesFor(exact: boolean): { lines: LineTable; cells: CellTable } {
  return {
    lines: (lineTables[Number(exact)] ??= new LineTable(exact)),
    cells: (cellTable ??= makeCellTable()),
  };
}
