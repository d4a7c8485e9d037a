// `auto` beside the two fixed engines, as the same run is cut into steps of several lengths.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { catalog, Life, type Engine } from "@games/life";
import { loadLife } from "@games/life/node";
import { printHeader, printRow } from "../../../scripts/bench/measure";
import { LIFE_LIKE, PATTERNS, RULES, TABLES_AND_RANGES } from "./workloads";

interface Work {
  readonly name: string;
  readonly start: Life;
  readonly steps: number;
  readonly length: number;
  /** What an app does before each step. */
  readonly before?: (life: Life, step: number) => void;
}

/** A fixed engine is stopped when it has taken this many times as long as `auto`, since it is then not the better. */
const PATIENCE = 1.5;
const RUNS = 3;

async function secondsOn(
  engine: Engine,
  { start, steps, length, before }: Work,
  limit = Infinity,
): Promise<number> {
  const life = Life.from(start, { engine, maxMemoryMb: 4000, threads: 1 });
  const begun = performance.now();
  const seconds = (): number => (performance.now() - begun) / 1000;
  const onProgress = (): void => {
    if (seconds() > limit) throw new RangeError("too slow");
  };
  try {
    for (let step = 0; step < steps; step++) {
      before?.(life, step);
      await life.stepAsync(length, { onProgress });
      onProgress();
    }
  } catch (error) {
    if (engine === "auto") throw error;
    return Infinity;
  }
  return seconds();
}

async function compare(work: Work): Promise<number> {
  const best = { auto: Infinity, tiles: Infinity, hashlife: Infinity };
  for (let run = 0; run < RUNS; run++) {
    best.auto = Math.min(best.auto, await secondsOn("auto", work));
    for (const engine of ["tiles", "hashlife"] as const) {
      if (run === 0 || best[engine] < Infinity || best.auto < 0.1)
        best[engine] = Math.min(best[engine], await secondsOn(engine, work, PATIENCE * best.auto));
    }
  }
  const ratio = best.auto / Math.min(best.tiles, best.hashlife, PATIENCE * best.auto);
  const shown = (seconds: number): string | number => (seconds < Infinity ? seconds : "slower");
  printRow(work.name, work.steps, work.length, best.auto, shown(best.tiles), shown(best.hashlife), ratio);
  return ratio;
}

const ofGolly = (file: string): Life => Life.from(readFileSync(join(PATTERNS, file)));
const galaxy = ofGolly("HashLife/metapixel-galaxy.mc.gz");
const soup = await loadLife(LIFE_LIKE[0].path);
const works: Work[] = [
  { name: "Gosper's gun", start: Life.from(catalog["gosper-gun"]), steps: 100, length: 1024 },
  { name: "spacefiller", start: ofGolly("Life/Breeders/spacefiller.rle"), steps: 1, length: 32_767 },
  {
    name: "metapixel-galaxy, after an edit",
    start: galaxy,
    steps: 100,
    length: 1,
    before: (life, step) => step || life.set(0, 0),
  },
  {
    name: "Soup 2048², edited before each step",
    start: soup,
    steps: 20,
    length: 1,
    before: (life, step) => life.set(step, 0),
  },
];

// Each workload whole, in ten steps and in a thousand, and its first thousand generations one at a time.
for (const { name, path, generations } of [...LIFE_LIKE, ...TABLES_AND_RANGES]) {
  const start = await loadLife(path, { ruleFolders: [RULES] });
  const hasChoice = !/:|^R\d/.test(start.rule);
  if (!hasChoice) continue;
  works.push({ name, start, steps: 1, length: generations });
  works.push({ name, start, steps: 10, length: Math.ceil(generations / 10) });
  works.push({
    name,
    start,
    steps: 1000,
    length: 2 ** Math.max(Math.floor(Math.log2(generations / 1000)), 0),
  });
  works.push({ name, start, steps: 1000, length: 1 });
}

printHeader("Work", "Steps", "Of", "auto, s", "tiles, s", "hashlife, s", "auto / the better");
let worst = 0;
for (const work of works) worst = Math.max(worst, await compare(work));
console.log(`\nAt worst, auto takes ${worst.toFixed(2)} times as long as the better engine.`);
