// The versus bot's network in floating point, and how it learns: Adam on a Huber loss, with weight decay.
// kernel/versus/network.ts has the same network in whole numbers.
import type { Random } from "@games/grid";
import { Adam } from "../../../../scripts/adam";
import { FEATURE_COUNT, RISING_UNITS, UNITS, WEIGHT_SCALE } from "../../kernel/versus/layout";

export interface Sample {
  /** Each feature is followed by its mirror image. */
  readonly features: Uint16Array;
  target: number;
}

const SIZE = FEATURE_COUNT * UNITS;
const MAX_WEIGHT = 127 / WEIGHT_SCALE;
const FIRST_SPREAD = 0.04;
/** An error of more rows pulls no harder, so that lost games do not drown the small differences. */
const HUBER_ROWS = 4;
/** Adam's. It keeps a rare feature from taking a full step on little evidence. */
const EPSILON = 2e-3;
const WEIGHT_DECAY = 0.1;
/** The weights that play are a running mean of those that learn, which is less noisy. */
const MEAN_MOMENTUM = 0.997;

export class Network {
  readonly #weights: Float32Array;
  readonly #meanWeights: Float32Array;
  readonly #gradient = new Float32Array(SIZE);
  readonly #adam = new Adam(SIZE, EPSILON);
  /** Of the stack, and then of its mirror image. */
  readonly #units = new Float32Array(2 * UNITS);

  constructor(random: Random, start?: Int8Array) {
    this.#weights = Float32Array.from({ length: SIZE }, (_, index) =>
      start ? start[index] / WEIGHT_SCALE : FIRST_SPREAD * (random.float() - 0.5),
    );
    this.#meanWeights = this.#weights.slice();
  }

  get quantized(): Int8Array {
    return Int8Array.from(this.#meanWeights, (weight) => Math.round(weight * WEIGHT_SCALE));
  }

  valueOf(features: Uint16Array): number {
    const units = this.#units.fill(0);
    const weights = this.#weights;
    for (let index = 0; index < features.length; index++) {
      const from = features[index] * UNITS;
      const to = (index & 1) * UNITS;
      for (let unit = 0; unit < UNITS; unit++) units[to + unit] += weights[from + unit];
    }
    let value = 0;
    for (let unit = 0; unit < units.length; unit++) value += signOf(unit) * Math.max(0, units[unit]);
    return value;
  }

  learn(batch: readonly Sample[], rate: number): void {
    this.#gradient.fill(0);
    for (const sample of batch) this.#addGradient(sample, 1 / batch.length);
    this.#step(rate);
  }

  #addGradient({ features, target }: Sample, share: number): void {
    const error = Math.max(-HUBER_ROWS, Math.min(this.valueOf(features) - target, HUBER_ROWS));
    const gradient = this.#gradient;
    const slopes = this.#units;
    for (let unit = 0; unit < slopes.length; unit++)
      slopes[unit] = slopes[unit] > 0 ? share * error * signOf(unit) : 0;
    for (let index = 0; index < features.length; index++) {
      const to = features[index] * UNITS;
      const from = (index & 1) * UNITS;
      for (let unit = 0; unit < UNITS; unit++) gradient[to + unit] += slopes[from + unit];
    }
  }

  #step(rate: number): void {
    const weights = this.#weights;
    const meanWeights = this.#meanWeights;
    const directions = this.#adam.directionsFor(this.#gradient);
    for (let index = 0; index < SIZE; index++) {
      const moved = weights[index] - rate * (directions[index] + WEIGHT_DECAY * weights[index]);
      weights[index] = Math.max(-MAX_WEIGHT, Math.min(moved, MAX_WEIGHT));
      meanWeights[index] += (1 - MEAN_MOMENTUM) * (weights[index] - meanWeights[index]);
    }
  }
}

function signOf(unit: number): number {
  return unit % UNITS < RISING_UNITS ? 1 : -1;
}
