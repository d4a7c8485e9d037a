// Finds where a piece can get to, by a bit-parallel flood fill: a band of rows at a time, and all columns at once.
// Source of the idea: Cobra Movegen, https://github.com/Kixenon/cobra-movegen. layout.ts draws the memory.
//
// The piece is first let slide and fall, which on most stacks reaches every free place. Only what is then left over is
// asked whether some turn ends there. Where the stack is well below the spawn, all places above it are known to be
// reached, and the work begins at its top.
import { bandOf, bandsTo, lowered, shifted, spread } from "./bands";
import {
  BAND,
  COLUMNS,
  DROP_ON_SPAWN,
  FREE,
  KICK_COUNT,
  KICKS,
  LEAP,
  MARGIN,
  MAX_OPEN_HEIGHT,
  PLANE,
  POINT,
  POINT_Y,
  REACHED,
  ROWS,
  SHAPE,
  SHAPES,
  SPAWN,
  TURN,
  TURN_FROM,
  TURNS,
  TWIN,
} from "./layout";
import { columnOf, NO_SPOT, orientationOf, rowOf, Spot, toSpot } from "./spot";

export const ORIENTATIONS: i32 = 4;

/** Where the last search's planes end, if it did without the parts that turns read. Otherwise 0. */
let incompleteEnd: i32 = 0;

/* @inline */ export function shapeOf(piece: usize, orientation: i32): usize {
  return piece + SHAPES + <usize>orientation * SHAPE;
}

/** Where an orientation's plane begins, within FREE or REACHED. */
/* @inline */ export function planeOf(orientation: i32): usize {
  return <usize>orientation * PLANE;
}

/** The places in a band at which one cell of the piece would lie on the stack. */
/* @inline */ function blockedBy<Row>(band: usize, cell: usize): v128 {
  return v128.shr<Row>(v128.load(band + load<u32>(cell, POINT_Y) * sizeof<Row>()), load<i32>(cell));
}

/* @inline */ function freeIn<Row>(band: usize, shape: usize, columns: v128): v128 {
  const byFirstTwo = v128.or(blockedBy<Row>(band, shape), blockedBy<Row>(band, shape + POINT));
  const byLastTwo = v128.or(blockedBy<Row>(band, shape + 2 * POINT), blockedBy<Row>(band, shape + 3 * POINT));
  return v128.andnot(columns, v128.or(byFirstTwo, byLastTwo));
}

/* @inline */ function columnsOf<Row>(shape: usize): v128 {
  return v128.splat<Row>(<Row>load<u32>(shape, COLUMNS));
}

/** Fills FREE and REACHED for each orientation that is its own twin, from row 0 to `height`. NO_SPOT starts a new piece. */
export function reach<Row>(board: usize, height: i32, ceiling: i32, piece: usize, start: Spot): void {
  const end = bandsTo<Row>(height);
  incompleteEnd = 0;
  if (start !== NO_SPOT || height > load<i32>(piece, MAX_OPEN_HEIGHT)) {
    startAt<Row>(board, ceiling, piece, start);
    followTurns<Row>(piece, bandsTo<Row>(ceiling));
  } else {
    if (fallFromSky<Row>(board, piece, end)) {
      incompleteEnd = end;
      return;
    }
    fillTwinsAndSky<Row>(piece, end);
    followTurns<Row>(piece, end);
  }
  // Orientations with the same cells are the same placement, so what one has reached counts for its twin.
  for (let orientation = 1; orientation < ORIENTATIONS; orientation++) {
    const twin = REACHED + planeOf(load<i32>(shapeOf(piece, orientation), TWIN));
    const own = REACHED + planeOf(orientation);
    if (twin === own) continue;
    for (let at = 0; at < end; at += BAND)
      v128.store(twin + at, v128.or(v128.load(twin + at), v128.load(own + at)));
  }
}

/** After `reach`, makes the planes fit for asking where turns end. */
export function completePlanes<Row>(piece: usize): void {
  if (incompleteEnd) fillTwinsAndSky<Row>(piece, incompleteEnd);
  incompleteEnd = 0;
}

/** Lets the piece in from every column above the stack. Returns whether that has reached every free place. */
/* @inline */ function fallFromSky<Row>(board: usize, piece: usize, end: i32): bool {
  let missed = i32x4.splat(0);
  for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
    const shape = shapeOf(piece, orientation);
    if (load<i32>(shape, TWIN) !== orientation) continue;
    const plane = planeOf(orientation);
    const columns = columnsOf<Row>(shape);
    let reached = columns;
    for (let at = end - BAND; at >= 0; at -= BAND) {
      const free = freeIn<Row>(board + at, shape, columns);
      const fromAbove = lowered<Row>(i32x4.splat(0), reached);
      reached = spread<Row>(v128.and(fromAbove, free), free);
      missed = v128.or(missed, v128.xor(reached, free));
      v128.store(plane + at, free, FREE);
      v128.store(plane + at, reached, REACHED);
    }
  }
  return !v128.any_true(missed);
}

/** Turns read the planes that `fallFromSky` has left out: those of twins, and the rows just above the stack. */
function fillTwinsAndSky<Row>(piece: usize, end: i32): void {
  // One leap leads back to where a turn began, and another to where an earlier kick of it would have ended.
  const skyEnd = end + 2 * load<i32>(piece, LEAP) * <i32>sizeof<Row>();
  for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
    const shape = shapeOf(piece, orientation);
    const own = planeOf(orientation);
    const twin = planeOf(load<i32>(shape, TWIN));
    for (let at = 0; twin !== own && at < end; at += BAND) {
      v128.store(own + at, v128.load(twin + at, FREE), FREE);
      v128.store(own + at, v128.load(twin + at, REACHED), REACHED);
    }
    for (let at = end; at < skyEnd; at += BAND) {
      v128.store(own + at, columnsOf<Row>(shape), FREE);
      v128.store(own + at, columnsOf<Row>(shape), REACHED);
    }
  }
}

