// Elo ratings by the Bradley-Terry model: the chance of a win is the logistic function of the difference of two
// strengths. The strengths under which the results are likeliest are found by Newton's method.
import { invert, times } from "../game/matrix";

const ELO_PER_LOGIT = 400 / Math.LN10;
/** 95% of a normal distribution lie within so many standard deviations. */
const Z_95 = 1.96;
const MAX_ITERATIONS = 100;
const TOLERANCE = 1e-9;
/** Half a drawn game between each pair keeps a perfect score's rating finite. */
const PRIOR_POINTS = 0.25;

/**
 * Maximum-likelihood (Bradley-Terry) ratings from `points[i][j]`, what i scored against j. Margins come from the Fisher
 * information; it takes a draw as half a win, so they are on the wide side when draws are many.
 */
export function estimateElo(points: readonly (readonly number[])[]): { elo: number; margin: number }[] {
  const count = points.length;
  const logits = points.map(() => 0);
  let covariance: number[][] = [];
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const gradient = logits.map(() => 0);
    // The added 1 / count pins the mean, which the games leave free.
    const information = logits.map(() => logits.map(() => 1 / count));
    for (let i = 0; i < count; i++) {
      for (let j = 0; j < count; j++) {
        if (i === j) continue;
        const games = points[i][j] + points[j][i] + 2 * PRIOR_POINTS;
        const expected = 1 / (1 + Math.exp(logits[j] - logits[i]));
        gradient[i] += points[i][j] + PRIOR_POINTS - games * expected;
        information[i][i] += games * expected * (1 - expected);
        information[i][j] -= games * expected * (1 - expected);
      }
    }
    covariance = invert(information);
    const steps = times(covariance, gradient);
    const longest = Math.max(...steps.map(Math.abs));
    if (longest < TOLERANCE) break;
    // Far from the answer a full step could overshoot, so none is longer than 1.
    steps.forEach((step, i) => (logits[i] += step / Math.max(1, longest)));
  }
  return logits.map((logit, i) => ({
    elo: Math.round(logit * ELO_PER_LOGIT) || 0,
    margin: Math.round(Z_95 * ELO_PER_LOGIT * Math.sqrt(covariance[i][i] - 1 / count)),
  }));
}
