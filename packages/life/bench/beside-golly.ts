// Times `life run` beside a peer, as whole processes. docs/performance.md has the method.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { measureProcess, type Measured } from "../../../scripts/bench/measure";
import { RULES, type Workload } from "./workloads";

if (spawnSync("bgolly").error)
  throw new Error("this benchmark needs bgolly: install Golly (on Debian, apt install golly)");
/** Golly 5 is the peer. Older ones lack HROT. */
export const isGolly5: boolean = /bgolly [5-9]/.test(spawnSync("bgolly", { encoding: "utf8" }).output.join());
/** Node's own start, which is taken off our times. */
export const node: Measured = measureProcess([process.execPath, "-e", "0"], { runs: 5 });

const RUNS = Number(process.env.BENCH_RUNS ?? 3);

/** The best run of each command. They take turns, so that a slow spell of the machine meets all. */
export function measureInTurns(commands: readonly (readonly string[])[]): Measured[] {
  const rounds = Array.from({ length: RUNS }, () =>
    commands.map((command) => measureProcess(command, { runs: 1 })),
  );
  return commands.map(
    (_, side) => rounds.map((round) => round[side]).sort((a, b) => a.seconds - b.seconds)[0],
  );
}

export function lifeCommand({ path, generations }: Workload, threads = ["--threads", "1"]): string[] {
  const flags = ["-g", String(generations), "--json", "--rule-folder", RULES, ...threads];
  return [process.execPath, "packages/life/dist/bin.cjs", "run", path, ...flags];
}

export function withoutStart(ours: Measured): Measured {
  return { ...ours, seconds: ours.seconds - node.seconds };
}

/** Each on one thread. */
export function measureBeside(peer: readonly string[], workload: Workload): [peer: Measured, ours: Measured] {
  const [theirs, ours] = measureInTurns([peer, lifeCommand(workload)]);
  return [theirs, withoutStart(ours)];
}

export function populationOf({ stdout }: Measured): string {
  return (JSON.parse(stdout) as { population: string }).population;
}

export function gollyCommand({ path, generations, start = 0, algorithm }: Workload): string[] {
  const length = ["-m", String(start + generations), "-i", String(generations)];
  return ["bgolly", "-a", algorithm, "-s", `${RULES}/`, "-M", "4000", ...length, path];
}

/** It fails unless both end with the same population. */
export function measureBesideGolly(workload: Workload): [golly: Measured, ours: Measured] {
  const [golly, ours] = measureBeside(gollyCommand(workload), workload);
  const population = golly.stdout.trim().split(" ").at(-1)?.replaceAll(",", "");
  assert.equal(populationOf(ours), population, workload.name);
  return [golly, ours];
}

export function geometricMean(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}
