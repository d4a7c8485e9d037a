// Reading and writing cells between passes. Leaves of 16x16 cells, nine to a tile, come in through the scratch area, and go out
// through the staging area.
import { planes } from "../rule";
import { MARGIN, SCRATCH, VECTOR_BYTES } from "../scratch";
import {
  END,
  FIRST,
  IN_USE,
  LEAF_SIZE,
  LEAVES_A_SIDE,
  NOWHERE,
  POPULATION,
  SIZE,
  STAGING,
  TILES_AROUND,
  X,
  Y,
} from "./layout";
import { create, find, hasRoom, wake } from "./map";
import { EAST_COLUMNS, OWN_COLUMNS, rowAt, stripOf, tileBytes, WEST_COLUMNS } from "./tile";

const LEAF_ROW_BYTES: u32 = 2;
/** A leaf that begins in the top strip lies in these. */
const LEAF_STRIPS: u32 = 0xf;

export function floorDivide(value: i32, by: i32): i32 {
  return (value < 0 ? value - by + 1 : value) / by;
}

/** The tile at x, y, with room to wake all its neighbors; or 0, with STATUS set. */
function claim(x: i32, y: i32): u32 {
  if (!hasRoom(TILES_AROUND)) return 0;
  const tile = find(x, y);
  return tile === NOWHERE ? create(x, y) : tile;
}

/** After a change to some columns of some strips. */
export function wakeColumns(tile: u32, strips: u32, columns: u64): void {
  if (!columns) return;
  const west = columns & WEST_COLUMNS ? strips : 0;
  const east = columns & EAST_COLUMNS ? strips : 0;
  wake(tile, strips, west, east);
}

/* @inline */ function bitsBelow(index: i64): u64 {
  return (u64(1) << index) - 1;
}

/** The bits of a row for columns `left` up to `right` of the tile. Either may lie outside it. */
function columnsBetween(left: i64, right: i64): u64 {
  const from = min<i64>(max<i64>(left, 0), SIZE) + MARGIN;
  const to = min<i64>(max<i64>(right, 0), SIZE) + MARGIN;
  return bitsBelow(to) & ~bitsBelow(from);
}

/** Adds the 4x4 leaves that lie in the scratch area, at a place counted in leaves. To add them again does no harm. */
export function putLeaves(left: i32, top: i32): void {
  const leafBytes = planes * LEAF_SIZE * LEAF_ROW_BYTES;
  for (let index = 0; index < 16; index++) {
    const leaf = SCRATCH + index * leafBytes;
    let any = i64x2.splat(0);
    for (let at = leaf; at < leaf + leafBytes; at += VECTOR_BYTES) any = v128.or(any, v128.load(at));
    if (v128.any_true(any)) putLeaf(leaf, left + (index % 4), top + index / 4);
  }
}

function putLeaf(leaf: u32, leafX: i32, leafY: i32): void {
  const tile = claim(floorDivide(leafX, LEAVES_A_SIDE), floorDivide(leafY, LEAVES_A_SIDE));
  if (!tile) return;
  const left = LEAF_SIZE * (leafX - LEAVES_A_SIDE * load<i32>(tile, X));
  const top = LEAF_SIZE * (leafY - LEAVES_A_SIDE * load<i32>(tile, Y));
  let staged = leaf;
  let columns: u64 = 0;
  for (let plane: u32 = 0; plane < planes; plane++) {
    for (let row = top; row < top + LEAF_SIZE; row++) {
      const bits = u64(load<u16>(staged)) << (MARGIN + left);
      const at = rowAt(tile, plane, row);
      store<u64>(at, load<u64>(at) | bits);
      columns |= bits;
      staged += LEAF_ROW_BYTES;
    }
  }
  wakeColumns(tile, LEAF_STRIPS * stripOf(top), columns);
}

/** Stages the tile's nine leaves, in reading order. Returns a bit for each that is not empty. */
export function takeLeaves(tile: u32): u32 {
  let staged = STAGING;
  let found: u32 = 0;
  for (let leaf = 0; leaf < LEAVES_A_SIDE * LEAVES_A_SIDE; leaf++) {
    const top = (leaf / LEAVES_A_SIDE) * LEAF_SIZE;
    const firstByte = MARGIN / 8 + (leaf % LEAVES_A_SIDE) * LEAF_ROW_BYTES;
    let any: u32 = 0;
    for (let plane: u32 = 0; plane < planes; plane++) {
      for (let row = top; row < top + LEAF_SIZE; row++) {
        const bits = load<u16>(rowAt(tile, plane, row) + firstByte);
        store<u16>(staged, bits);
        any |= bits;
        staged += LEAF_ROW_BYTES;
      }
    }
    found |= u32(any !== 0) << leaf;
  }
  return found;
}

/** The tile in use after `previous` (0 for the first), or 0. */
export function nextTile(previous: u32): u32 {
  for (let tile = previous ? previous + tileBytes() : FIRST; tile < load<u32>(END); tile += tileBytes())
    if (load<u8>(tile, IN_USE)) return tile;
  return 0;
}

/** The cells of a row that are not in state 0. */
export function occupied(tile: u32, row: i32): u64 {
  let bits: u64 = 0;
  for (let plane: u32 = 0; plane < planes; plane++) bits |= load<u64>(rowAt(tile, plane, row));
  return bits;
}

/** As `occupied`, of a row and the next. */
/* @inline */ function occupiedPair(tile: u32, row: i32): v128 {
  let bits = v128.load(rowAt(tile, 0, row));
  for (let plane: u32 = 1; plane < planes; plane++) bits = v128.or(bits, v128.load(rowAt(tile, plane, row)));
  return bits;
}

