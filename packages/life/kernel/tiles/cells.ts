// Reading and writing cells between passes. Leaves of 16x16 cells, nine to a tile, go through the staging area.
import { planes } from "../rule";
import {
  CELLS,
  cellsOf,
  END,
  FIRST,
  floorDivide,
  IN_USE,
  NOWHERE,
  PLANE,
  POPULATION,
  SIZE,
  STAGING,
  tileBytes,
  X,
  Y,
} from "./layout";
import { create, find, hasRoom, wake } from "./map";

/** The tile at x, y, with room to wake all its neighbors; or 0, with STATUS set. */
function claim(x: i32, y: i32): u32 {
  if (!hasRoom(9)) return 0;
  const tile = find(x, y);
  return tile === NOWHERE ? create(x, y) : tile;
}

/** After a change to some columns of some strips. */
function wakeColumns(tile: u32, strips: u32, bits: u64): void {
  if (bits) wake(tile, strips, bits & 0xff00 ? strips : 0, bits >> 48 ? strips : 0);
}

/** The bits of a row for columns `left` up to `right` of the tile. Either may lie outside it. */
function columns(left: i64, right: i64): u64 {
  const from = min<i64>(max<i64>(left, 0), SIZE) + 8;
  const to = min<i64>(max<i64>(right, 0), SIZE) + 8;
  return ((u64(1) << to) - 1) & ~((u64(1) << from) - 1);
}

export function putLeaf(leafX: i32, leafY: i32): void {
  const tile = claim(floorDivide(leafX, 3), floorDivide(leafY, 3));
  if (!tile) return;
  const shift = 8 + 16 * (leafX - 3 * load<i32>(tile, X));
  const top = 16 * (leafY - 3 * load<i32>(tile, Y));
  let all: u64 = 0;
  for (let i: u32 = 0; i < planes * 16; i++) {
    const bits = u64(load<u16>(STAGING + i * 2)) << shift;
    const at = cellsOf(tile) + (i >> 4) * PLANE + (top + (i & 15)) * 8;
    store<u64>(at, load<u64>(at) | bits);
    all |= bits;
  }
  wakeColumns(tile, 15 << (top >> 2), all);
}

/** Stages the tile's nine leaves, in reading order. Returns a bit for each that is not empty. */
export function takeLeaves(tile: u32): u32 {
  let found: u32 = 0;
  for (let leaf: u32 = 0; leaf < 9; leaf++) {
    const source = cellsOf(tile) + (leaf / 3) * 128 + 1 + (leaf % 3) * 2;
    let any: u32 = 0;
    for (let i: u32 = 0; i < planes * 16; i++) {
      const bits = load<u16>(source + (i >> 4) * PLANE + (i & 15) * 8);
      store<u16>(STAGING + leaf * planes * 32 + i * 2, bits);
      any |= bits;
    }
    found |= u32(any !== 0) << leaf;
  }
  return found;
}

/** The tile after `tile` (0 for the first), or 0. */
export function nextTile(tile: u32): u32 {
  for (tile = tile ? tile + tileBytes() : FIRST; tile < load<u32>(END); tile += tileBytes())
    if (load<u8>(tile, IN_USE)) return tile;
  return 0;
}

function occupied(tile: u32, row: i32): u64 {
  let bits: u64 = 0;
  for (let plane: u32 = 0; plane < planes; plane++)
    bits |= load<u64>(cellsOf(tile) + plane * PLANE + row * 8);
  return bits;
}

function tilePopulation(tile: u32): i32 {
  if (load<i16>(tile, POPULATION) < 0) {
    let count: u64 = 0;
    for (let row = 0; row < SIZE; row++) count += popcnt(inline.always(occupied(tile, row)));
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
    if ((x >= left && y >= top && x + SIZE <= right && y + SIZE <= bottom) || !tilePopulation(tile)) continue;
    for (let row = 0; row < SIZE; row++) {
      const bits = occupied(tile, row);
      if (!bits) continue;
      left = min(left, x + i32(ctz(bits)) - 8);
      right = max(right, x + 55 - i32(clz(bits)));
      top = min(top, y + row);
      bottom = max(bottom, y + row);
    }
  }
  v128.store(STAGING, i32x4(left, top, right, bottom));
}

/** Adds up to 48 cells of one row, the lowest bit at x. */
function putRow(x: i32, y: i32, plane: u32, bits: u64): void {
  const tileY = floorDivide(y, SIZE);
  const row = y - tileY * SIZE;
  for (
    let tileX = floorDivide(x, SIZE), offset = x - tileX * SIZE;
    bits;
    tileX++, bits >>= SIZE - offset, offset = 0
  ) {
    const part = (bits << (offset + 8)) & CELLS;
    const tile = part ? claim(tileX, tileY) : 0;
    if (!tile) continue;
    const at = cellsOf(tile) + plane * PLANE + row * 8;
    store<u64>(at, load<u64>(at) | part);
    wakeColumns(tile, 1 << (row >> 2), part);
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
  for (let tile = nextTile(0); tile; tile = nextTile(tile)) {
    const x0 = load<i32>(tile, X) * SIZE;
    const y0 = load<i32>(tile, Y) * SIZE;
    if (x0 >= right || y0 >= bottom || x0 + SIZE <= left || y0 + SIZE <= top) continue;
    const mask = columns(i64(left) - x0, i64(right) - x0);
    for (let plane: u32 = 0; plane < planes; plane++) {
      for (let y = max(top, y0); y < min(bottom, y0 + SIZE); y++) {
        let bits = (load<u64>(cellsOf(tile) + plane * PLANE + (y - y0) * 8) & mask) >> 8;
        while (bits) {
          const x = x0 + i32(ctz(bits));
          // Unless they are mirrored or turned, a row's cells stay side by side.
          putRow(xx * x + xy * y + dx, yx * x + yy * y + dy, plane, xx === 1 ? bits >> ctz(bits) : 1);
          bits = xx === 1 ? 0 : bits & (bits - 1);
        }
      }
    }
  }
}

/** Removes the cells outside an area (right and bottom exclusive). */
export function clip(left: i32, top: i32, right: i32, bottom: i32): void {
  for (let tile = nextTile(0); tile; tile = nextTile(tile)) {
    const x0 = load<i32>(tile, X) * SIZE;
    const y0 = load<i32>(tile, Y) * SIZE;
    if (x0 >= left && y0 >= top && x0 + SIZE <= right && y0 + SIZE <= bottom) continue;
    const mask = columns(i64(left) - x0, i64(right) - x0);
    let strips: u32 = 0;
    let all: u64 = 0;
    for (let plane: u32 = 0; plane < planes; plane++) {
      for (let row = 0; row < SIZE; row++) {
        const at = cellsOf(tile) + plane * PLANE + row * 8;
        const removed = load<u64>(at) & (y0 + row >= top && y0 + row < bottom ? ~mask : CELLS);
        store<u64>(at, load<u64>(at) ^ removed);
        strips |= u32(removed !== 0) << (row >> 2);
        all |= removed;
      }
    }
    wakeColumns(tile, strips, all);
  }
}
