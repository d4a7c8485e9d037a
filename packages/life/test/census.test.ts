import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Grid } from "@games/grid";
import { expect, test } from "vitest";
import { testFolder } from "../../../scripts/test/run-source";
import { census, identify, Life, mergeCensuses, nameOf, objects, soup, stabilize, type Census } from "../src";
import { NAMES } from "../src/analysis/names";
import { codesOfCluster } from "../src/census/cluster";
import { codesOfHardSoup } from "../src/census/hard-soup";
import { toCensusReport } from "../src/image";
import { loadCensus, census as threadedCensus } from "../src/node";
import type { LifeLikeRule } from "../src/rules/model/rule";
import { parseRule } from "../src/rules/parse";
import { placeOf } from "../src/space/places";

const folder = testFolder();
const root = "k_games";
const countsOf = ({ objects }: Census) =>
  Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count]));

test("a soup with a root is the SHA-256 of its text, highest bit first", () => {
  const bits = [...createHash("sha256").update("größe7").digest()].map((byte) =>
    byte.toString(2).padStart(8, "0"),
  );
  expect(soup({ root: "größe", seed: 7 }).cells.join("")).toBe(bits.join(""));
  expect(soup({ root: "größe", seed: 7, symmetry: "4x64" })).toMatchObject({ width: 64, height: 4 });
});

const turned = (grid: Grid) => grid.rotate();
const halfTurned = (grid: Grid) => grid.rotate(2);
const mirrored = (grid: Grid) => grid.flip("vertical");
const transposed = (grid: Grid) => grid.rotate().flip("horizontal");

test.each([
  ["C2_1", 31, 31, [halfTurned]],
  ["C2_2", 32, 31, [halfTurned]],
  ["C4_4", 32, 32, [turned]],
  ["D2_+1", 16, 31, [mirrored]],
  ["D2_x", 16, 16, [transposed]],
  ["D4_+2", 32, 31, [mirrored, halfTurned]],
  ["D4_x1", 31, 31, [transposed, halfTurned]],
  ["D8_4", 32, 32, [turned, mirrored]],
] as const)("a soup of %s has %ix%i cells, and that symmetry", (symmetry, width, height, motions) => {
  const grid = soup({ root, symmetry });
  expect(grid).toMatchObject({ width, height });
  for (const move of motions) expect(move(grid).toRows()).toEqual(grid.toRows());
});

test("options of the two kinds of soup are not mixed", () => {
  expect(() => census({ soups: 1, symmetry: "D8_1" })).toThrow("needs a root");
  expect(() => census({ soups: 1, root, width: 8 })).toThrow("takes no width");
  expect(() => census({ soups: 1, root, symmetry: "D8" as never })).toThrow("D8_1");
});

test.each([
  { rule: "B3/S23", soups: 60 },
  { rule: "B3/S23", soups: 12, root, symmetry: "D4_x4" as const },
  { rule: "B3/S23", soups: 1, width: 90, height: 40 },
  { rule: "B3678/S34678", soups: 30 },
  { rule: "B368/S245", soups: 16 },
  { rule: "B2-a/S12", soups: 20 },
  { rule: "B2/S34H", soups: 30 },
])("the kernel counts what the engines and their analysis find: %o", ({ rule, soups, ...kind }) => {
  const expected: Record<string, number> = {};
  for (let seed = 0; seed < soups; seed++) {
    const life = Life.from(soup({ ...kind, seed }), { rule });
    stabilize(life);
    for (const { apgcode } of objects(life)!) expected[apgcode!] = (expected[apgcode!] ?? 0) + 1;
  }
  expect(countsOf(census({ ...kind, rule, soups }))).toEqual(expected);
});

test("a soup that passes a budget is reported by its seed, and adds nothing", () => {
  const settlesAt = (seed: number) => stabilize(Life.from(soup({ seed })))!;
  const result = census({ soups: 30, maxGenerations: 400 });
  const seeds = Array.from({ length: 30 }, (_, seed) => seed);
  expect(result.unsettled).toEqual(seeds.filter((seed) => settlesAt(seed) > 400n));
  const settled = seeds.filter((seed) => !result.unsettled.includes(seed));
  expect(result.objects).toEqual(mergeCensuses(settled.map((seed) => census({ soups: 1, seed }))).objects);
  expect(
    Object.keys(countsOf(census({ soups: 99, maxPeriod: 1 }))).filter((code) => code[1] !== "s"),
  ).toEqual([]);
});

