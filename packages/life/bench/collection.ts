// Finds how long to run each pattern of Golly's collection: the least power of two of generations for which bgolly needs half
// a second with its best algorithm. That takes longer than the runs, so the answers are kept in the file that GOLLY_LENGTHS
// names, if it names one.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Life } from "@games/life";
import { loadLife } from "@games/life/node";
import { timed } from "../../../scripts/bench/measure";
import { gollyCommand } from "./beside-golly";
import { PATTERNS, RULES, type Workload } from "./workloads";

const LEAST_MS = 500;
const MAX_EXPONENT = 40;
/** A run that takes longer is of an algorithm that is not the best. */
const TIMEOUT_MS = 5000;

export interface Member extends Workload {
  readonly family: string;
}

/** With the algorithms that Golly has for it. */
function familyOf({ rule, states, colors }: Life): [family: string, algorithms: string[]] {
  if (/^R\d+,/.test(rule)) return ["Larger than Life", ["Larger than Life"]];
  if (/^(JvN29|Nobili32|Hutton32)\b/.test(rule)) return ["Rule tables", ["JvN"]];
  // Golly counts marks as cells, so its population could not be compared.
  if (/(History|Super|Investigator)\b/.test(rule)) return ["Marks", []];
  if (colors) return ["Rule tables", ["RuleLoader"]];
  return states > 2 ? ["Generations", ["Generations"]] : ["Two states", ["HashLife", "QuickLife"]];
}

/** Infinity if it is not done in time, or fails, as QuickLife does on a macrocell file. */
function secondsOf(workload: Workload, timeout: number): number {
  const [program, ...flags] = gollyCommand(workload);
  const { result, seconds } = timed(() => spawnSync(program, flags, { timeout, killSignal: "SIGKILL" }));
  return result.status === 0 ? seconds : Infinity;
}

/** Each algorithm drops out at the first length for which it is slow. Null if one never is. */
function firstSlow(candidates: readonly Workload[]): Workload | null {
  let quick = candidates;
  for (let exponent = 0; exponent <= MAX_EXPONENT && quick.length; exponent++) {
    const longer = quick.map((workload) => ({ ...workload, generations: 2 ** exponent }));
    quick = longer.filter((workload) => secondsOf(workload, LEAST_MS) < Infinity);
    if (!quick.length) return fastestOf(longer);
  }
  return null;
}

function fastestOf(workloads: readonly Workload[]): Workload {
  if (workloads.length === 1) return workloads[0];
  const times = workloads.map((workload) => secondsOf(workload, TIMEOUT_MS));
  return workloads[times.indexOf(Math.min(...times))];
}

/** Of the files for whose family and name `isChosen` is true. */
export async function* membersOfCollection(isChosen: (title: string) => boolean): AsyncGenerator<Member> {
  const keptIn = process.env.GOLLY_LENGTHS;
  const kept = keptIn && existsSync(keptIn) ? readFileSync(keptIn, "utf8") : "{}";
  const lengths = JSON.parse(kept) as Record<string, Workload | null>;
  const files = readdirSync(PATTERNS, { recursive: true, encoding: "utf8" });
  for (const file of files.filter((name) => /\.(rle|mc|lif|mcl|gz)$/.test(name)).sort()) {
    const path = join(PATTERNS, file);
    const life = await loadLife(path, { ruleFolders: [RULES] });
    const [family, algorithms] = familyOf(life);
    if (!isChosen(`${family} ${file}`)) continue;
    const pattern = { name: basename(path), path, generations: 1, start: Number(life.generation) };
    if (!(file in lengths))
      lengths[file] = firstSlow(algorithms.map((algorithm) => ({ ...pattern, algorithm })));
    if (keptIn) writeFileSync(keptIn, JSON.stringify(lengths));
    if (lengths[file]) yield { ...lengths[file], family };
  }
}
