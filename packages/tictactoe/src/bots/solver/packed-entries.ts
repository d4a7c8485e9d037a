// A book as bytes. The entries stand in the order of their codes. Each is the distance from the code before it, seven
// bits a byte with the lowest first (LEB128), and then one byte: (score + MAX_SCORE) * COLUMNS + move.
import { COLUMNS, type BookEntry, type Entries } from "./book";

/** Only a game that ends with its seventh or eighth stone scores more, and that needs no book. */
const MAX_SCORE = 17;
/** A byte from this up says that more of the number follows. */
const MORE = 128;

export function packEntries(entries: ReadonlyMap<number, BookEntry>): Uint8Array {
  const bytes: number[] = [];
  let previous = 0;
  for (const [code, { score, move }] of [...entries].sort(([a], [b]) => a - b)) {
    let distance = code - previous;
    for (; distance >= MORE; distance = Math.floor(distance / MORE)) bytes.push(MORE + (distance % MORE));
    bytes.push(distance, (score + MAX_SCORE) * COLUMNS + move);
    previous = code;
  }
  return Uint8Array.from(bytes);
}

export class PackedEntries implements Entries {
  /** In rising order. */
  readonly codes: Float64Array;
  readonly #answers: Uint8Array;

  constructor(bytes: Uint8Array) {
    // An entry takes two bytes or more.
    const codes = new Float64Array(bytes.length >> 1);
    this.#answers = new Uint8Array(codes.length);
    let count = 0;
    let code = 0;
    for (let at = 0; at < bytes.length; at += 2) {
      let unit = 1;
      for (; bytes[at] >= MORE; at++) {
        code += (bytes[at] - MORE) * unit;
        unit *= MORE;
      }
      code += bytes[at] * unit;
      codes[count] = code;
      this.#answers[count] = bytes[at + 1];
      count++;
    }
    this.codes = codes.subarray(0, count);
  }

  get(code: number): BookEntry | undefined {
    const { codes } = this;
    let low = 0;
    let high = codes.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (codes[middle] < code) low = middle + 1;
      else high = middle;
    }
    if (codes[low] !== code) return undefined;
    const answer = this.#answers[low];
    return { score: Math.floor(answer / COLUMNS) - MAX_SCORE, move: answer % COLUMNS };
  }
}
