// One pass steps every tile that is awake. A tile sleeps while it and its margin are as they were a pass ago, so still
// lifes and blinkers cost nothing. All tiles are stepped before any is replaced, since each reads its neighbors.
import { stepSquare } from "../rule";
import { SCRATCH, VECTOR_BYTES } from "../scratch";
import { inAnyLane, OWN_COLUMNS, tileAt } from "./field";
import { CELLS, FIELD_ROW_BYTES, FIELD_SIDE, SQUARE_BYTES, STEPPED, TILE_SIDE, WORD, WORK } from "./layout";
import {
  addColumns,
  AWAKE,
  lowestOf,
  OCCUPIED,
  rowsOf,
  setMember,
  takeColumns,
  VISITED,
  withoutLowest,
} from "./tile-sets";

/** Of a tile's own columns, those that lie in the margin of the tile to the west, and of the one to the east. */
const WEST_COLUMNS: u32 = 0x000000f0;
const EAST_COLUMNS: u32 = 0x0f000000;
/** The outer rows and columns of the field. They are never stepped, so that every tile which is has all its neighbors. */
const RIM: u64 = (u64(3) << (FIELD_SIDE - 2)) | 3;
const LAST_LANE: u32 = 3 * WORD;
/** Where a square's last four vectors begin. */
const LOWER: u32 = SQUARE_BYTES / 2;

// A tile's own cells in the upper vectors and in the lower. As constants they would be built anew for every tile.
let upperCells: v128;
let lowerCells: v128;

/** A soup that needs more steps of a tile is given to the host, which can tell whether it explodes. Some 30 ms of work. */
const MAX_TILE_STEPS: u32 = 1 << 19;
let tileSteps: u32 = 0;

export function forgetWork(): void {
  tileSteps = 0;
}

/** False if the cells have reached the rim of the field, or the soup has taken too much work. */
export function pass(generations: u32): bool {
  upperCells = i32x4(0, OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS);
  lowerCells = i32x4(OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS, 0);
  let count: u32 = 0;
  for (let rows = rowsOf(AWAKE); rows; rows = withoutLowest(rows)) {
    const row = lowestOf(rows);
    let columns = takeColumns(AWAKE, row);
    if ((columns | rows) & RIM) return false;
    addColumns(VISITED, row, columns);
    for (; columns; columns = withoutLowest(columns)) {
      const column = lowestOf(columns);
      gather(tileAt(column - 1, row - 1), count * SQUARE_BYTES);
      store<u32>(STEPPED + count * WORD, row * FIELD_SIDE + column);
      count++;
    }
  }
  tileSteps += count;
  if (tileSteps > MAX_TILE_STEPS) return false;
  for (let index: u32 = 0; index < count; index++)
    stepSquare(generations, 0, WORK - SCRATCH + index * SQUARE_BYTES);
  for (let index: u32 = 0; index < count; index++) {
    const place = load<u32>(STEPPED + index * WORD);
    replace(place % FIELD_SIDE, place / FIELD_SIDE, index * SQUARE_BYTES);
  }
  return true;
}

/** Lays out a tile with its margin as a square of WORK. The tile is given by its northwest neighbor. */
/* @inline */ function gather(northwest: u32, square: u32): void {
  // Written out, since the compiler would keep a loop.
  gatherPair(northwest, square);
  gatherPair(northwest + VECTOR_BYTES, square + VECTOR_BYTES);
  gatherPair(northwest + 2 * VECTOR_BYTES, square + 2 * VECTOR_BYTES);
  gatherPair(northwest + 3 * VECTOR_BYTES, square + 3 * VECTOR_BYTES);
}

