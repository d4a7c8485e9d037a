// `life run` beside bgolly and lifelib, as whole processes. docs/performance.md has the method.
import assert from "node:assert/strict";
import { join } from "node:path";
import { loadLife, saveLife } from "@games/life/node";
import { printHeader, printRow, scratchFolder } from "../../../scripts/bench/measure";
import {
  geometricMean,
  isGolly5,
  measureBeside,
  measureBesideGolly,
  node,
  populationOf,
} from "./beside-golly";
import {
  LIFE_LIKE,
  NEIGHBORHOODS,
  SETTLING_SOUP,
  TABLES_AND_RANGES,
  TORUS,
  TURING_MACHINE,
  type Workload,
} from "./workloads";

function compareWithGolly(workloads: readonly Workload[]): void {
  printHeader(
    "Workload",
    "Generations",
    "Golly's algorithm",
    "Golly, s",
    "Ours, s",
    "Ratio",
    "Golly, MB",
    "Ours, MB",
  );
  const ratios: number[] = [];
  for (const workload of workloads) {
    const { name, generations, algorithm } = workload;
    const [golly, ours] = measureBesideGolly(workload);
    const ratio = golly.seconds / ours.seconds;
    if (workload !== TORUS) ratios.push(ratio);
    printRow(name, generations, algorithm, golly.seconds, ours.seconds, ratio, golly.peakMb, ours.peakMb);
  }
  const mean = geometricMean(ratios);
  console.log(`\nGeometric mean, without the torus: ${mean.toFixed(2)}x. All populations agree.\n`);
}

/** lifelib reads macrocell, so it is given the pattern in that form. */
async function compareWithLifelib(program: string): Promise<void> {
  const path = join(scratchFolder(), "pattern.mc");
  printHeader("Workload", "lifelib, s", "Ours, s", "Ratio");
  for (const workload of [SETTLING_SOUP, TURING_MACHINE]) {
    await saveLife(await loadLife(workload.path), path);
    const [lifelib, ours] = measureBeside([program, path, String(workload.generations)], workload);
    assert.equal(lifelib.stdout.trim(), populationOf(ours), workload.name);
    printRow(workload.name, lifelib.seconds, ours.seconds, lifelib.seconds / ours.seconds);
  }
}

console.log(
  `Node's own start, taken off our times: ${node.seconds.toFixed(3)} s and ${node.peakMb.toFixed(0)} MB\n`,
);
compareWithGolly(LIFE_LIKE);
compareWithGolly(TABLES_AND_RANGES);
if (isGolly5) compareWithGolly(NEIGHBORHOODS);
if (process.env.LIFELIB) await compareWithLifelib(process.env.LIFELIB);
