// Finds where a piece can get to, a band of rows at a time.
//
// The piece is first let slide and fall, which on most stacks reaches every free place. Only what is then left over is
// asked whether some turn ends there. Where the stack is well below the spawn, all places above it are known to be
// reached, and the work begins at its top.
import {
  COLUMNS,
  DROP_ON_SPAWN,
  FREE,
  LEAP,
  MAX_OPEN_HEIGHT,
  PLANE,
  REACHED,
  ROWS,
  shapeOf,
  SPAWN,
  TURN,
  TURNS,
  TWIN,
} from "./layout";

/* @inline */ function shifted<Row>(band: v128, columns: i32): v128 {
  return v128.shr<Row>(v128.shl<Row>(band, max(columns, 0)), max(-columns, 0));
}

/** Each row becomes the one above it, and the top row the lowest of `above`. */
/* @inline */ function lowered<Row>(band: v128, above: v128): v128 {
  return sizeof<Row>() === 2
    ? v128.shuffle<u16>(band, above, 1, 2, 3, 4, 5, 6, 7, 8)
    : v128.shuffle<u32>(band, above, 1, 2, 3, 4);
}

/** Each row becomes the one below it. */
/* @inline */ export function raised<Row>(band: v128, below: v128): v128 {
  return sizeof<Row>() === 2
    ? v128.shuffle<u16>(below, band, 7, 8, 9, 10, 11, 12, 13, 14)
    : v128.shuffle<u32>(below, band, 3, 4, 5, 6);
}

/** All that falling leads to within a band, in steps that double. */
/* @inline */ function fallen<Row>(places: v128, free: v128): v128 {
  const none = i32x4.splat(0);
  if (sizeof<Row>() === 2) {
    places = v128.or(places, v128.and(free, lowered<u16>(places, none)));
    free = v128.and(free, lowered<u16>(free, none));
  }
  places = v128.or(places, v128.and(free, lowered<u32>(places, none)));
  free = v128.and(free, lowered<u32>(free, none));
  return v128.or(places, v128.and(free, v128.shuffle<u32>(places, none, 2, 3, 4, 5)));
}

/** All that sliding and falling lead to within a band. */
/* @inline */ function spread<Row>(places: v128, free: v128): v128 {
  while (true) {
    places = fallen<Row>(places, free);
    const slid = v128.andnot(
      v128.and(v128.or(v128.shl<Row>(places, 1), v128.shr<Row>(places, 1)), free),
      places,
    );
    if (!v128.any_true(slid)) return places;
    places = v128.or(places, slid);
  }
}

/* @inline */ function blockedBy<Row>(band: usize, cell: usize): v128 {
  return v128.shr<Row>(v128.load(band + load<u32>(cell, 4) * sizeof<Row>()), load<i32>(cell));
}

/* @inline */ function freeIn<Row>(band: usize, shape: usize, columns: v128): v128 {
  const first = v128.or(blockedBy<Row>(band, shape), blockedBy<Row>(band, shape + 8));
  return v128.andnot(
    columns,
    v128.or(first, v128.or(blockedBy<Row>(band, shape + 16), blockedBy<Row>(band, shape + 24))),
  );
}

/* @inline */ function columnsOf<Row>(shape: usize): v128 {
  return v128.splat<Row>(<Row>load<u32>(shape, COLUMNS));
}

/** The bytes of the bands that hold rows 0 to `row`. */
/* @inline */ export function bandsTo<Row>(row: i32): i32 {
  return (row * <i32>sizeof<Row>() + 16) & ~15;
}

/** Fills FREE and REACHED for each orientation that is its own twin, from row 0 to `height`. `start` is a spot, or -1 for a new piece. */
export function reach<Row>(board: usize, height: i32, ceiling: i32, piece: usize, start: i32): void {
  const end = bandsTo<Row>(height);
  if (start >= 0 || height > load<i32>(piece, MAX_OPEN_HEIGHT)) {
    startAt<Row>(board, ceiling, piece, start);
    followTurns<Row>(piece, bandsTo<Row>(ceiling));
  } else {
    let missed = i32x4.splat(0);
    for (let orientation = 0; orientation < 4; orientation++) {
      const shape = shapeOf(piece, orientation);
      if (load<i32>(shape, TWIN) !== orientation) continue;
      const plane = <usize>orientation * PLANE;
      const columns = columnsOf<Row>(shape);
      let reached = columns;
      for (let at = end - 16; at >= 0; at -= 16) {
        const free = freeIn<Row>(board + at, shape, columns);
        reached = spread<Row>(v128.and(lowered<Row>(i32x4.splat(0), reached), free), free);
        missed = v128.or(missed, v128.xor(reached, free));
        v128.store(plane + at, free, FREE);
        v128.store(plane + at, reached, REACHED);
      }
    }
    if (!v128.any_true(missed)) return;
    fillTwinsAndSky<Row>(piece, end);
    followTurns<Row>(piece, end);
  }
  for (let orientation = 1; orientation < 4; orientation++) {
    const twin = REACHED + <usize>load<u32>(shapeOf(piece, orientation), TWIN) * PLANE;
    const own = REACHED + <usize>orientation * PLANE;
    for (let at = 0; twin !== own && at < end; at += 16)
      v128.store(twin + at, v128.or(v128.load(twin + at), v128.load(own + at)));
  }
}