/** One of the upper vectors, which have a row of the margin above, and one of the lower, with a row of that below. */
/* @inline */ function gatherPair(northwest: u32, vector: u32): void {
  const north = northwest + SQUARE_BYTES;
  const northeast = north + SQUARE_BYTES;
  v128.store(vector, sideBySide(upperRows(northwest), upperRows(north), upperRows(northeast)), WORK);
  v128.store(vector, sideBySide(lowerRows(northwest), lowerRows(north), lowerRows(northeast)), WORK + LOWER);
}

/** Of the tile below `above`, with a row of `above` itself in the first lane. */
/* @inline */ function upperRows(above: u32): v128 {
  return v128.load32_lane(above, v128.load(above, CELLS + FIELD_ROW_BYTES), 0, CELLS + LAST_LANE);
}

/** Of the tile below `above`, with a row of the tile below that in the last lane. */
/* @inline */ function lowerRows(above: u32): v128 {
  const own = v128.load(above, CELLS + FIELD_ROW_BYTES + LOWER);
  return v128.load32_lane(above, own, 3, CELLS + 2 * FIELD_ROW_BYTES + LOWER);
}

/* @inline */ function sideBySide(west: v128, own: v128, east: v128): v128 {
  return v128.or(own, v128.or(i32x4.shr_u(west, TILE_SIDE), i32x4.shl(east, TILE_SIDE)));
}

/** Puts a square of WORK in its tile's place, and wakes the tiles that see a change. */
/* @inline */ function replace(column: i32, row: i32, square: u32): void {
  const tile = tileAt(column, row);
  const upperChanges = replaceFour(tile, square, upperCells);
  const lowerChanges = replaceFour(tile + LOWER, square + LOWER, lowerCells);
  const upper = v128.and(unionOfFour(square), upperCells);
  const lower = v128.and(unionOfFour(square + LOWER), lowerCells);
  setMember(OCCUPIED, column, row, v128.any_true(v128.or(upper, lower)));
  // The tile's top four rows are the first lane of the lower vectors, and its bottom four the last of the upper.
  wake(column, row - 1, i32x4.extract_lane(lowerChanges, 0));
  wake(column, row, inAnyLane(v128.or(upperChanges, lowerChanges)));
  wake(column, row + 1, i32x4.extract_lane(upperChanges, 3));
}

/** Returns the cells that have changed in any of the four vectors. */
/* @inline */ function replaceFour(target: u32, source: u32, ownCells: v128): v128 {
  const first = replaceVector(target, source, ownCells);
  const second = replaceVector(target + VECTOR_BYTES, source + VECTOR_BYTES, ownCells);
  const third = replaceVector(target + 2 * VECTOR_BYTES, source + 2 * VECTOR_BYTES, ownCells);
  const fourth = replaceVector(target + 3 * VECTOR_BYTES, source + 3 * VECTOR_BYTES, ownCells);
  return v128.or(v128.or(first, second), v128.or(third, fourth));
}

/* @inline */ function replaceVector(target: u32, source: u32, ownCells: v128): v128 {
  const cells = v128.and(v128.load(source, WORK), ownCells);
  const changes = v128.xor(cells, v128.load(target, CELLS));
  v128.store(target, cells, CELLS);
  return changes;
}

/* @inline */ function unionOfFour(source: u32): v128 {
  const firstTwo = v128.or(v128.load(source, WORK), v128.load(source, WORK + VECTOR_BYTES));
  const lastTwo = v128.or(
    v128.load(source, WORK + 2 * VECTOR_BYTES),
    v128.load(source, WORK + 3 * VECTOR_BYTES),
  );
  return v128.or(firstTwo, lastTwo);
}

/** Of the three tiles around a column, wakes those that see any of these changed cells. It has no branch to mispredict. */
/* @inline */ function wake(column: i32, row: i32, changes: u32): void {
  const west = u64((changes & WEST_COLUMNS) !== 0);
  const own = u64(changes !== 0) << 1;
  const east = u64((changes & EAST_COLUMNS) !== 0) << 2;
  addColumns(AWAKE, row, (west | own | east) << (column - 1));
}
