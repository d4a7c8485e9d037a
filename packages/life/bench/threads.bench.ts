// `life run` on one thread and on every core, beside bgolly, which has one. docs/performance.md has the method.
import assert from "node:assert/strict";
import { availableParallelism } from "node:os";
import { printHeader, printRow } from "../../../scripts/bench/measure";
import { gollyCommand, lifeCommand, measureInTurns, populationOf, withoutStart } from "./beside-golly";
import { workloadsForThreads } from "./workloads";

const cores = availableParallelism();
printHeader(
  "Workload",
  "Golly, s",
  "One thread, s",
  `${cores} cores, s`,
  "Over one thread",
  "Over Golly",
  "MB",
);
for (const workload of workloadsForThreads()) {
  const commands = [gollyCommand(workload), lifeCommand(workload), lifeCommand(workload, [])];
  const [golly, ...both] = measureInTurns(commands);
  const [one, all] = both.map(withoutStart);
  assert.equal(populationOf(all), populationOf(one), workload.name);
  const name = `${workload.name}, ${workload.generations.toLocaleString("en-US")} generations`;
  printRow(
    name,
    golly.seconds,
    one.seconds,
    all.seconds,
    one.seconds / all.seconds,
    golly.seconds / all.seconds,
    all.peakMb,
  );
}
