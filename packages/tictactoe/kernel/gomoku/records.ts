// What a stone would make along all four lines. The four shapes are a combination, and all that follows from one for a
// player stands in a record, which fills one cache line:
//
//   0            32          48        56       57
//   | features    | tallies   | priors  | threat | is suspect |
//
// The features and priors are the network's: sums of the weights of the six pairs among the four shapes. Tally n is 1 if
// the threat is at least THREE + n, so that adding up records counts the cells that offer each threat.
import {
  COMBINATIONS,
  FEATURES,
  PAIR_WEIGHTS,
  PRIORS,
  RENJU,
  RECORD_BYTES,
  RECORDS,
  SHAPE_COUNT,
  WEIGHT_COUNT,
  WEIGHTS,
} from "./layout";
import {
  CLOSED_FOUR,
  CLOSED_THREE,
  CLOSED_TWO,
  FIVE_IN_A_ROW,
  OPEN_THREE,
  OPEN_TWO,
  OVERLINE,
  SHAPE_BITS,
  SHAPE_MASK,
  TWO_FOURS,
} from "./shapes";

// Threats, from the weakest to the strongest.
export const NONE: i32 = 0;
/** The stone lines up with another. */
export const QUIET: i32 = 1;
/** An open three. */
export const THREE: i32 = 2;
/** And an open two or a closed three, with which to go on. */
export const THREE_AND_MORE: i32 = 3;
export const DOUBLE_THREE: i32 = 4;
export const FOUR: i32 = 5;
/** And a closed three, with which to go on. */
export const FOUR_AND_MORE: i32 = 6;
export const FOUR_THREE: i32 = 7;
/** Two ways to five: an open four, or two fours. */
export const WINNING_FOUR: i32 = 8;
export const FIVE: i32 = 9;

export const RECORD_TALLIES: usize = 32;
export const RECORD_PRIORS: usize = 48;
export const RECORD_THREAT: usize = 56;
/** Renju may forbid the stone. Its threat is then counted as no more than a three or a four, until renju.ts has judged it. */
export const RECORD_IS_SUSPECT: usize = 57;

/** `shapes` has four bits a direction. */
/* @inline */ export function recordOf(shapes: u32, player: i32): usize {
  return RECORDS + (2 * <i32>load<u16>(2 * shapes, COMBINATIONS) + player) * RECORD_BYTES;
}

/* @inline */ export function weightsOf(player: i32): usize {
  return WEIGHTS + player * WEIGHT_COUNT * 2;
}

/* @inline */ export function shapeAlong(shapes: i32, direction: i32): i32 {
  return (shapes >> (SHAPE_BITS * direction)) & SHAPE_MASK;
}

export function learnRecords(rule: i32): void {
  let count = 0;
  for (let shapes = 0; shapes < SHAPE_COUNT ** 4; shapes++) {
    const earlier = earlierOrderOf(shapes);
    const isNew = earlier === shapes;
    store<u16>(2 * shapes, isNew ? count : load<u16>(2 * earlier, COMBINATIONS), COMBINATIONS);
    if (!isNew) continue;
    count++;
    for (let player = 0; player < 2; player++) fillRecord(shapes, player, rule === RENJU && player === 0);
  }
}

/** The same shapes in an order that makes a lesser number, if there is one. */
function earlierOrderOf(shapes: i32): i32 {
  for (let direction = 0; direction < 3; direction++) {
    const low = shapeAlong(shapes, direction);
    const high = shapeAlong(shapes, direction + 1);
    const difference = (low ^ high) << (SHAPE_BITS * direction);
    if (high > low) return shapes ^ difference ^ (difference << SHAPE_BITS);
  }
  return shapes;
}

/** The shapes come strongest first. */
function fillRecord(shapes: i32, player: i32, hasForbiddenPoints: bool): void {
  const record = recordOf(shapes, player);
  memory.fill(record, 0, RECORD_BYTES);
  let threat = threatOf(shapeAlong(shapes, 0), shapeAlong(shapes, 1));
  const isSuspect =
    hasForbiddenPoints && threat !== FIVE && (isSurelyForbidden(shapes) || countThrees(shapes) > 1);
  if (isSuspect && threat > THREE) threat = threat >= FOUR ? FOUR_AND_MORE : THREE;
  store<u8>(record, threat, RECORD_THREAT);
  store<bool>(record, isSuspect, RECORD_IS_SUSPECT);
  for (let tallied = THREE; tallied <= threat; tallied++)
    store<i16>(record + 2 * (tallied - THREE), 1, RECORD_TALLIES);

  for (let first = 0; first < 4; first++) {
    for (let second = first + 1; second < 4; second++) {
      const stronger = shapeAlong(shapes, first);
      const pair = (stronger * (stronger + 1)) / 2 + shapeAlong(shapes, second);
      const weights = weightsOf(player) + 2 * (PAIR_WEIGHTS + pair * (FEATURES + PRIORS));
      // Cells far from all stones add nothing, so that the size of the board does not change a score.
      if (threat !== NONE) addWeights(record, weights, FEATURES);
      addWeights(record + RECORD_PRIORS, weights + 2 * FEATURES, PRIORS);
    }
  }
}

function addWeights(sums: usize, weights: usize, count: i32): void {
  for (let at = 0; at < 2 * count; at += 2)
    store<i16>(sums + at, load<i16>(sums + at) + load<i16>(weights + at));
}

function threatOf(best: i32, second: i32): i32 {
  if (best === FIVE_IN_A_ROW) return FIVE;
  if (best >= TWO_FOURS || second >= CLOSED_FOUR) return WINNING_FOUR;
  if (best === CLOSED_FOUR && second >= OPEN_THREE) return FOUR_THREE;
  if (best === CLOSED_FOUR) return second >= CLOSED_THREE ? FOUR_AND_MORE : FOUR;
  if (second >= OPEN_THREE) return DOUBLE_THREE;
  if (best >= OPEN_THREE) return second >= OPEN_TWO ? THREE_AND_MORE : THREE;
  return best >= CLOSED_TWO ? QUIET : NONE;
}

/** An overline or two fours, of shapes without a five. */
export function isSurelyForbidden(shapes: i32): bool {
  let fours = 0;
  for (let direction = 0; direction < 4; direction++) {
    const shape = shapeAlong(shapes, direction);
    if (shape === OVERLINE || shape === TWO_FOURS) return true;
    fours += i32(shape >= CLOSED_FOUR);
  }
  return fours > 1;
}

/* @inline */ export function isOpenThree(shape: i32): bool {
  return shape >= OPEN_THREE && shape < CLOSED_FOUR;
}

function countThrees(shapes: i32): i32 {
  let threes = 0;
  for (let direction = 0; direction < 4; direction++)
    threes += i32(isOpenThree(shapeAlong(shapes, direction)));
  return threes;
}
