import { Random } from "@games/grid";
import { expect, test } from "vitest";
import { weightsOf } from "../src/bots/versus/networks";
import { DISCOUNT, Search } from "../src/bots/versus/search";
import { rulesets } from "../src/rules/rulesets";
import { Network } from "../tools/versus/network";

const rules = rulesets.guideline;
const weights = weightsOf("guideline");

/** The positions after a T on a ragged stack: their features, and what the kernel's network makes of them. */
function judgedPositions() {
  const search = new Search();
  search.setWeights(weights);
  const columns = [7, 3, 5, 1, 0, 1, 3, 15, 11, 0];
  const position = {
    columns,
    garbageRows: 0,
    reserve: "L",
    chain: 0,
    combo: 0,
    pending: 0,
    buried: 0,
  } as const;
  const [kept] = search.plies(rules, { position, queue: ["T"], bag: null }, { nodes: 1000 });
  const nodes = Array.from({ length: kept! }, (_, rank) => search.nodeOfRank(rank));
  return nodes.map((node) => ({
    features: search.featuresOf(rules, { position: node, queue: [], bag: null }),
    target: (node.value - node.reward) / DISCOUNT,
  }));
}

test("the network that is trained gives the values of the kernel's", () => {
  const network = new Network(new Random(1), weights);
  const samples = judgedPositions();
  expect(samples.length).toBeGreaterThan(30);
  for (const { features, target } of samples) expect(network.valueOf(features)).toBeCloseTo(target, 3);
});

test("training from random weights comes near those values", () => {
  const network = new Network(new Random(1));
  const samples = judgedPositions();
  const error = () =>
    samples.reduce((sum, { features, target }) => sum + Math.abs(network.valueOf(features) - target), 0);
  const before = error();
  for (let step = 0; step < 60; step++) network.learn(samples, 0.003);
  expect(error()).toBeLessThan(before / 2);
});
