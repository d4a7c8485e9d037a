// One player's network in floating point, with the slopes of the loss by its weights. The weights lie as in the kernel:
// kernel/gomoku/layout.ts gives their order, and records.ts, evaluation.ts and moves.ts there what they do.
import type { Random } from "@games/grid";
import { Adam } from "../../../../scripts/adam";
import {
  COMBINATION_COUNT,
  DISTANCES,
  FEATURE_BIASES,
  FEATURES,
  FRACTION_BITS,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  MAX_FEATURE,
  NEARNESS_WEIGHTS,
  OUTPUT_WEIGHTS,
  PAIR_WEIGHTS,
  PRIORS,
  SHAPE_COUNT,
  WEIGHT_COUNT,
} from "../../kernel/gomoku/layout";
import { shapesOfCombination, sigmoid, type Example } from "./examples";

const ROW = FEATURES + PRIORS;
const INPUTS = 2 * FEATURES;
/** Adam's, as usual. */
const EPSILON = 1e-8;
const WEIGHT_DECAY = 0.01;

function pairIndex(one: number, other: number): number {
  const stronger = Math.max(one, other);
  return PAIR_WEIGHTS + ROW * ((stronger * (stronger + 1)) / 2 + Math.min(one, other));
}

/** Calls `visit` with the row of each known combination and the weights of each of its six pairs of shapes. */
function forEachPair(visit: (row: number, pair: number) => void): void {
  const shapeAlong = (shapes: number, direction: number): number => (shapes >> (4 * direction)) % SHAPE_COUNT;
  shapesOfCombination.forEach((shapes, combination) => {
    for (let first = 0; first < 4; first++)
      for (let second = first + 1; second < 4; second++)
        visit(combination * ROW, pairIndex(shapeAlong(shapes, first), shapeAlong(shapes, second)));
  });
}

export class Model {
  readonly weights = new Float32Array(WEIGHT_COUNT);
  readonly slopes = new Float32Array(WEIGHT_COUNT);
  readonly rows = new Float32Array(COMBINATION_COUNT * ROW);
  readonly rowSlopes = new Float32Array(COMBINATION_COUNT * ROW);
  readonly #adam = new Adam(WEIGHT_COUNT, EPSILON);

  /** Small random weights, with priors that prefer stronger shapes. That is enough to play the first games. */
  constructor(random: Random) {
    const { weights } = this;
    for (let at = 0; at < NEARNESS_WEIGHTS; at++)
      weights[at] = (at < FEATURE_BIASES ? 0.002 : 0.3) * (2 * random.float() - 1);
    weights.fill(1, FEATURE_BIASES, HIDDEN_WEIGHTS);
    for (let one = 0; one < SHAPE_COUNT; one++) {
      for (let other = 0; other <= one; other++) {
        const priors = pairIndex(one, other) + FEATURES;
        weights.fill((one + other) / 16, priors, priors + PRIORS);
      }
    }
    this.#sumRows();
  }

  /** Takes one step of Adam down the slopes that have been gathered. */
  step(rate: number): void {
    const { weights, slopes, rowSlopes } = this;
    forEachPair((row, pair) => {
      for (let lane = 0; lane < ROW; lane++) slopes[pair + lane] += rowSlopes[row + lane];
    });
    const directions = this.#adam.directionsFor(slopes);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      // A feature sums hundreds of pairs, so each of those moves more gently.
      const isFeature = at < FEATURE_BIASES && at % ROW < FEATURES;
      weights[at] -= rate * (directions[at] * (isFeature ? 0.15 : 1) + WEIGHT_DECAY * weights[at]);
    }
    slopes.fill(0);
    rowSlopes.fill(0);
    this.#sumRows();
  }

  toFixedPoint(): number[] {
    return Array.from(this.weights, (weight) => Math.round(weight * 2 ** FRACTION_BITS));
  }

  #sumRows(): void {
    const { weights, rows } = this;
    rows.fill(0);
    forEachPair((row, pair) => {
      for (let lane = 0; lane < ROW; lane++) rows[row + lane] += weights[pair + lane];
    });
  }
}

const inputs = new Float32Array(INPUTS);
const inputSlopes = new Float32Array(INPUTS);
const hidden = new Float32Array(HIDDEN);

