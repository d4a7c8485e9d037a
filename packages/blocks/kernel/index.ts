import {
  BOARDS,
  FREE,
  HEIGHTS,
  LEVELS,
  PIECE,
  PIECES,
  PLANE,
  QUEUE,
  REACHED,
  ROWS,
  shapeOf,
  SPOTS,
  TWIN,
} from "./layout";
import { bandsTo, raised, reach } from "./reach";

export { BOARDS, PIECE, PIECES, QUEUE, SPOTS } from "./layout";

let width = 0;
let ceiling = 0;
let lastLevel = 0;

/** Empties the stack, for the host to write `height` rows into it. */
export function setWell(columns: i32, rows: i32, height: i32): void {
  if (columns > 16 !== width > 16) memory.fill(BOARDS, 0, LEVELS * PLANE);
  else memory.fill(BOARDS, 0, 4 * load<i32>(HEIGHTS));
  width = columns;
  ceiling = rows;
  store<i32>(HEIGHTS, height);
}

/** Finds the resting places on the board of a level. With `spots` it lists them there; it returns their number. */
function rest<Row>(level: i32, pieceIndex: i32, start: i32, spots: usize): i32 {
  const piece = PIECES + <usize>pieceIndex * PIECE;
  const height = load<i32>(HEIGHTS + 4 * level);
  reach<Row>(BOARDS + <usize>level * PLANE, height, ceiling, piece, start);
  let count = 0;
  for (let orientation = 0; orientation < 4; orientation++) {
    if (load<i32>(shapeOf(piece, orientation), TWIN) !== orientation) continue;
    let below = i32x4.splat(0);
    for (let at = 0, end = bandsTo<Row>(height); at < end; at += 16) {
      const free = v128.load(<usize>orientation * PLANE + at, FREE);
      const resting = v128.andnot(
        v128.load(<usize>orientation * PLANE + at, REACHED),
        raised<Row>(free, below),
      );
      below = free;
      const low = i64x2.extract_lane(resting, 0);
      const high = i64x2.extract_lane(resting, 1);
      if (spots)
        count = listBits<Row>(
          high,
          at + 8,
          orientation,
          spots,
          listBits<Row>(low, at, orientation, spots, count),
        );
      else count += <i32>(popcnt(low) + popcnt(high));
    }
  }
  return count;
}

function listBits<Row>(bits: u64, offset: i32, orientation: i32, spots: usize, count: i32): i32 {
  const rowBits = 8 * <u32>sizeof<Row>();
  const pages = <i32>((spots + 4 * (count + 64)) >> 16) + 1 - memory.size();
  if (pages > 0) memory.grow(pages);
  for (; bits; bits &= bits - 1) {
    const bit = 8 * <u32>offset + <u32>ctz(bits);
    store<u32>(spots + 4 * count++, ((bit / rowBits) << 7) | ((bit % rowBits) << 2) | orientation);
  }
  return count;
}

/** Makes the next level's board: this one with a piece added, and the rows that it fills removed. */
function place<Row>(level: i32, piece: usize, spot: i32): void {
  const from = BOARDS + <usize>level * PLANE;
  const to = from + PLANE;
  const shape = shapeOf(piece, spot & 3);
  const row = spot >> 7;
  const top = row + load<i32>(shape, ROWS);
  let height = load<i32>(HEIGHTS + 4 * level);
  for (let at = 0, end = bandsTo<Row>(max(height, load<i32>(HEIGHTS + 4 * level, 4))); at < end; at += 16)
    v128.store(to + at, v128.load(from + at));
  for (let cell = shape; cell < shape + 32; cell += 8) {
    const at = to + (row + load<i32>(cell, 4)) * sizeof<Row>();
    store<Row>(at, load<Row>(at) | (<Row>((<u32>1) << (((spot >> 2) & 31) + load<i32>(cell)))));
  }
  height = max(height, top);
  for (let y = top - 1; y >= row; y--) {
    const at = to + y * sizeof<Row>();
    if (<u32>load<Row>(at) === (<u32>-1) >> (32 - width))
      memory.copy(at, at + sizeof<Row>(), (height-- - y) * sizeof<Row>());
  }
  store<i32>(HEIGHTS + 4 * level, height, 4);
}

function countFrom<Row>(level: i32, spots: usize): f64 {
  const pieceIndex = load<i32>(QUEUE + 4 * level);
  if (level === lastLevel) return rest<Row>(level, pieceIndex, -1, 0);
  const end = spots + 4 * rest<Row>(level, pieceIndex, -1, spots);
  let count: f64 = 0;
  for (let at = spots; at < end; at += 4) {
    place<Row>(level, PIECES + <usize>pieceIndex * PIECE, load<i32>(at));
    count += countFrom<Row>(level + 1, end);
  }
  return count;
}

/** Lists the resting places at SPOTS, and returns their number. */
export function list(piece: i32, start: i32): i32 {
  return width > 16 ? rest<u32>(0, piece, start, SPOTS) : rest<u16>(0, piece, start, SPOTS);
}

/** For the pieces at QUEUE. */
export function perft(depth: i32): f64 {
  lastLevel = depth - 1;
  return width > 16 ? countFrom<u32>(0, SPOTS) : countFrom<u16>(0, SPOTS);
}
