// Catagolue's soups. A soup is the SHA-256 digest of a text, read as 256 cells, so that anyone can make it again. A
// symmetric soup has those cells, or half of them, in up to four quarters. Source: soup/hashsoup.h of lifelib.
import { Grid } from "@games/grid";
import { sha256 } from "@noble/hashes/sha2";
import type { SoupSymmetry } from "./symmetries";

const BITS = 256;
const SIDE = 16;

/** Which of the digest's bits a cell of a quarter shows. x and y count outward from the soup's center. */
type Reading = (x: number, y: number) => number;

const PLAIN: Reading = (x, y) => y * SIDE + x;
const TRANSPOSED: Reading = (x, y) => PLAIN(y, x);
/** The cells above the diagonal, and their mirror image; and likewise those below it. */
const UPPER: Reading = (x, y) => PLAIN(Math.max(x, y), Math.min(x, y));
const LOWER: Reading = (x, y) => PLAIN(Math.min(x, y), Math.max(x, y));

interface Layout {
  readonly southeast: Reading;
  readonly southwest?: Reading;
  readonly northeast?: Reading;
  readonly northwest?: Reading;
  /** Whether the quarters overlap in the middle column, and in the middle row. */
  readonly sharesColumn?: boolean;
  readonly sharesRow?: boolean;
  /** Of a quarter. */
  readonly width?: number;
}

const AROUND_CELL = { sharesColumn: true, sharesRow: true };
const AROUND_EDGE = { sharesRow: true };

const HALF_TURN = { southeast: PLAIN, northwest: PLAIN };
const QUARTER_TURN = { ...HALF_TURN, southwest: TRANSPOSED, northeast: TRANSPOSED };
const ONE_MIRROR = { southeast: PLAIN, northeast: PLAIN };
const TWO_MIRRORS = { ...HALF_TURN, southwest: PLAIN, northeast: PLAIN };
const TWO_DIAGONALS = { southeast: UPPER, northwest: UPPER, southwest: LOWER, northeast: LOWER };
const FOUR_MIRRORS = { southeast: UPPER, northwest: UPPER, southwest: UPPER, northeast: UPPER };

function strip(width: number): Layout {
  return { southeast: (x, y) => y * width + x, width };
}

/** The last digit of a name is the number of cells at the center. */
const LAYOUTS: Readonly<Record<SoupSymmetry, Layout>> = {
  C1: { southeast: PLAIN },
  C2_1: { ...HALF_TURN, ...AROUND_CELL },
  C2_2: { southeast: TRANSPOSED, northwest: TRANSPOSED, ...AROUND_EDGE },
  C2_4: HALF_TURN,
  C4_1: { ...QUARTER_TURN, ...AROUND_CELL },
  C4_4: QUARTER_TURN,
  "D2_+1": { ...ONE_MIRROR, ...AROUND_EDGE },
  "D2_+2": ONE_MIRROR,
  D2_x: { southeast: UPPER },
  "D4_+1": { ...TWO_MIRRORS, ...AROUND_CELL },
  "D4_+2": { ...TWO_MIRRORS, ...AROUND_EDGE },
  "D4_+4": TWO_MIRRORS,
  D4_x1: { ...TWO_DIAGONALS, ...AROUND_CELL },
  D4_x4: TWO_DIAGONALS,
  D8_1: { ...FOUR_MIRRORS, ...AROUND_CELL },
  D8_4: FOUR_MIRRORS,
  "8x32": strip(32),
  "4x64": strip(64),
  "2x128": strip(128),
  "1x256": strip(256),
};

/** For a while apgsearch did not transpose these soups. Catagolue knows that time's roots by how they begin. */
const UNTRANSPOSED_C2_2: Layout = { ...HALF_TURN, ...AROUND_EDGE };
const UNTRANSPOSED_ROOT = "l_";

/** Whether these are soups that edition 1 of the census made otherwise, since it never transposed. */
export function isTransposed(root: string, symmetry: SoupSymmetry): boolean {
  return symmetry === "C2_2" && !root.startsWith(UNTRANSPOSED_ROOT);
}

/** Makes the soups of one root and symmetry. Each is drawn in the same grid, over the one before. */
export function hashSoups(
  root: string,
  symmetry: SoupSymmetry,
  edition: number,
): (seed: number | string) => Grid {
  const isUntransposed = symmetry === "C2_2" && (edition === 1 || !isTransposed(root, symmetry));
  const { grid, cells, bits } = wiringOf(isUntransposed ? UNTRANSPOSED_C2_2 : LAYOUTS[symmetry]);
  return (seed) => {
    const digest = sha256(root + seed);
    const states = grid.cells.fill(0);
    for (let wire = 0; wire < cells.length; wire++) {
      const bit = bits[wire];
      // The highest bit of a byte comes first.
      states[cells[wire]] |= (digest[bit >> 3] >> (7 - (bit & 7))) & 1;
    }
    return grid;
  };
}

/** Two lists that say which cell shows which bit. Where quarters overlap, a cell is alive if any of its bits is set. */
function wiringOf(layout: Layout): { grid: Grid; cells: number[]; bits: number[] } {
  const { southeast, southwest, northeast, northwest, sharesColumn, sharesRow, width = SIDE } = layout;
  const height = BITS / width;
  // Where the southeast quarter begins.
  const left = northwest ? width - Number(Boolean(sharesColumn)) : 0;
  const top = (northwest ?? northeast) ? height - Number(Boolean(sharesRow)) : 0;
  const grid = new Grid(left + width, top + height);
  const cells: number[] = [];
  const bits: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const wire = (reading: Reading | undefined, column: number, row: number): void => {
        if (!reading) return;
        cells.push(row * grid.width + column);
        bits.push(reading(x, y));
      };
      wire(southeast, left + x, top + y);
      wire(southwest, width - 1 - x, top + y);
      wire(northeast, left + x, height - 1 - y);
      wire(northwest, width - 1 - x, height - 1 - y);
    }
  }
  return { grid, cells, bits };
}