function partsOf(picture: string) {
  const places = [...Life.from(picture).cells()].map(([x, y]) => placeOf(Number(x), Number(y)));
  return codesOfCluster(parseRule("B3/S23") as LifeLikeRule, places, 8)?.sort();
}

test("a pseudo still life is its parts, and an object whose islands need each other is whole", () => {
  expect(partsOf("2ob2o$2ob2o!")).toEqual(["xs4_33", "xs4_33"]);
  expect(partsOf("2o$2o2$4o$o2bo!")).toEqual(["xs10_32qr"]);
  expect(partsOf("2o$obo$2bo$2b2o!")).toEqual(["xs7_178c"]);
  expect(partsOf("b2o$2o$bo!")).toBeUndefined();
});

test.each([
  [244_432, "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine"],
  [208_452, "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", "glider-producing switch engine"],
])("soup %i grows, and gets its code", (seed, apgcode, name) => {
  const result = census({ root, seed, soups: 1 });
  expect([countsOf(result)[apgcode], result.unsettled, nameOf(apgcode)]).toEqual([1, [], name]);
});

test("every name belongs to an apgcode in its one right spelling", () => {
  const spelled = Object.keys(NAMES).filter((code) => code.startsWith("x"));
  expect(spelled.map((code) => identify(Life.from(code))?.apgcode)).toEqual(spelled);
  expect([nameOf("xs4_33"), nameOf("xs14_2egu156"), nameOf("constructor")]).toEqual(["block", null, null]);
});

test.each([{}, { root }])(
  "a census is the same in one piece, in ranges, and on threads: %o",
  async (kind) => {
    const whole = census({ ...kind, soups: 120, seed: 5 });
    const parts = [census({ ...kind, soups: 100, seed: 25 }), census({ ...kind, soups: 20, seed: 5 })];
    expect(mergeCensuses(parts)).toEqual(whole);
    for (const workers of [0, 2])
      expect(await threadedCensus({ ...kind, soups: 120, seed: 5, workers })).toEqual(whole);
  },
);

test.each([
  [{ rule: "B38/S23" }, 'differ in their rule: "B3/S23" and "B38/S23"'],
  [{ root: "other" }, "differ in their root"],
  [{ root: undefined }, "differ in their root"],
  [{ symmetry: "C2_1" as const }, "differ in their symmetry"],
  [{ maxGenerations: 9 }, "differ in their maxGenerations"],
  [{ seed: 4 }, "overlap in seeds 4 to 4"],
])("a census is not merged with one of %o", (change, message) => {
  const parts = [census({ root, soups: 5 }), census({ root, soups: 5, seed: 5, ...change })];
  expect(() => mergeCensuses(parts)).toThrow(message);
});

