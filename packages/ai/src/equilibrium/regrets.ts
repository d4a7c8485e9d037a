// Discounted counterfactual regret minimization (DCFR), a faster relative of CFR+. In turn, each player works out what
// each of its moves would have gained against the other's present strategy, and then favors those that it most regrets
// not having made. The average of its strategies nears an equilibrium. Old regrets and old strategies count for less.
// Source: open_spiel/python/algorithms/discounted_cfr.py of OpenSpiel, after Brown and Sandholm, 2019.
//
// All arrays are by sequence (sequences.ts), so an iteration is a few passes over them and never touches the game.
import type { Decision, SequenceForm, Side } from "./sequences";

/** What is kept of a regret below 0, at each iteration. */
const NEGATIVE_DISCOUNT = 0.5;

class Learner {
  readonly decisions: readonly Decision[];
  readonly regrets: Float64Array;
  /** The chance of a sequence's last move, at its decision. */
  readonly policy: Float64Array;
  /** The chance of all its moves, and the weighted sum of that over the iterations. */
  readonly plan: Float64Array;
  readonly planSum: Float64Array;
  /** What a sequence gains, weighted by how likely the other player and chance are to allow it. */
  readonly gains: Float64Array;

  constructor({ decisions, sequenceCount }: Side) {
    this.decisions = [...decisions.values()];
    this.regrets = new Float64Array(sequenceCount);
    this.policy = new Float64Array(sequenceCount);
    this.plan = new Float64Array(sequenceCount);
    this.planSum = new Float64Array(sequenceCount);
    this.gains = new Float64Array(sequenceCount);
    this.follow(this.regrets, this.policy, this.plan);
  }

  /** Sets a policy in proportion to the weights that are above 0 (regret matching), or evenly if none is, and its plan. */
  follow(weights: Float64Array, policy: Float64Array, plan: Float64Array): void {
    plan[0] = 1;
    for (const { parent, first, moves } of this.decisions) {
      const end = first + moves.length;
      let total = 0;
      for (let sequence = first; sequence < end; sequence++) total += Math.max(0, weights[sequence]);
      for (let sequence = first; sequence < end; sequence++) {
        policy[sequence] = total > 0 ? Math.max(0, weights[sequence]) / total : 1 / moves.length;
        plan[sequence] = plan[parent] * policy[sequence];
      }
    }
  }

  /** Updates the regrets, the average and the policy. `gains` must hold what each sequence gains at the ends of the game. */
  learn(iteration: number): void {
    const { decisions, gains, policy, regrets, plan, planSum } = this;
    // The paper's choice: iteration t keeps t^1.5 / (t^1.5 + 1) of a regret above 0, and counts t^2 times in the average.
    const power = iteration * Math.sqrt(iteration);
    const discount = power / (power + 1);
    for (let index = decisions.length - 1; index >= 0; index--) {
      const { parent, first, moves } = decisions[index];
      const end = first + moves.length;
      let expected = 0;
      for (let sequence = first; sequence < end; sequence++) expected += policy[sequence] * gains[sequence];
      gains[parent] += expected;
      for (let sequence = first; sequence < end; sequence++) {
        const regret = regrets[sequence] + gains[sequence] - expected;
        regrets[sequence] = regret * (regret > 0 ? discount : NEGATIVE_DISCOUNT);
        planSum[sequence] += iteration * iteration * plan[sequence];
      }
    }
    this.follow(regrets, policy, plan);
  }

  /** The most that the player can get, by a best response. It needs the same of `gains` as `learn` does. */
  bestGain(): number {
    const { decisions, gains } = this;
    for (let index = decisions.length - 1; index >= 0; index--) {
      const { parent, first, moves } = decisions[index];
      let best = -Infinity;
      for (let sequence = first; sequence < first + moves.length; sequence++)
        best = Math.max(best, gains[sequence]);
      gains[parent] += best;
    }
    return gains[0];
  }

  average(): { policy: Float64Array; plan: Float64Array } {
    const policy = new Float64Array(this.plan.length);
    const plan = new Float64Array(this.plan.length);
    this.follow(this.planSum, policy, plan);
    return { policy, plan };
  }
}

/** How good the average strategies are. */
export interface Assessment {
  /** The first player's payoff when both follow them. */
  readonly value: number;
  readonly exploitability: number;
  /** By player and sequence. */
  readonly policies: readonly Float64Array[];
}

export class RegretMinimizer {
  iterations = 0;
  readonly #learners: Learner[];
  readonly #sequences: Int32Array[];
  readonly #payoffs: Float64Array;

  constructor({ sides, sequences, payoffs }: SequenceForm) {
    this.#learners = sides.map((side) => new Learner(side));
    this.#sequences = sequences.map((list) => Int32Array.from(list));
    this.#payoffs = Float64Array.from(payoffs);
  }

  iterate(): void {
    this.iterations++;
    this.#learners.forEach((learner, player) => {
      this.#setGains(player, this.#learners[1 - player].plan);
      learner.learn(this.iterations);
    });
  }

  assess(): Assessment {
    const averages = this.#learners.map((learner) => learner.average());
    this.#setGains(0, averages[1].plan);
    this.#setGains(1, averages[0].plan);
    const value = this.#learners[0].gains.reduce(
      (sum, gain, sequence) => sum + gain * averages[0].plan[sequence],
      0,
    );
    // What one player gets in play, the other loses. So the sum of their best responses is the sum of what they would gain.
    const exploitability = Math.max(0, (this.#learners[0].bestGain() + this.#learners[1].bestGain()) / 2);
    return { value, exploitability, policies: averages.map(({ policy }) => policy) };
  }

  #setGains(player: number, otherPlan: Float64Array): void {
    const gains = this.#learners[player].gains.fill(0);
    const own = this.#sequences[player];
    const others = this.#sequences[1 - player];
    const payoffs = this.#payoffs;
    const sign = player === 0 ? 1 : -1;
    for (let end = 0; end < payoffs.length; end++)
      gains[own[end]] += sign * payoffs[end] * otherPlan[others[end]];
  }
}
