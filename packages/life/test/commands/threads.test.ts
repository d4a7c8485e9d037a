import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { build } from "tsup";
import { afterEach, expect, test } from "vitest";
import { runSource, testFolder } from "../../../../scripts/test/run-source";
import { catalog, Life, soup } from "../../src";

const helpers = new Set<Worker>();
const errors: Error[] = [];
let started = 0;
let firstOnlineAt = Infinity;
process.on("worker", (worker) => {
  started++;
  helpers.add(worker);
  worker.on("online", () => (firstOnlineAt = Math.min(firstOnlineAt, performance.now())));
  worker.on("error", (error) => errors.push(error));
  worker.on("exit", () => helpers.delete(worker));
});

/** Each helper ends by itself. */
afterEach(async () => {
  await expect.poll(() => helpers.size, { timeout: 20_000 }).toBe(0);
  expect(errors.splice(0)).toEqual([]);
  started = 0;
  firstOnlineAt = Infinity;
});

const soupUnder = (rule: string, threads?: number, maxMemoryMb?: number) =>
  Life.from(soup({ width: 600, seed: 3 }), { rule, engine: "tiles", threads, maxMemoryMb });

/** A helper has linked its modules a few milliseconds after it is online. */
async function stepUntilHelped(life: Life) {
  const deadline = performance.now() + 20_000;
  while (performance.now() < Math.min(firstOnlineAt + 200, deadline)) {
    life.step(41);
    await setImmediate();
  }
  expect(helpers.size).toBeGreaterThan(0);
}

function expectSameOnOneThread(life: Life) {
  const alone = soupUnder(life.rule, 1);
  alone.step(life.generation);
  expect([life.population, life.bounds]).toEqual([alone.population, alone.bounds]);
  expect(life.equals(alone)).toBe(true);
}

test.each([
  ["B34/S34", 2],
  ["B34/S34:K600*,600", 3],
  ["B0123478/S0124678:T600,600", 2],
  ["345/2/4", 4],
  ["B2ce3aeiy4cjqw5ajk6ek/S1c2aek3cijn4aiqr5cy6ac", 2],
  ["R2,C3,S4-9,B5-8,NN:T600,600", 3],
  ["R3,C2,S4-8,B5-7,N#", 2],
])("under %s, %i threads make the same cells as one", async (rule, threads) => {
  const life = soupUnder(rule, threads);
  await stepUntilHelped(life);
  expect(helpers.size).toBeLessThan(threads);
  expectSameOnOneThread(life);
});

test("small work starts no thread, and nor does a limit of one", async () => {
  Life.from(catalog.acorn, { engine: "tiles", threads: 2 }).step(3000);
  soupUnder("B34/S34", 2).step(8);
  await soupUnder("B34/S34", 1).clone().stepAsync(4000);
  soupUnder("B34/S34", 1).copy({ x: 0, y: 0, width: 600, height: 600 }).life.step(2000);
  expect(started).toBe(0);
});

test.each(["B34/S34", "R3,C2,S4-8,B5-7,N#"])(
  "under %s, a thread that dies gives `crashed`, and the run can go on",
  async (rule) => {
    const life = soupUnder(rule, 2);
    await stepUntilHelped(life);
    const [helper] = helpers;
    const running = life.stepAsync(2 ** 40);
    void helper.terminate();
    await expect(running).rejects.toMatchObject({ code: "crashed" });
    expectSameOnOneThread(life);
    life.step(20);
    expectSameOnOneThread(life);
  },
);

test("a run on threads can be aborted", async () => {
  const life = soupUnder("B34/S34", 2);
  await stepUntilHelped(life);
  await expect(life.stepAsync(2 ** 40, { signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
    code: "aborted",
  });
  expectSameOnOneThread(life);
});

test.each([
  ["B2/S", 4],
  ["R2,C2,S2-6,B2-4", 8],
])("under %s, threads stop at maxMemoryMb where one thread does", async (rule, maxMemoryMb) => {
  const lives = [1, 3].map((threads) => soupUnder(rule, threads, maxMemoryMb));
  for (const life of lives)
    await expect(life.stepAsync(2 ** 40)).rejects.toMatchObject({ code: "out-of-memory" });
  expect(started).toBeGreaterThan(0);
  expect(lives[1].generation).toBe(lives[0].generation);
  expect(lives[1].population).toBe(lives[0].population);
});

test("a count of threads that is not from 1 to 64 is refused", () => {
  for (const threads of [0, 1.5, 65]) expect(() => Life.from("o!", { threads })).toThrow(/threads must be/);
  const { status, stderr } = runSource("packages/life/src/bin.ts", ["run", "acorn", "--threads", "0"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("--threads")]);
});

test("a program bundled by esbuild has threads, or runs on one where none can start, and ends by itself", async () => {
  const folder = testFolder();
  writeFileSync(
    join(folder, "program.js"),
    `import { Life, soup } from ${JSON.stringify(resolve("packages/life/src"))};
    if (process.argv[2] === "old") delete process.getBuiltinModule;
    const life = Life.from(soup({ width: 600, seed: 3 }), { rule: "B34/S34", threads: 2 });
    let started = 0;
    process.on("worker", () => started++);
    life.step(2000);
    process.on("exit", () => console.log(String(life.population), Math.sign(started)));`,
  );
  await build({
    config: false,
    entry: [join(folder, "program.js")],
    outDir: join(folder, "out"),
    format: "cjs",
    outExtension: () => ({ js: ".cjs" }),
    minify: true,
    silent: true,
    noExternal: [/./],
    esbuildOptions: (options) => {
      options.conditions = ["@games/source"];
    },
  });
  const program = join(folder, "out/program.cjs");
  const outputOf = (...args: string[]) =>
    spawnSync(process.execPath, args, { encoding: "utf8", timeout: 60_000 }).stdout;
  const alone = soupUnder("B34/S34", 1);
  alone.step(2000);
  expect(outputOf(program)).toBe(`${alone.population} 1\n`);
  expect(outputOf(program, "old")).toBe(`${alone.population} 0\n`);
  // Node's permission model refuses threads. Its flag was renamed in Node 22.
  const flag = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  expect(outputOf(flag, "--allow-fs-read=*", program)).toBe(`${alone.population} 0\n`);
});
