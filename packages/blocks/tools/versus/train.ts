// Trains one of the versus bot's networks by self-play, and writes it into the source after each round:
//
//   pnpm tool packages/blocks/tools/versus/train.ts guideline|league|classic ROUNDS [--fresh]
//
// The method is fitted value iteration: a position's target is what a search from it finds, with the network at the leaves.
// It goes on from the network in the source, or with --fresh from random weights.
import { Random } from "@games/grid";
import { requireChoice, requireInteger } from "@games/grid/internal/arguments";
import { writeGenerated } from "../../../../scripts/write-generated";
import { NETWORK_NAMES, weightsOf } from "../../src/bots/versus/networks";
import { Search } from "../../src/bots/versus/search";
import { rulesets } from "../../src/rules/rulesets";
import { Network, type Sample } from "./network";
import { samplesOf } from "./self-play";

const NODES = 2500;
const SAMPLES_A_ROUND = 5000;
const BATCH = 256;
const BATCHES_A_ROUND = 250;
const FIRST_RATE = 1e-3;
const LAST_RATE = 1.5e-4;
/** Of all samples so far, the newest are learned from. */
const KEPT_SHARE = 0.4;
/** Only differences of value matter. Each round moves the mean value so much closer to zero. */
const CENTERING = 0.1;

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

const name = requireChoice("a network", process.argv[2], NETWORK_NAMES);
const rounds = requireInteger("rounds", Number(process.argv[3]), 1);
const random = new Random(`${name} ${rounds}`);
const network = new Network(random, process.argv.includes("--fresh") ? undefined : weightsOf(name));
const search = new Search();
const source = samplesOf({ rules: rulesets[name], search, random, nodes: NODES });
let kept: Sample[] = [];

for (let round = 1; round <= rounds; round++) {
  search.setWeights(network.quantized);
  const fresh = Array.from({ length: SAMPLES_A_ROUND }, () => source.next().value);
  const values = fresh.map(({ features }) => network.valueOf(features));
  const errors = fresh.map(({ target }, index) => target - values[index]);
  const gain = mean(errors);
  const shift = gain + CENTERING * mean(values);
  for (const sample of fresh) sample.target -= shift;
  kept = [...kept, ...fresh].slice(-Math.ceil(KEPT_SHARE * round) * SAMPLES_A_ROUND);

  const rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (round / rounds);
  for (let batch = 0; batch < BATCHES_A_ROUND; batch++)
    network.learn(
      Array.from({ length: BATCH }, () => random.pick(kept)),
      rate,
    );
  const path = `packages/blocks/src/bots/versus/${name}.generated.ts`;
  writeGenerated(path, "WEIGHTS", "packages/blocks/tools/versus/train.ts", network.quantized);
  const spread = mean(errors.map((error) => Math.abs(error - gain)));
  console.log(
    `round ${round}: a search gains ${gain.toFixed(2)} rows, and is ${spread.toFixed(2)} from the network`,
  );
}
