// What a board is worth as it stands, in a game for a score. A game tells its score only at the end, but much of that shows on
// the board: in 2048, each tile has earned a known number of points. So each cell value gets a worth, by least squares over
// finished games, and the network learns only what is still to come. That is potential-based reward shaping.
import { invert, times } from "../game/matrix";
import { digitsOf, type Alphabet } from "./alphabets";
import type { Design } from "./design";

/** Keeps the equations solvable where cell values always come together. The method is ridge regression. */
const RIDGE = 1e-3;

/** The sums of a least-squares fit. They are plain data, and are saved with a model. */
export interface Endings {
  /** By pair of cell values, the sum of the products of their counts. */
  readonly products: number[][];
  /** By player and cell value, the sum of the products of score and count. */
  readonly moments: number[][];
  /** The highest so far, and at least 0. */
  bestScore: number;
}

export function noEndings(design: Design): Endings {
  const { players, goal } = design;
  const alphabet = valuesOf(design);
  const zeros = (rows: number): number[][] =>
    Array.from({ length: goal === "score" ? rows : 0 }, () => alphabet.map(() => 0));
  return { products: zeros(alphabet.length), moments: zeros(players), bestScore: 0 };
}

export function countEnding(
  endings: Endings,
  design: Design,
  cells: Uint8Array,
  scores: ArrayLike<number>,
): void {
  const symbols = digitsOf(valuesOf(design));
  const counts = new Map<number, number>();
  for (const cell of cells) counts.set(symbols[cell], (counts.get(symbols[cell]) ?? 0) + 1);
  for (const [symbol, count] of counts) {
    for (const [other, otherCount] of counts) endings.products[symbol][other] += count * otherCount;
    endings.moments.forEach((moments, player) => (moments[symbol] += count * scores[player]));
  }
  endings.bestScore = Math.max(endings.bestScore, ...Array.from(scores));
}

/** By player and cell value. It is empty in a game for a win. */
export function fitWorths({ products, moments, bestScore }: Endings, design: Design): Float64Array[] {
  const inverse = invert(products.map((row, i) => row.map((product, j) => product + (i === j ? RIDGE : 0))));
  const highestSeen = products.reduce((highest, row, symbol) => (row[symbol] ? symbol : highest), 0);
  return moments.map((sums) => {
    const worths = times(inverse, sums);
    // A value above all that a game has ended with starts out as worth the best score, so that the model tries to
    // reach it. That is optimistic initialization.
    worths.fill(bestScore, highestSeen + 1);
    return Float64Array.from(digitsOf(valuesOf(design)), (symbol) => worths[symbol]);
  });
}

const valuesByDesign = new WeakMap<Design, Alphabet>();

/** Of all cells together. The fit goes by their places in this list, which it calls symbols. */
function valuesOf(design: Design): Alphabet {
  const values = valuesByDesign.get(design) ?? [...new Set(design.alphabets.flat())].sort((a, b) => a - b);
  valuesByDesign.set(design, values);
  return values;
}
