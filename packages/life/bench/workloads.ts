// The patterns that the Life benchmarks run.
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Life, soup } from "@games/life";
import { scratchFolder } from "../../../scripts/bench/measure";

export const PATTERNS: string = process.env.GOLLY_PATTERNS ?? "/usr/share/golly/Patterns";
export const RULES: string = join(dirname(PATTERNS), "Rules");

export interface Workload {
  readonly name: string;
  readonly path: string;
  readonly generations: number;
  /** The generation that the file begins at. */
  readonly start?: number;
  /** The fastest that Golly has for it. */
  readonly algorithm: string;
}

const folder = scratchFolder();

function ofSoup(width: number, rule: string, generations: number, algorithm: string): Workload {
  const path = join(folder, `${width}-${encodeURIComponent(rule).replace("*", "star")}.rle`);
  writeFileSync(path, Life.from(soup({ width, seed: 1 }), { rule }).toRle());
  return { name: `Soup ${width}², ${rule}`, path, generations, algorithm };
}

function ofGolly(file: string, generations: number, algorithm: string): Workload {
  return { name: file.replace(/^.*\/|\..*$/g, ""), path: join(PATTERNS, file), generations, algorithm };
}

export const TORUS: Workload = ofSoup(1024, "B3/S23:T1024,1024", 2000, "QuickLife");
export const SETTLING_SOUP: Workload = ofSoup(512, "B3/S23", 2 ** 20, "HashLife");
export const TURING_MACHINE: Workload = ofGolly(
  "Life/Signal-Circuitry/Turing-Machine-3-state.rle",
  1e6,
  "HashLife",
);

export const LIFE_LIKE: readonly Workload[] = [
  ofSoup(2048, "B3/S23", 4000, "QuickLife"),
  TORUS,
  ofSoup(1024, "B3678/S34678", 4000, "QuickLife"),
  ofSoup(2048, "B3/S2-i34q", 4000, "QuickLife"),
  ofSoup(2048, "B2n3/S23-q", 4000, "QuickLife"),
  ofSoup(256, "345/2/4", 500, "Generations"),
  SETTLING_SOUP,
  ofGolly("Life/Methuselahs/ark1.rle", 2 ** 26, "HashLife"),
  TURING_MACHINE,
  ofGolly("HashLife/metapixel-galaxy.mc.gz", 2 ** 22, "HashLife"),
  ofGolly("HashLife/metapixel-parity64.mc.gz", 2 ** 22, "HashLife"),
  ofGolly("HashLife/catacryst.mc", 2 ** 23, "HashLife"),
  ofGolly("HashLife/metacatacryst.mc", 2 ** 30, "HashLife"),
];

export const TABLES_AND_RANGES: readonly Workload[] = [
  ofGolly("WireWorld/primes.mc", 2 ** 20, "RuleLoader"),
  ofGolly("Loops/Langtons-Loops.rle", 32_768, "RuleLoader"),
  ofGolly("Loops/Evoloop.rle", 8192, "RuleLoader"),
  ofGolly("Turmites/LangtonsAnt_LLRR.rle", 262_144, "RuleLoader"),
  ofGolly("Self-Rep/Devore/Devore-rep.rle", 2 ** 22, "RuleLoader"),
  ofGolly("Self-Rep/JvN/NP-replicator.rle.gz", 2 ** 23, "JvN"),
  ofGolly("Margolus/HPP_large.rle", 200, "RuleLoader"),
  ofGolly("Larger-than-Life/GunCollection.rle", 4000, "Larger than Life"),
  ofGolly("Larger-than-Life/R100-alien-bug.rle", 3000, "Larger than Life"),
];

/** A soup that fills a torus, under a rule in each of Golly 5's neighborhoods. */
export const NEIGHBORHOODS: readonly Workload[] = Object.entries({
  "R5,C2,S20-70,B20-45": 1024,
  "R2,C2,S4-9,B5-8,NN": 128,
  "R7,C2,S40-80,B45-70,NC": 128,
  "R5,C2,S20-40,B25-35,N2": 128,
  "R3,C2,S6-12,B7-10,NB": 128,
  "R6,C2,S20-40,B25-35,ND": 128,
  "R3,C2,S2-4,B3,N+": 512,
  "R3,C2,S2-4,B3,NX": 256,
  "R3,C2,S4-8,B5-7,N*": 256,
  "R3,C2,S4-8,B5-7,N#": 256,
  "R4,C2,S14-28,B16-24,NH": 256,
  "R3,C2,S3-6,B4-5,NA": 256,
  "R3,C2,S2-3,B3,N3": 256,
  "R2,C2,S8-16,B10-14,NL": 256,
  "R3,C2,S60-130,B70-110,NG": 64,
  "R2,C2,S4,6-9,B6-8,N@03ddef": 256,
  "R1,C2,S4-8,B5-7,NW212101212": 256,
}).map(([rule, generations]) => ofSoup(512, `${rule}:T512,512`, generations, "Larger than Life"));

/** They take seconds to write, so only the benchmark that runs them asks for them. */
export function workloadsForThreads(): Workload[] {
  return [
    ofSoup(4096, "B3/S23", 4000, "QuickLife"),
    ofSoup(2048, "B34/S34", 1000, "QuickLife"),
    ofSoup(1024, "R5,C0,M1,S34..58,B34..45,NM:T1024,1024", 1000, "Larger than Life"),
  ];
}