export function tilePopulation(tile: u32): i32 {
  if (load<i16>(tile, POPULATION) < 0) {
    let count: u64 = 0;
    for (let row = 0; row < SIZE; row += 2) {
      const pair = occupiedPair(tile, row);
      count += popcnt(i64x2.extract_lane(pair, 0)) + popcnt(i64x2.extract_lane(pair, 1));
    }
    store<i16>(tile, i16(count), POPULATION);
  }
  return load<i16>(tile, POPULATION);
}

export function population(): f64 {
  let count: f64 = 0;
  for (let tile = nextTile(0); tile; tile = nextTile(tile)) count += tilePopulation(tile);
  return count;
}

/** Stages the left, top, right and bottom edges, inclusive. Left is beyond right if there are no cells. */
export function measure(): void {
  let left = i32.MAX_VALUE;
  let top = i32.MAX_VALUE;
  let right = i32.MIN_VALUE;
  let bottom = i32.MIN_VALUE;
  for (let tile = nextTile(0); tile; tile = nextTile(tile)) {
    const x = load<i32>(tile, X) * SIZE;
    const y = load<i32>(tile, Y) * SIZE;
    const isInside = x >= left && y >= top && x + SIZE <= right && y + SIZE <= bottom;
    if (isInside || !tilePopulation(tile)) continue;
    let columns = i64x2.splat(0);
    let emptyRows: u64 = 0;
    for (let row = 0; row < SIZE; row += 2) {
      const pair = occupiedPair(tile, row);
      columns = v128.or(columns, pair);
      emptyRows |= u64(i64x2.bitmask(i64x2.eq(pair, i64x2.splat(0)))) << row;
    }
    const bits = u64(i64x2.extract_lane(columns, 0) | i64x2.extract_lane(columns, 1)) >> MARGIN;
    const rows = emptyRows ^ bitsBelow(SIZE);
    left = min(left, x + i32(ctz(bits)));
    right = max(right, x + 63 - i32(clz(bits)));
    top = min(top, y + i32(ctz(rows)));
    bottom = max(bottom, y + 63 - i32(clz(rows)));
  }
  v128.store(STAGING, i32x4(left, top, right, bottom));
}

/** Adds up to 48 cells of one row, the lowest bit at x. They may reach into a second tile. */
function putRow(x: i32, y: i32, plane: u32, bits: u64): void {
  const tileY = floorDivide(y, SIZE);
  const row = y - tileY * SIZE;
  let tileX = floorDivide(x, SIZE);
  let column = x - tileX * SIZE;
  while (bits) {
    const part = (bits << (column + MARGIN)) & OWN_COLUMNS;
    const tile = part ? claim(tileX, tileY) : 0;
    if (tile) {
      const at = rowAt(tile, plane, row);
      store<u64>(at, load<u64>(at) | part);
      wakeColumns(tile, stripOf(row), part);
    }
    bits >>= SIZE - column;
    column = 0;
    tileX++;
  }
}

/** Copies the cells of an area (right and bottom exclusive) to (xx x + xy y + dx, yx x + yy y + dy), which lies outside it. */
export function copyArea(
  left: i32,
  top: i32,
  right: i32,
  bottom: i32,
  xx: i32,
  xy: i32,
  yx: i32,
  yy: i32,
  dx: i32,
  dy: i32,
): void {
  // Unless they are mirrored or turned, a row's cells stay side by side, and can be copied at once.
  const keepsRows = xx === 1;
  for (let tile = nextTile(0); tile; tile = nextTile(tile)) {
    const tileLeft = load<i32>(tile, X) * SIZE;
    const tileTop = load<i32>(tile, Y) * SIZE;
    if (tileLeft >= right || tileTop >= bottom || tileLeft + SIZE <= left || tileTop + SIZE <= top) continue;
    const columns = columnsBetween(i64(left) - tileLeft, i64(right) - tileLeft);
    for (let plane: u32 = 0; plane < planes; plane++) {
      for (let y = max(top, tileTop); y < min(bottom, tileTop + SIZE); y++) {
        let bits = (load<u64>(rowAt(tile, plane, y - tileTop)) & columns) >> MARGIN;
        while (bits) {
          const x = tileLeft + i32(ctz(bits));
          putRow(xx * x + xy * y + dx, yx * x + yy * y + dy, plane, keepsRows ? bits >> ctz(bits) : 1);
          bits = keepsRows ? 0 : bits & (bits - 1);
        }
      }
    }
  }
}

/** Removes the cells outside an area (right and bottom exclusive). */
export function clip(left: i32, top: i32, right: i32, bottom: i32): void {
  for (let tile = nextTile(0); tile; tile = nextTile(tile)) {
    const tileLeft = load<i32>(tile, X) * SIZE;
    const tileTop = load<i32>(tile, Y) * SIZE;
    if (tileLeft >= left && tileTop >= top && tileLeft + SIZE <= right && tileTop + SIZE <= bottom) continue;
    const keptColumns = columnsBetween(i64(left) - tileLeft, i64(right) - tileLeft);
    let changedStrips: u32 = 0;
    let changedColumns: u64 = 0;
    for (let plane: u32 = 0; plane < planes; plane++) {
      for (let row = 0; row < SIZE; row++) {
        const at = rowAt(tile, plane, row);
        const isRowInside = tileTop + row >= top && tileTop + row < bottom;
        const removed = load<u64>(at) & (isRowInside ? ~keptColumns : OWN_COLUMNS);
        store<u64>(at, load<u64>(at) ^ removed);
        changedStrips |= removed ? stripOf(row) : 0;
        changedColumns |= removed;
      }
    }
    wakeColumns(tile, changedStrips, changedColumns);
  }
}