function fillTwinsAndSky<Row>(piece: usize, end: i32): void {
  const skyEnd = end + 2 * load<i32>(piece, LEAP) * <i32>sizeof<Row>();
  for (let orientation = 0; orientation < 4; orientation++) {
    const shape = shapeOf(piece, orientation);
    const own = <usize>orientation * PLANE;
    const twin = <usize>load<u32>(shape, TWIN) * PLANE;
    for (let at = 0; twin !== own && at < end; at += 16) {
      v128.store(own + at, v128.load(twin + at, FREE), FREE);
      v128.store(own + at, v128.load(twin + at, REACHED), REACHED);
    }
    for (let at = end; at < skyEnd; at += 16) {
      v128.store(own + at, columnsOf<Row>(shape), FREE);
      v128.store(own + at, columnsOf<Row>(shape), REACHED);
    }
  }
}

function isFree<Row>(spot: i32): bool {
  return (
    (((<u32>load<Row>(FREE + <usize>(spot & 3) * PLANE + (spot >> 7) * sizeof<Row>())) >>
      ((spot >> 2) & 31)) &
      1) !==
    0
  );
}

function startAt<Row>(board: usize, ceiling: i32, piece: usize, start: i32): void {
  const end = bandsTo<Row>(ceiling);
  for (let orientation = 0; orientation < 4; orientation++) {
    const shape = shapeOf(piece, orientation);
    const plane = <usize>orientation * PLANE;
    for (let at = 0; at < end; at += 16)
      v128.store(plane + at, freeIn<Row>(board + at, shape, columnsOf<Row>(shape)), FREE);
    memory.fill(FREE + plane + (ceiling + 1 - load<i32>(shape, ROWS)) * sizeof<Row>(), 0, 160);
    memory.fill(REACHED + plane, 0, end + 128);
  }
  if (start < 0) {
    start = load<i32>(piece, SPAWN);
    if (load<i32>(piece, DROP_ON_SPAWN) && isFree<Row>(start) && isFree<Row>(start - 128)) start -= 128;
  }
  if (!isFree<Row>(start)) return;
  const plane = <usize>(start & 3) * PLANE;
  const offset = (start >> 7) * <i32>sizeof<Row>();
  store<Row>(REACHED + plane + offset, <Row>((<u32>1) << ((start >> 2) & 31)));
  spreadDown<Row>(plane, offset & ~15, v128.load(plane + (offset & ~15), REACHED));
}

/** Marks places of one band as reached, with all that sliding and falling lead to. */
function spreadDown<Row>(plane: usize, at: i32, places: v128): void {
  do {
    const reached = spread<Row>(v128.or(places, v128.load(plane + at, REACHED)), v128.load(plane + at, FREE));
    v128.store(plane + at, reached, REACHED);
    if (at === 0) return;
    at -= 16;
    places = v128.and(
      lowered<Row>(i32x4.splat(0), reached),
      v128.andnot(v128.load(plane + at, FREE), v128.load(plane + at, REACHED)),
    );
  } while (v128.any_true(places));
}

function followTurns<Row>(piece: usize, end: i32): void {
  // It goes round the orientations until four in a row have gained nothing.
  for (let orientation = 0, idle = 0; idle < 4; orientation = (orientation + 1) & 3, idle++) {
    const plane = <usize>orientation * PLANE;
    const turns = shapeOf(piece, orientation) + TURNS;
    for (let at = end - 16; at >= 0; at -= 16) {
      const wanted = v128.andnot(v128.load(plane + at, FREE), v128.load(plane + at, REACHED));
      if (!v128.any_true(wanted)) continue;
      const found = v128.or(
        arrivals<Row>(turns, plane, at, wanted),
        arrivals<Row>(turns + TURN, plane, at, wanted),
      );
      if (!v128.any_true(found)) continue;
      spreadDown<Row>(plane, at, found);
      idle = 0;
    }
  }
}

/** Those of the wanted places where a turn from a reached place ends. */
/* @inline */ function arrivals<Row>(turn: usize, plane: usize, at: i32, wanted: v128): v128 {
  const from = REACHED + <usize>load<u32>(turn) * PLANE;
  const kicks = turn + 8;
  let found = i32x4.splat(0);
  for (let kick = kicks, last = kicks + 8 * load<u32>(turn, 4); kick < last; kick += 8) {
    const source = at - load<i32>(kick, 4) * <i32>sizeof<Row>();
    let sources = v128.and(shifted<Row>(wanted, -load<i32>(kick)), v128.load(from + source));
    if (!v128.any_true(sources)) continue;
    // A place takes this kick only if none before it fits.
    for (let earlier = kicks; earlier < kick; earlier += 8) {
      const free = v128.load(FREE + plane + source + load<i32>(earlier, 4) * <i32>sizeof<Row>());
      sources = v128.andnot(sources, shifted<Row>(free, -load<i32>(earlier)));
    }
    found = v128.or(found, shifted<Row>(sources, load<i32>(kick)));
  }
  return found;
}