function isFree<Row>(spot: Spot): bool {
  const columns = <u32>load<Row>(FREE + planeOf(orientationOf(spot)) + rowOf(spot) * sizeof<Row>());
  return ((columns >> columnOf(spot)) & 1) !== 0;
}

/** Works out FREE for the whole well, and lets the piece slide and fall from one spot. */
function startAt<Row>(board: usize, ceiling: i32, piece: usize, given: Spot): void {
  const end = bandsTo<Row>(ceiling);
  for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
    const shape = shapeOf(piece, orientation);
    const plane = planeOf(orientation);
    for (let at = 0; at < end; at += BAND)
      v128.store(plane + at, freeIn<Row>(board + at, shape, columnsOf<Row>(shape)), FREE);
    const firstTooHigh = ceiling + 1 - load<i32>(shape, ROWS);
    // From there up: the rest of the bands that were just written, and the margin that a kick may read.
    memory.fill(FREE + plane + firstTooHigh * sizeof<Row>(), 0, MARGIN + 2 * BAND);
    memory.fill(REACHED + plane, 0, end + MARGIN);
  }
  const start = given === NO_SPOT ? spawnOf<Row>(piece) : given;
  if (!isFree<Row>(start)) return;
  const plane = planeOf(orientationOf(start));
  const band = bandOf<Row>(rowOf(start));
  store<Row>(REACHED + plane + rowOf(start) * sizeof<Row>(), <Row>((<u32>1) << columnOf(start)));
  spreadDown<Row>(plane, band, v128.load(plane + band, REACHED));
}

/* @inline */ function spawnOf<Row>(piece: usize): Spot {
  const spawn = load<Spot>(piece, SPAWN);
  const below = toSpot(orientationOf(spawn), columnOf(spawn), rowOf(spawn) - 1);
  return load<i32>(piece, DROP_ON_SPAWN) && isFree<Row>(spawn) && isFree<Row>(below) ? below : spawn;
}

/* @inline */ function unreachedIn(band: usize): v128 {
  return v128.andnot(v128.load(band, FREE), v128.load(band, REACHED));
}

/** Marks places of one band as reached, with all that sliding and falling lead to. */
function spreadDown<Row>(plane: usize, at: i32, places: v128): void {
  do {
    const reached = spread<Row>(v128.or(places, v128.load(plane + at, REACHED)), v128.load(plane + at, FREE));
    v128.store(plane + at, reached, REACHED);
    if (at === 0) return;
    at -= BAND;
    places = v128.and(lowered<Row>(i32x4.splat(0), reached), unreachedIn(plane + at));
  } while (v128.any_true(places));
}

/**
 * Goes round the orientations, and adds what turns lead to. After a gain, it ends once the other three have gained
 * nothing, since no turn leads from an orientation to itself.
 */
function followTurns<Row>(piece: usize, end: i32): void {
  let orientation = 0;
  for (let idle = 0; idle < ORIENTATIONS; idle++) {
    const plane = planeOf(orientation);
    const turns = shapeOf(piece, orientation) + TURNS;
    for (let at = end - BAND; at >= 0; at -= BAND) {
      const wanted = unreachedIn(plane + at);
      if (!v128.any_true(wanted)) continue;
      const found = turnedInto<Row>(turns, plane, at, wanted);
      if (!v128.any_true(found)) continue;
      spreadDown<Row>(plane, at, found);
      idle = 0;
    }
    orientation = (orientation + 1) & (ORIENTATIONS - 1);
  }
}

/** Those of the wanted places where any of a shape's turns ends. */
/* @inline */ export function turnedInto<Row>(turns: usize, plane: usize, at: i32, wanted: v128): v128 {
  const byFirstTwo = v128.or(
    arrivals<Row>(turns, plane, at, wanted),
    arrivals<Row>(turns + TURN, plane, at, wanted),
  );
  return v128.or(byFirstTwo, arrivals<Row>(turns + 2 * TURN, plane, at, wanted));
}

/* @inline */ function arrivals<Row>(turn: usize, plane: usize, at: i32, wanted: v128): v128 {
  return arrivalsBy<Row>(turn, 0, load<i32>(turn, KICK_COUNT), plane, at, wanted);
}

/**
 * Those of the wanted places where a turn from a reached place ends, by a kick from `first` to before `end`. It is
 * `kickTaken` of src/rules, backward and in bulk.
 */
/* @inline */ export function arrivalsBy<Row>(
  turn: usize,
  first: i32,
  end: i32,
  plane: usize,
  at: i32,
  wanted: v128,
): v128 {
  const from = REACHED + planeOf(load<i32>(turn, TURN_FROM));
  const kicks = turn + KICKS;
  const kicksEnd = kicks + POINT * end;
  let found = i32x4.splat(0);
  for (let kick = kicks + POINT * first; kick < kicksEnd; kick += POINT) {
    const source = at - load<i32>(kick, POINT_Y) * <i32>sizeof<Row>();
    let sources = v128.and(shifted<Row>(wanted, -load<i32>(kick)), v128.load(from + source));
    if (!v128.any_true(sources)) continue;
    // A place takes this kick only if none before it fits.
    for (let earlier = kicks; earlier < kick; earlier += POINT) {
      const free = v128.load(FREE + plane + source + load<i32>(earlier, POINT_Y) * <i32>sizeof<Row>());
      sources = v128.andnot(sources, shifted<Row>(free, -load<i32>(earlier)));
    }
    found = v128.or(found, shifted<Row>(sources, load<i32>(kick)));
  }
  return found;
}
