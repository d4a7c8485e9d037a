import { Random } from "@games/grid";
import { fromBase64 } from "@games/grid/internal/wasm";
import { expect, test } from "vitest";
import { FRACTION_BITS, MAX_CELLS, POINTS_A_LOGIT } from "../kernel/gomoku/layout";
import { FREESTYLE_WEIGHTS } from "../src/bots/gomoku/freestyle.generated";
import { Kernel } from "../src/bots/gomoku/kernel";
import { examplesOf, sigmoid } from "../tools/gomoku/examples";
import { randomOpening } from "../tools/gomoku/games";
import { Model, studyScore } from "../tools/gomoku/model";

/** Random openings, each with the chance to win that the kernel's network gives its mover. */
const examples = Array.from(
  { length: 30 },
  (_, seed) => randomOpening("freestyle", new Random(seed)).played,
).flatMap((played) => {
  const stones = played.map((cell, ply) => ({ cell, player: ply % 2 }));
  const kernel = Kernel.open(
    { width: 15, height: 15, rule: "freestyle", stones, turn: played.length % 2 },
    2,
    MAX_CELLS,
  );
  const chance = sigmoid(kernel.exports.evaluate() / POINTS_A_LOGIT);
  const [{ cell }] = kernel.candidates();
  kernel.close();
  return examplesOf("freestyle", { played, searches: [[played.length, cell, 0]], result: 0.5 }).map(
    (example) => ({ ...example, chance }),
  );
});
const worstError = (model: Model) =>
  Math.sqrt(Math.max(...examples.map((example) => studyScore([model, model], example))));

test("the network that is trained gives the chances of the kernel's", () => {
  const model = new Model(new Random(1));
  const shipped = new Int16Array(fromBase64(FREESTYLE_WEIGHTS).buffer);
  model.weights.set(Array.from(shipped, (weight) => weight / 2 ** FRACTION_BITS));
  // A step of no length sums the rows anew.
  model.step(0);
  expect(examples.length).toBeGreaterThan(20);
  expect(worstError(model)).toBeLessThan(0.01);
});

test("training from random weights comes near those chances", () => {
  const model = new Model(new Random(1));
  const before = worstError(model);
  for (let step = 0; step < 100; step++) {
    worstError(model);
    model.step(0.01);
  }
  expect(worstError(model)).toBeLessThan(before / 2);
});
