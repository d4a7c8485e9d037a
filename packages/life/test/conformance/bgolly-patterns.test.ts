import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { testFolder } from "../../../../scripts/test/run-source";
import type { Life } from "../../src";
import { loadLife } from "../../src/node";
import { IS_GOLLY_5, PATTERNS, RULES, runGolly, shapeIn, shapeOf } from "../golly";

/** Odd, and long enough for several passes of each engine. */
const GENERATIONS = 37n;

const folder = testFolder();
const files = readdirSync(PATTERNS, { recursive: true, encoding: "utf8" }).sort();

function algorithmFor({ rule, colors, states }: Life, path: string) {
  if (/^R\d+,/.test(rule)) return "Larger than Life";
  if (/^(JvN29|Nobili32|Hutton32)\b/.test(rule)) return "JvN";
  if (IS_GOLLY_5 && /(History|Super|Investigator)\b/.test(rule)) return "Super";
  if (colors) return "RuleLoader";
  if (states > 2) return "Generations";
  return /\.mc(\.gz)?$/.test(path) ? "HashLife" : "QuickLife";
}

async function expectAsInGolly(
  open: (engine: "auto" | "hashlife") => Promise<Life>,
  path: string,
  rules = RULES,
) {
  const start = await open("auto");
  const saved = runGolly(path, start.generation + GENERATIONS, algorithmFor(start, path), rules);
  const expected = shapeIn(saved, start.states);
  for (const life of [start, await open("hashlife")]) {
    life.step(GENERATIONS);
    expect(shapeOf(life) === expected, `${life.rule} on ${life.activeEngine}`).toBe(true);
  }
}

test("Golly's collection is there", () => {
  expect(files.length).toBeGreaterThan(350);
});

test.each(files.filter((file) => /\.(rle|mc|lif|mcl|gz)$/.test(file)))(
  "%s runs as in bgolly",
  async (file) => {
    const path = join(PATTERNS, file);
    await expectAsInGolly(
      (engine) => loadLife(path, { engine, keepMarks: true, ruleFolders: [RULES] }),
      path,
    );
  },
);

test.each(files.filter((file) => file.endsWith(".zip")))(
  "each pattern in %s runs as in bgolly",
  async (file) => {
    const path = join(PATTERNS, file);
    const contents = Object.entries(unzipSync(readFileSync(path))).filter(
      ([name]) => !/^__MACOSX|\/$/.test(name),
    );
    const unpacked = join(folder, basename(file));
    mkdirSync(unpacked);
    cpSync(RULES, unpacked, { recursive: true });
    for (const [name, bytes] of contents) writeFileSync(join(unpacked, basename(name)), bytes);

    const entries = contents.map(([name]) => name).filter((name) => /\.(rle|mc)$/.test(name));
    if (!entries.length) await expect(loadLife(path)).rejects.toThrow("the zip holds no pattern");
    for (const entry of entries) {
      const options = { keepMarks: true, entry: entries.length > 1 ? entry : undefined };
      await expectAsInGolly(
        (engine) => loadLife(path, { ...options, engine }),
        join(unpacked, basename(entry)),
        unpacked,
      );
    }
  },
);
