// Runs a soup until it is proven to have settled: the field recurs, and every ship has left for good.
import {
  areEqualSquares,
  copySquare,
  eachTile,
  emptyField,
  FIELD_CELLS,
  hashOfSquare,
  noteEdit,
  toggle,
} from "./field";
import { VECTOR_BYTES } from "../scratch";
import {
  CELLS,
  CHECKSUM_COUNT,
  CHECKSUMS,
  ENVELOPE,
  SAVED,
  SQUARE_BYTES,
  STRIDE,
  TILE_SIDE,
  WORD,
  WORK,
} from "./layout";
import { forgetWork, pass } from "./pass";
import { forgetShips, haveShipsLeft, liftShips, moveShips } from "./ships";
import { AWAKE, copySet, OCCUPIED, rowsOf, sizeOf, VISITED } from "./tile-sets";

/** Generations between searches for ships, and between thorough ones. Tuned on soups of B3/S23. */
const LIFTING_INTERVAL: u32 = 28;
const THOROUGH_INTERVAL: u32 = 5 * LIFTING_INTERVAL;
/** Generations between checksums. The common periods divide it. */
const CHECKSUM_INTERVAL: u32 = 60;

// AssemblyScript has no closures, so what `eachTile` gathers is kept here.
let checksum: u32;
let isAsSaved: bool;

/** From WORK, into the middle of a tile in the middle of the field. */
export function loadSoup(width: i32, height: i32): void {
  emptyField();
  forgetShips();
  forgetWork();
  const left = (FIELD_CELLS + TILE_SIDE - width) / 2;
  const top = (FIELD_CELLS + TILE_SIDE - height) / 2;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (load<u8>(WORK + y * width + x)) toggle(CELLS, left + x, top + y);
  }
  noteEdit(left, top, left + width - 1, top + height - 1);
}

/** False if the soup has not settled within the field, the generations and the work allowed, which is in cells times generations. If it has, its envelope is drawn. */
export function settle(maxGenerations: u32, maxWork: f64): bool {
  let work: f64 = 0;
  for (let generation: u32 = STRIDE; generation <= maxGenerations; generation += STRIDE) {
    if (!pass(STRIDE) || !moveShips()) return false;
    if (generation % LIFTING_INTERVAL === 0) {
      liftShips(generation % THOROUGH_INTERVAL === 0);
      work += f64(sizeOf(AWAKE) * TILE_SIDE * TILE_SIDE * LIFTING_INTERVAL);
      if (work > maxWork) return false;
    }
    const period = likelyPeriod(generation);
    // There is only one try, since the ships stand still during it. It fails only if a checksum has misled.
    if (period && haveShipsLeft()) return recursAfter(period);
  }
  return false;
}

/** A number of generations after which the field seems to recur, or 0. */
/* @inline */ function likelyPeriod(generation: u32): u32 {
  if (!rowsOf(AWAKE)) return STRIDE;
  if (generation % CHECKSUM_INTERVAL) return 0;
  const index = generation / CHECKSUM_INTERVAL;
  checksum = 0;
  eachTile(AWAKE, addToChecksum);
  store<u32>(checksumAt(index), checksum);
  for (let age: u32 = 1; age < min(index, CHECKSUM_COUNT); age++)
    if (load<u32>(checksumAt(index - age)) === checksum) return age * CHECKSUM_INTERVAL;
  return 0;
}

/** The latest are kept in a ring. */
/* @inline */ function checksumAt(index: u32): u32 {
  return CHECKSUMS + (index % CHECKSUM_COUNT) * WORD;
}

function addToChecksum(tile: u32): void {
  checksum = rotl(checksum, 1) + tile + hashOfSquare(CELLS + tile);
}

/** Steps through a period one generation at a time, draws the envelope, and tells whether the field is then the same. */
function recursAfter(period: u32): bool {
  eachTile(OCCUPIED, save);
  // A blinker sleeps through whole passes, but not through single generations.
  copySet(VISITED, AWAKE);
  for (let generation: u32 = 0; generation < period; generation++) {
    if (!pass(1)) return false;
    eachTile(OCCUPIED, addToEnvelope);
  }
  isAsSaved = true;
  eachTile(VISITED, compareWithSaved);
  return isAsSaved;
}

function save(tile: u32): void {
  copySquare(CELLS + tile, SAVED + tile);
}

function addToEnvelope(tile: u32): void {
  for (let at = tile; at < tile + SQUARE_BYTES; at += VECTOR_BYTES)
    v128.store(ENVELOPE + at, v128.or(v128.load(ENVELOPE + at), v128.load(CELLS + at)));
}

function compareWithSaved(tile: u32): void {
  if (!areEqualSquares(CELLS + tile, SAVED + tile)) isAsSaved = false;
}
