// Every pattern of Golly's collection, beside bgolly, on one thread. collection.ts finds the length of each run.
// Any arguments are parts of the names of the families or of the files to run.
import { printHeader, printRow } from "../../../scripts/bench/measure";
import { geometricMean, measureBesideGolly } from "./beside-golly";
import { membersOfCollection } from "./collection";

const words = process.argv.slice(2);
const isChosen = (title: string): boolean => !words.length || words.some((word) => title.includes(word));
const ratios = new Map<string, { name: string; ratio: number }[]>();

printHeader(
  "Pattern",
  "Generations",
  "Golly's algorithm",
  "Golly, s",
  "Ours, s",
  "Ratio",
  "Golly, MB",
  "Ours, MB",
);
for await (const workload of membersOfCollection(isChosen)) {
  const { family } = workload;
  const [golly, ours] = measureBesideGolly(workload);
  const ratio = golly.seconds / ours.seconds;
  ratios.set(family, [...(ratios.get(family) ?? []), { name: workload.name, ratio }]);
  printRow(
    workload.name,
    workload.generations,
    workload.algorithm,
    golly.seconds,
    ours.seconds,
    ratio,
    golly.peakMb,
    ours.peakMb,
  );
}

console.log();
printHeader("Family", "Patterns", "Geometric mean", "Under 1.2×", "Slowest");
for (const [family, results] of ratios) {
  const [slowest] = results.toSorted((a, b) => a.ratio - b.ratio);
  const all = results.map(({ ratio }) => ratio);
  printRow(
    family,
    all.length,
    geometricMean(all),
    all.filter((ratio) => ratio < 1.2).length,
    `${slowest.ratio.toFixed(2)}, ${slowest.name}`,
  );
}