function hiddenWeightAt(input: number, neuron: number): number {
  return HIDDEN_WEIGHTS + (input >> 1) * 2 * HIDDEN + 2 * neuron + (input & 1);
}

/** The logit of the mover's chance to win. It leaves `inputs` and `hidden` for the way back. */
function evaluate(sides: readonly Model[], { combinations }: Example): number {
  const { weights } = sides[0];
  inputs.set(weights.subarray(FEATURE_BIASES, HIDDEN_WEIGHTS));
  sides.forEach(({ rows }, side) => {
    const list = combinations[side];
    for (let at = 0; at < list.length; at += 2)
      for (let lane = 0; lane < FEATURES; lane++)
        inputs[side * FEATURES + lane] += list[at + 1] * rows[list[at] * ROW + lane];
  });
  for (let input = 0; input < INPUTS; input++)
    inputs[input] = Math.max(0, Math.min(MAX_FEATURE, inputs[input]));
  let logit = 0;
  for (let neuron = 0; neuron < HIDDEN; neuron++) {
    let sum = weights[HIDDEN_BIASES + neuron];
    for (let input = 0; input < INPUTS; input++)
      sum += inputs[input] * weights[hiddenWeightAt(input, neuron)];
    hidden[neuron] = Math.max(0, sum);
    logit += hidden[neuron] * weights[OUTPUT_WEIGHTS + neuron];
  }
  return logit;
}

/** Gathers the slopes of the cross-entropy of the score, and returns the squared error. `sides` begins with the mover. */
export function studyScore(sides: readonly Model[], example: Example): number {
  const { weights, slopes } = sides[0];
  const error = sigmoid(evaluate(sides, example)) - example.chance;
  inputSlopes.fill(0);
  for (let neuron = 0; neuron < HIDDEN; neuron++) {
    if (hidden[neuron] === 0) continue;
    const slope = error * weights[OUTPUT_WEIGHTS + neuron];
    slopes[OUTPUT_WEIGHTS + neuron] += error * hidden[neuron];
    slopes[HIDDEN_BIASES + neuron] += slope;
    for (let input = 0; input < INPUTS; input++) {
      slopes[hiddenWeightAt(input, neuron)] += slope * inputs[input];
      inputSlopes[input] += slope * weights[hiddenWeightAt(input, neuron)];
    }
  }
  for (let input = 0; input < INPUTS; input++) {
    if (inputs[input] === 0 || inputs[input] === MAX_FEATURE) inputSlopes[input] = 0;
    slopes[FEATURE_BIASES + input] += inputSlopes[input];
  }
  sides.forEach(({ rowSlopes }, side) => {
    const list = example.combinations[side];
    for (let at = 0; at < list.length; at += 2)
      for (let lane = 0; lane < FEATURES; lane++)
        rowSlopes[list[at] * ROW + lane] += list[at + 1] * inputSlopes[side * FEATURES + lane];
  });
  return error ** 2;
}

const odds = new Float64Array(1024);

/** The same for the cross-entropy between the softmax of the priors and the best move, which it returns. */
export function studyMoves([mover, other]: readonly Model[], { moves, isThreatened }: Example): number {
  if (!moves.length) return 0;
  const lane = FEATURES + (isThreatened ? 2 : 0);
  const nearPrevious = NEARNESS_WEIGHTS + DISTANCES ** 2;
  let total = 0;
  for (let at = 0; at < moves.length; at += 4) {
    const forShapes = mover.rows[moves[at] * ROW + lane] + other.rows[moves[at + 1] * ROW + lane + 1];
    const forPlace =
      mover.weights[NEARNESS_WEIGHTS + moves[at + 2]] + mover.weights[nearPrevious + moves[at + 3]];
    odds[at / 4] = Math.exp(forShapes + forPlace);
    total += odds[at / 4];
  }
  for (let at = 0; at < moves.length; at += 4) {
    const slope = odds[at / 4] / total - (at === 0 ? 1 : 0);
    mover.rowSlopes[moves[at] * ROW + lane] += slope;
    other.rowSlopes[moves[at + 1] * ROW + lane + 1] += slope;
    mover.slopes[NEARNESS_WEIGHTS + moves[at + 2]] += slope;
    mover.slopes[nearPrevious + moves[at + 3]] += slope;
  }
  return -Math.log(odds[0] / total);
}
