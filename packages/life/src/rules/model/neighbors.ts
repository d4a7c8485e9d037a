// The neighborhoods of Larger than Life, by what follows the N in a rule.
// Source: the diagrams in Help/Algorithms/Larger_than_Life.html of Golly 5.
import type { Tiling } from "../../space/tilings";
import type { Refuse } from "./rule";

export interface Neighbors {
  /** The farthest that a cell sees, along either axis. */
  readonly range: number;
  readonly tiling: Tiling;
  /** For a place within the range, counted from the cell itself. A triangle that points up sees the rows in reverse. */
  readonly weightAt: (x: number, y: number) => number;
}

/** A shape is given the distances along both axes, or on hexagons and triangles the offsets with their signs. */
type Shape = (x: number, y: number, range: number) => boolean | number;

const ON_SQUARES: Readonly<Record<string, Shape | undefined>> = {
  M: () => true,
  N: (x, y, range) => x + y <= range,
  C: (x, y, range) => x * x + y * y <= range * range + range,
  "2": (x, y, range) => x * x + y * y <= range * range,
  B: (x, y) => (x + y) % 2 === 1,
  D: (x, y) => (x + y) % 2 === 0,
  "+": (x, y) => x === 0 || y === 0,
  X: (x, y) => x === y,
  "*": (x, y) => x === 0 || y === 0 || x === y,
  "#": (x, y) => x === 1 || y === 1,
  G: (x, y, range) => (range + 1 - x) * (range + 1 - y),
};
const ON_HEXAGONS: Readonly<Record<string, Shape | undefined>> = {
  H: (x, y, range) => Math.abs(x - y) <= range,
  A: (x, y) => x === 0 || y === 0 || x === y,
  "3": (x, y) => (x === 0 && y <= 0) || (y === 0 && x <= 0) || (x === y && x > 0),
};
const TRIANGULAR: Shape = (x, y, range) =>
  Math.abs(y) <= range && Math.abs(x) <= 2 * range - Math.max(y, -1 - y);

const TILINGS: Readonly<Record<string, Tiling>> = { "": "squares", H: "hexagons", L: "triangles" };
const MAX_RANGE = 500;
const LOWER_MAX_RANGES: Readonly<Record<string, number | undefined>> = { L: 250, G: 50 };
const HEX_DIGIT_BITS = 4;

/** `text` is in capitals. The weights of the states are null unless it gives them. */
export function readNeighbors(
  text: string,
  range: number,
  refuse: Refuse,
): { neighbors: Neighbors; stateWeights: number[] | null } {
  const maxRange = LOWER_MAX_RANGES[text] ?? MAX_RANGE;
  if (range < 1 || range > maxRange) throw refuse(`the range is from 1 to ${maxRange}, found ${range}`);
  const [, kind, digits, stateDigits, letter] = /^([W@])([\dA-F]*)(?:,([\dA-F]+))?([HL]?)$/.exec(text) ?? [];
  if (!kind || (kind === "@" && stateDigits))
    return { neighbors: namedNeighbors(text, range, refuse), stateWeights: null };
  const side = 2 * range + 1;
  const weights = kind === "W" ? weightsIn(digits, side * side, refuse) : bitsIn(digits, side * side, refuse);
  const weightAt = (x: number, y: number): number => weights[(y + range) * side + x + range];
  return {
    neighbors: { range, tiling: TILINGS[letter], weightAt },
    stateWeights: stateDigits ? Array.from(stateDigits, (digit) => parseInt(digit, 16)) : null,
  };
}

/** For a place at any distance from the cell at `fromX`, `fromY`. */
export function weightSeen(
  { range, tiling, weightAt }: Neighbors,
  fromX: number,
  fromY: number,
  x: number,
  y: number,
): number {
  const pointsUp = tiling === "triangles" && (fromX + fromY) % 2 !== 0;
  const isInRange = Math.abs(x - fromX) <= range && Math.abs(y - fromY) <= range;
  return isInRange ? weightAt(x - fromX, pointsUp ? fromY - y : y - fromY) : 0;
}

/** The sum of the weights above 0, and that of those below. */
export function totalsOf({ range, weightAt }: Neighbors): { positive: number; negative: number } {
  let positive = 0;
  let negative = 0;
  for (let y = -range; y <= range; y++) {
    for (let x = -range; x <= range; x++) {
      const weight = weightAt(x, y);
      if (weight > 0) positive += weight;
      else negative += weight;
    }
  }
  return { positive, negative };
}

function namedNeighbors(letter: string, range: number, refuse: Refuse): Neighbors {
  const onSquares = ON_SQUARES[letter];
  const onHexagons = ON_HEXAGONS[letter];
  if (onSquares)
    return {
      range,
      tiling: "squares",
      weightAt: (x, y) => Number(onSquares(Math.abs(x), Math.abs(y), range)),
    };
  if (onHexagons) return { range, tiling: "hexagons", weightAt: (x, y) => Number(onHexagons(x, y, range)) };
  if (letter === "L")
    return { range: 2 * range, tiling: "triangles", weightAt: (x, y) => Number(TRIANGULAR(x, y, range)) };
  const letters = [...Object.keys(ON_SQUARES), ...Object.keys(ON_HEXAGONS), "L"].join(" ");
  throw refuse(`N is followed by one of ${letters}, or by W or @ and hexadecimal digits`);
}

/** One hexadecimal digit for each cell, or two. The highest bit is the sign. */
function weightsIn(digits: string, cells: number, refuse: Refuse): number[] {
  const length = digits.length / cells;
  if (length !== 1 && length !== 2)
    throw refuse(`at this range, NW is followed by ${cells} or ${2 * cells} digits, found ${digits.length}`);
  const sign = 2 ** (HEX_DIGIT_BITS * length - 1);
  return Array.from({ length: cells }, (_, cell) => {
    const value = parseInt(digits.slice(cell * length, (cell + 1) * length), 16);
    return value < sign ? value : sign - value;
  });
}

/** A bit for each cell but the middle one. */
function bitsIn(digits: string, cells: number, refuse: Refuse): number[] {
  const length = (cells - 1) / HEX_DIGIT_BITS;
  if (digits.length !== length)
    throw refuse(`at this range, N@ is followed by ${length} digits, found ${digits.length}`);
  const bits = [...digits].flatMap((digit) => [
    ...parseInt(digit, 16).toString(2).padStart(HEX_DIGIT_BITS, "0"),
  ]);
  return bits.map(Number).toSpliced((cells - 1) / 2, 0, 0);
}