test("an aborted census is saved, and goes on with just the seeds that it lacks", async () => {
  const options = { soups: 400, workers: 0, saveTo: join(folder, "resumed.json") };
  await threadedCensus({ ...options, seed: 300, soups: 10 });
  const controller = new AbortController();
  const aborted = threadedCensus({
    ...options,
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  await expect(aborted).rejects.toMatchObject({ code: "aborted" });
  expect((await loadCensus(options.saveTo)).ranges).toEqual([
    { seed: 0, soups: 1 },
    { seed: 300, soups: 10 },
  ]);
  expect(await threadedCensus(options)).toEqual(census({ soups: 400 }));
  expect(await loadCensus(options.saveTo)).toEqual(census({ soups: 400 }));
});

test("a file of another search, or of something else, is refused and left as it is", async () => {
  const saveTo = join(folder, "other.json");
  await threadedCensus({ soups: 1, workers: 0, saveTo });
  const saved = readFileSync(saveTo, "utf8");
  for (const [text, message] of [
    [saved, "differ in their root"],
    [saved.slice(0, -9), "cut short"],
    [saved.replace('"version":2', '"version":3'), "version 1 or 2, found 3"],
    ['{"name":"x"}', "is not a census"],
  ]) {
    writeFileSync(saveTo, text);
    await expect(threadedCensus({ soups: 1, root, workers: 0, saveTo })).rejects.toThrow(message);
    expect(readFileSync(saveTo, "utf8")).toBe(text);
  }
});

test("the report has the rarest object first, with a soup that makes it, and a root stays text", () => {
  const result = census({ root: "<script>", soups: 50 });
  const page = toCensusReport(result);
  const rows = page.split("<tr>").slice(2);
  expect(rows).toHaveLength(result.objects.length);
  expect(rows.at(-1)).toContain(`<b>${nameOf(result.objects[0].apgcode)}</b>`);
  const life = Life.from(/<pre>([^<]*)/.exec(rows[0])![1]);
  stabilize(life);
  expect(objects(life)?.map(({ apgcode }) => apgcode)).toContain(result.objects.at(-1)?.apgcode);
  expect(page).not.toContain("<script");
});

test("a small budget of generations ends the search of a soup that explodes", () => {
  expect(census({ soups: 1, rule: "W30", maxGenerations: 200 }).unsettled).toEqual([0]);
});

test("a census without a root says what was searched too, and so is checked", () => {
  const first = census({ soups: 2 });
  expect(() => mergeCensuses([first, first])).toThrow("overlap in seeds 0 to 1");
  expect(() => mergeCensuses([first, census({ soups: 1, seed: 2, rule: "B36/S23" })])).toThrow(
    "differ in their rule",
  );
  expect(() => mergeCensuses([first, census({ soups: 1, seed: 2, width: 8 })])).toThrow(
    "differ in their width",
  );
});

test("a stored census that does not say what was searched opens, and is merged with no other", async () => {
  const path = "gate/fixtures/0.2.0/stored/census.json";
  const stored = await loadCensus(path);
  expect(stored).toEqual(JSON.parse(readFileSync(path, "utf8")));
  for (const other of [stored, census({ soups: 1, seed: 9 })])
    expect(() => mergeCensuses([stored, other])).toThrow("does not say what was searched");
});

test("C2_2 soups are transposed, unless their root begins with l_", () => {
  const life = Life.from(soup({ root: "k_mine", symmetry: "C2_2", seed: 17 }));
  life.step(20_000);
  expect(life.population).toBe(196n);
  const lastRowOf = (symmetry: "C1" | "C2_2") =>
    soup({ root: "l_mine", symmetry }).toRows().at(-1).slice(-16);
  expect(lastRowOf("C2_2")).toBe(lastRowOf("C1"));
});

/** As release 0.2.0 has it. */
const ofFirstEdition = (made: Census) => ({ ...made, search: { ...made.search!, edition: undefined } });

test.each([
  [{ root, symmetry: "C2_2" as const }, "C2_2 soups"],
  [{ rule: "B2/S34H" }, "hexagonal"],
  [{ rule: "B36/S23", maxGenerations: 1 }, "zz_"],
])("a stored census of %o opens, and joins only those of its own time", async (search, message) => {
  const [stored, later] = [0, 2].map((seed) => census({ ...search, soups: 2, seed }));
  const saveTo = join(folder, "first-edition.json");
  const text = JSON.stringify({ version: 1, ...ofFirstEdition(stored) });
  writeFileSync(saveTo, text);
  const opened = await loadCensus(saveTo);
  expect(opened.objects).toEqual(stored.objects);
  expect(mergeCensuses([opened, ofFirstEdition(later)]).soups).toBe(4);
  expect(() => mergeCensuses([opened, later])).toThrow(message);
  await expect(threadedCensus({ ...search, soups: 4, workers: 0, saveTo })).rejects.toThrow(message);
  expect(readFileSync(saveTo, "utf8")).toBe(text);
});

test("a stored census whose soups and codes are the same today goes on", async () => {
  const saveTo = join(folder, "unchanged.json");
  writeFileSync(saveTo, readFileSync("gate/fixtures/0.2.0/stored/saved-census.json"));
  const search = { root: "k_gate", soups: 8 };
  expect(await threadedCensus({ ...search, workers: 0, saveTo })).toEqual(census(search));
});

test("the report of a stored C2_2 census shows the soups that it had", () => {
  const stored = ofFirstEdition(census({ root: "k_mine", symmetry: "C2_2", seed: 17, soups: 1 }));
  const life = Life.from(/<pre>([^<]*)/.exec(toCensusReport(stored))![1]);
  life.step(20_000);
  expect(life.population).toBe(160n);
});

test("two searches that save to one file at once keep all their soups", async () => {
  const saveTo = join(folder, "shared.json");
  await Promise.all([0, 50].map((seed) => threadedCensus({ seed, soups: 50, workers: 0, saveTo })));
  expect(await loadCensus(saveTo)).toEqual(census({ soups: 100 }));
});

test("of two searches of the same seeds into one file, one fails, and no soup counts twice", async () => {
  const saveTo = join(folder, "contested.json");
  const ends = await Promise.allSettled([0, 1].map(() => threadedCensus({ soups: 300, workers: 0, saveTo })));
  expect(ends.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await loadCensus(saveTo)).toEqual(census({ soups: 300 }));
});

test("under a hexagonal rule, a soup leaves the same objects however it is turned", () => {
  const rule = "B2/S34H";
  expect(["2o!", "o$bo!", "o$o!"].map((domino) => identify(Life.from(domino, { rule }))?.apgcode)).toEqual([
    "xp2_3",
    "xp2_3",
    "xp2_3",
  ]);
  for (let seed = 0; seed < 40; seed++) {
    const cells = [...Life.from(soup({ seed })).cells()];
    const codes = [cells, cells.map(([x, y]) => [x - y, x])].map((turned) => {
      const life = Life.fromCells(turned, { rule });
      stabilize(life);
      return objects(life)!
        .map(({ apgcode }) => apgcode)
        .sort();
    });
    expect(codes[1]).toEqual(codes[0]);
  }
});

test("cells that only seem to touch on the square grid are two hexagonal objects", () => {
  const rule = parseRule("B/S0123H") as LifeLikeRule;
  expect(codesOfCluster(rule, [placeOf(1, 0), placeOf(0, 1)], 1)).toEqual(["xs1_1", "xs1_1"]);
});

test("an object gets ov_ past an area of 40,000 cells with its margin, or past 1,280 characters", () => {
  const codeOf = (text: string, rule?: string) => identify(Life.from(text, { rule }))?.apgcode;
  expect(codeOf("2o$2o195$196b2o$196b2o!")).toMatch(/^xs8_/);
  expect(codeOf("2o$2o196$197b2o$197b2o!")).toBe("ov_s8");
  const line = (length: number) => codeOf(`${"o$".repeat(length)}!`, "B/S012");
  expect([line(3200)?.length, line(3205)]).toEqual(["xs3200_".length + 1279, "ov_s3205"]);
});

test.each([
  ["B37/S23", 0, /^zz_(EXPLOSIVE|QUADRATIC)$/],
  ["B34/S34", 0, /^zz_(EXPLOSIVE|QUADRATIC)$/],
  ["B2/S", 0, /^zz_(EXPLOSIVE|QUADRATIC)$/],
])("under %s, soup %i explodes, and counts as one object", (rule, seed, code) => {
  const { objects, unsettled } = census({ rule, seed, soups: 1 });
  expect([objects, unsettled]).toEqual([
    [{ apgcode: expect.stringMatching(code) as unknown, count: 1, seed }],
    [],
  ]);
});

test("HighLife's replicator is named as one", () => {
  const replicator = Life.from("2b3o$bo2bo$o3bo$o2bo$3o!");
  const rule = parseRule("B36/S23") as LifeLikeRule;
  const budget = { maxGenerations: 100_000, maxPeriod: 256 };
  expect(codesOfHardSoup(rule, replicator.view(replicator.bounds!), budget)).toEqual(["zz_REPLICATOR"]);
});

test("a soup whose ladders grow fast but steadily gets its yl code", () => {
  expect(census({ rule: "B3/S012345678", width: 5, seed: 32, soups: 1 }).objects[0].apgcode).toMatch(
    /^yl6_1_39_/,
  );
});
