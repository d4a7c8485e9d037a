// The score of a quiet position, by a small neural network that tools/gomoku trains on the engine's own games.
//
// Each empty cell has features for each player, which follow from the shapes that a stone there would make. board.ts keeps
// their sums. Those of the mover and of the other side, clipped, go through one hidden ReLU layer to the score.
import { sumsOf, turn } from "./board";
import {
  DECISIVE,
  FEATURE_BIASES,
  FEATURES,
  FRACTION_BITS,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  INPUTS,
  MAX_FEATURE,
  OUTPUT_WEIGHTS,
  POINTS_A_LOGIT,
} from "./layout";
import { weightsOf } from "./records";

const VECTOR: i32 = 16;
const MAX_SCORE: i32 = DECISIVE / 4;

/** For the side to move. */
export function evaluate(): i32 {
  const weights = weightsOf(turn);
  setInputs(0, sumsOf(turn), weights);
  setInputs(VECTOR, sumsOf(turn) + VECTOR, weights);
  setInputs(2 * VECTOR, sumsOf(turn ^ 1), weights);
  setInputs(3 * VECTOR, sumsOf(turn ^ 1) + VECTOR, weights);

  // Four vectors hold the sums of the hidden neurons. Each step adds two inputs to all of them.
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let pair = 0; pair < FEATURES; pair++) {
    const inputs = v128.load32_splat(4 * pair, INPUTS);
    const row = weights + 2 * HIDDEN_WEIGHTS + 4 * HIDDEN * pair;
    a = i32x4.add(a, i32x4.dot_i16x8_s(inputs, v128.load(row)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(inputs, v128.load(row, VECTOR)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(inputs, v128.load(row, 2 * VECTOR)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(inputs, v128.load(row, 3 * VECTOR)));
  }

  let sums = i32x4.add(outputOf(a, b, weights), outputOf(c, d, weights + VECTOR));
  sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  const logit = (i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1)) >> FRACTION_BITS;
  return max(-MAX_SCORE, min(MAX_SCORE, (logit * POINTS_A_LOGIT) >> FRACTION_BITS));
}

/* @inline */ function setInputs(offset: i32, sums: usize, weights: usize): void {
  const biased = i16x8.add_sat_s(v128.load(sums), v128.load(weights + offset, 2 * FEATURE_BIASES));
  const ceiling = i16x8.splat(<i16>(MAX_FEATURE << FRACTION_BITS));
  v128.store(offset, i16x8.min_s(i16x8.max_s(biased, i16x8.splat(0)), ceiling), INPUTS);
}

/** What eight hidden neurons add to the score, still spread over the lanes. */
/* @inline */ function outputOf(low: v128, high: v128, weights: usize): v128 {
  const sums = i16x8.narrow_i32x4_s(i32x4.shr_s(low, FRACTION_BITS), i32x4.shr_s(high, FRACTION_BITS));
  const neurons = i16x8.max_s(i16x8.add_sat_s(sums, v128.load(weights, 2 * HIDDEN_BIASES)), i16x8.splat(0));
  return i32x4.dot_i16x8_s(neurons, v128.load(weights, 2 * OUTPUT_WEIGHTS));
}
