// Every pattern of Golly's collection, for the least power of two of generations for which bgolly needs half a second with its best
// algorithm. Finding those takes longer than the runs, so they are kept in the file that GOLLY_LENGTHS names, if it names one.
// Any arguments are parts of the names of the families or of the files to run.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Life } from "@games/life";
import { loadLife } from "@games/life/node";
import { printHeader, printRow, timed } from "../../../scripts/bench/measure";
import { geometricMean, gollyCommand, measureBesideGolly } from "./beside-golly";
import { PATTERNS, RULES, type Workload } from "./workloads";

const LEAST_SECONDS = 0.5;
const MAX_EXPONENT = 40;
/** A run that takes longer is of an algorithm that is not the best. */
const TIMEOUT_MS = 8000;

/** With the algorithms that Golly has for it. */
function familyOf({ rule, states, colors }: Life): [family: string, algorithms: string[]] {
  if (/^R\d+,/.test(rule)) return ["Larger than Life", ["Larger than Life"]];
  if (/^(JvN29|Nobili32|Hutton32)\b/.test(rule)) return ["Rule tables", ["JvN"]];
  if (/(History|Super|Investigator)\b/.test(rule)) return ["Marks", ["Super"]];
  if (colors) return ["Rule tables", ["RuleLoader"]];
  return states > 2 ? ["Generations", ["Generations"]] : ["Two states", ["HashLife", "QuickLife"]];
}

/** The first power of two for which this algorithm is slow enough, with its seconds. Null if there is none. */
function lengthFor(workload: Workload): (Workload & { seconds: number }) | null {
  for (let exponent = 0; exponent <= MAX_EXPONENT; exponent++) {
    const longer = { ...workload, generations: 2 ** exponent };
    const [program, ...flags] = gollyCommand(longer);
    const { result, seconds } = timed(() =>
      spawnSync(program, flags, { timeout: TIMEOUT_MS, killSignal: "SIGKILL" }),
    );
    if (seconds >= LEAST_SECONDS) return { ...longer, seconds };
    if (result.status !== 0) return { ...longer, generations: 0, seconds };
    // Far from the goal, every other power is passed over.
    if (seconds < LEAST_SECONDS / 16) exponent++;
  }
  return null;
}

/** The best algorithm is the one that gets farthest. Null if it is never slow enough. */
function workloadFor(path: string, algorithms: readonly string[]): Workload | null {
  let best: ReturnType<typeof lengthFor> = null;
  for (const algorithm of algorithms) {
    const found = lengthFor({ name: basename(path), path, generations: 1, algorithm });
    if (!found) return null;
    if (!best || (found.generations - best.generations || best.seconds - found.seconds) > 0) best = found;
  }
  return best?.generations ? best : null;
}

const words = process.argv.slice(2);
const keptIn = process.env.GOLLY_LENGTHS;
const lengths = (keptIn && existsSync(keptIn) ? JSON.parse(readFileSync(keptIn, "utf8")) : {}) as Record<
  string,
  Workload | null
>;
const files = readdirSync(PATTERNS, { recursive: true, encoding: "utf8" }).filter((file) =>
  /\.(rle|mc|lif|mcl|gz)$/.test(file),
);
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
for (const file of files.sort()) {
  const path = join(PATTERNS, file);
  const [family, algorithms] = familyOf(await loadLife(path, { ruleFolders: [RULES] }));
  const isChosen = !words.length || words.some((word) => `${family} ${file}`.includes(word));
  // Golly counts marks as cells, so its population could not be compared.
  if (!isChosen || family === "Marks") continue;
  if (!(file in lengths)) lengths[file] = workloadFor(path, algorithms);
  if (keptIn) writeFileSync(keptIn, JSON.stringify(lengths));
  const workload = lengths[file];
  if (!workload) continue;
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
