// Adam, the optimizer of the tools that train the gomoku and versus networks. Each weight moves along the running mean of its
// gradient, divided by the root of the running mean of its square. So all weights take steps of about the same size.

const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.999;

export class Adam {
  readonly #means: Float32Array;
  readonly #meanSquares: Float32Array;
  readonly #directions: Float32Array;
  readonly #epsilon: number;
  #steps = 0;

  /** A gradient that is small beside `epsilon` takes less than a full step. */
  constructor(size: number, epsilon: number) {
    this.#means = new Float32Array(size);
    this.#meanSquares = new Float32Array(size);
    this.#directions = new Float32Array(size);
    this.#epsilon = epsilon;
  }

  /** What to take off each weight, at a rate of 1. The array is used again by the next call. */
  directionsFor(gradient: Float32Array): Float32Array {
    const means = this.#means;
    const meanSquares = this.#meanSquares;
    this.#steps++;
    // The running means begin at 0, and have only reached these shares of their true values.
    const meanShare = 1 - MOMENTUM ** this.#steps;
    const squareShare = 1 - SQUARE_MOMENTUM ** this.#steps;
    for (let at = 0; at < gradient.length; at++) {
      means[at] += (1 - MOMENTUM) * (gradient[at] - means[at]);
      meanSquares[at] += (1 - SQUARE_MOMENTUM) * (gradient[at] ** 2 - meanSquares[at]);
      this.#directions[at] =
        means[at] / meanShare / (Math.sqrt(meanSquares[at] / squareShare) + this.#epsilon);
    }
    return this.#directions;
  }
}
