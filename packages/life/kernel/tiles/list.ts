// Single cells, for small patterns and small edits.
import { planes } from "../rule";
import { MARGIN, SCRATCH } from "../scratch";
import { floorDivide, nextTile, occupied, tilePopulation, wakeColumns } from "./cells";
import { LISTED_CELL, NOWHERE, SIZE, WORD, X, Y } from "./layout";
import { create, find } from "./map";
import { rowAt, stripOf } from "./tile";

function stateAt(tile: u32, row: i32, bit: u64): u32 {
  let state: u32 = 0;
  for (let plane: u32 = 0; plane < planes; plane++)
    state |= u32((load<u64>(rowAt(tile, plane, row)) & bit) !== 0) << plane;
  return state;
}

/** Returns the state that the cell had. There must be room for its tile, and for the tiles around that. */
export function setCell(x: i32, y: i32, state: u32): u32 {
  const tileX = floorDivide(x, SIZE);
  const tileY = floorDivide(y, SIZE);
  const row = y - tileY * SIZE;
  const bit = u64(1) << (MARGIN + x - tileX * SIZE);
  let tile = find(tileX, tileY);
  const before = stateAt(tile, row, bit);
  if (state === before) return before;
  if (tile === NOWHERE) tile = create(tileX, tileY);
  for (let changed = state ^ before; changed; changed &= changed - 1) {
    const at = rowAt(tile, ctz(changed), row);
    store<u64>(at, load<u64>(at) ^ bit);
  }
  wakeColumns(tile, stripOf(row), bit);
  return before;
}

/** Lists all cells in the scratch area, in reading order, and returns where the list ends. They must fit there. */
export function listCells(): u32 {
  let end = SCRATCH;
  for (let tile = nextTile(0); tile; tile = nextTile(tile)) {
    const left = load<i32>(tile, X) * SIZE - MARGIN;
    const top = load<i32>(tile, Y) * SIZE;
    for (let row = 0, unlisted = tilePopulation(tile); unlisted; row++) {
      for (let bits = inline.always(occupied(tile, row)); bits; bits &= bits - 1, unlisted--) {
        insert(end, left + i32(ctz(bits)), top + row, stateAt(tile, row, bits & -bits));
        end += LISTED_CELL;
      }
    }
  }
  return end;
}

/** One step of an insertion sort. A tile's own cells come in order, so most stay where they are put. */
function insert(end: u32, x: i32, y: i32, state: u32): void {
  let at = end;
  for (; at > SCRATCH; at -= LISTED_CELL) {
    const earlier = at - LISTED_CELL;
    const earlierY = load<i32>(earlier, WORD);
    if (earlierY < y || (earlierY === y && load<i32>(earlier) < x)) break;
    v128.store(at, v128.load(earlier));
  }
  v128.store(at, i32x4(x, y, state, 0));
}
