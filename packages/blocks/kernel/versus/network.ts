// The value of a node: how many rows of attack more than usual are to be expected from it. It is a network with one hidden
// layer over sparse features, in the manner of NNUE, which looks at the stack and at its mirror image with the same
// weights. Each unit is a sum of weights, cut off below zero, and the value is the sum of some units less that of the rest.
import { BAND, WORD } from "../layout";
import { FEATURES, WEIGHT_SCALE, WEIGHTS } from "./layout";

/** Of the features that are listed up to `end`. */
export function valueOf(end: usize): f32 {
  const sums = i32x4.add(viewFrom(FEATURES, end), viewFrom(FEATURES + WORD, end));
  const low = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
  const high = i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
  return <f32>(low + high) / <f32>WEIGHT_SCALE;
}

/** The value of one image, as four parts. Its 24 units are three vectors, of which the first rises. */
/* @inline */ function viewFrom(first: usize, end: usize): v128 {
  const zero = i16x8.splat(0);
  let rising = zero;
  let falling = zero;
  let alsoFalling = zero;
  for (let at = first; at < end; at += 2 * WORD) {
    const weights = load<usize>(at);
    rising = i16x8.add(rising, v128.load(weights, WEIGHTS));
    falling = i16x8.add(falling, v128.load(weights, WEIGHTS + BAND));
    alsoFalling = i16x8.add(alsoFalling, v128.load(weights, WEIGHTS + 2 * BAND));
  }
  const losses = i16x8.add(i16x8.max_s(falling, zero), i16x8.max_s(alsoFalling, zero));
  return i32x4.extadd_pairwise_i16x8_s(i16x8.sub(i16x8.max_s(rising, zero), losses));
}
