import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@games/grid";
import { expect, test } from "vitest";
import { sourceCommand, testFolder } from "../../../../scripts/test/run-source";
import { loadRecords } from "../../src/node";

const folder = testFolder();
const [node, ...writer] = sourceCommand("packages/blocks/test/record-writer.ts");

test("twenty processes that add a record at once leave twenty records", async () => {
  const path = join(folder, "new", "records.dat");
  await Promise.all(
    Array.from({ length: 20 }, (_, index) => once(spawn(node, [...writer, path, `P${index}`, "1"]), "exit")),
  );
  const { records } = await loadRecords(path);
  expect([records.length, new Set(records.map(({ name }) => name)).size]).toEqual([20, 20]);
});

test("three processes beside a stale lock keep all their sixty records", async () => {
  for (let round = 0; round < 3; round++) {
    const path = join(folder, `stale-${round}.dat`);
    mkdirSync(`${path}.lock`);
    // The lock goes stale only once all three are waiting for it.
    const writers = ["A", "B", "C"].map((name) => once(spawn(node, [...writer, path, name, "20"]), "exit"));
    await sleep(2500);
    utimesSync(`${path}.lock`, 0, 0);
    await Promise.all(writers);
    expect((await loadRecords(path)).records).toHaveLength(60);
  }
});

test("a writer killed at any moment loses no earlier record, and does not block the next", async () => {
  const path = join(folder, "killed.dat");
  const random = new Random(1);
  const confirmed: string[] = [];
  for (let round = 0; round < 4; round++) {
    const child = spawn(node, [...writer, path, `P${round}`, "100000"]);
    child.stdout.on("data", (data: Buffer) =>
      confirmed.push(
        ...String(data)
          .trim()
          .split("\n")
          .map((score) => `P${round} ${score}`),
      ),
    );
    await once(child.stdout, "data");
    await sleep(random.int(150));
    child.kill("SIGKILL");
    await once(child, "close");
    const { records, problems } = await loadRecords(path);
    expect(problems).toEqual([]);
    expect(records.map(({ name, score }) => `${name} ${score}`)).toEqual(expect.arrayContaining(confirmed));
  }
});

test("a read-only folder gives a message, and the file stays whole", () => {
  const path = join(folder, "read-only", "records.dat");
  mkdirSync(join(path, ".."));
  writeFileSync(path, "Nick 2350 5 21 2\n");
  chmodSync(folder, 0o755);
  chmodSync(join(path, ".."), 0o555);
  const { stderr } = spawnSync(node, [...writer, path, "Ada", "1", "65534"], { encoding: "utf8" });
  chmodSync(join(path, ".."), 0o755);
  expect([stderr, readFileSync(path, "utf8")]).toEqual([
    `error: cannot write ${path}: permission denied\n`,
    "Nick 2350 5 21 2\n",
  ]);
});

test("a write that runs out of room gives a message, and the file stays whole", () => {
  const path = join(folder, "full.dat");
  const old = "Nick 2350 5 21 2\n".repeat(100_000);
  writeFileSync(path, old);
  const { stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 1000; exec "$@"', "sh", node, ...writer, path, "Ada", "1"],
    { encoding: "utf8" },
  );
  expect(stderr).toBe(`error: cannot write ${path}: file too large\n`);
  expect(readFileSync(path, "utf8") === old).toBe(true);
  expect(readdirSync(folder).filter((name) => name.startsWith("full"))).toEqual(["full.dat"]);
});
