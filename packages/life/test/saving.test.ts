// What is saved opens by itself, or with a rule file that the user already had, and evolves the same. Else the save is
// refused, and the old file is whole.
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GameError, type Random } from "@games/grid";
import fc from "fast-check";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { testFolder } from "../../../scripts/test/run-source";
import { catalog, Life } from "../src";
import { loadLife, saveLife } from "../src/node";
import { randomGrid, randomRule } from "./arbitraries";
import { randomRangeRule, randoms, randomSoup, randomTable, randomTree } from "./random-rules";

const root = testFolder();
const newFolder = () => mkdtempSync(join(root, "case-"));
const ENDINGS = ["rle", "mc", "cells", "mcl", "rle.gz"];
const OLD = catalog.block;

const anyGrid = (random: Random) => (random.int(2) ? `:${randomGrid(random, 14)}` : "");
const builtIn = (name: (random: Random) => string) => (random: Random) =>
  Promise.resolve(Life.from("!", { rule: name(random) + anyGrid(random) }));

/** An empty pattern under a rule file, which comes in the pattern's file, in its zip, or beside it. */
const fromFile = (fileOf: (random: Random) => string) => (random: Random, folder: string) => {
  const file = fileOf(random);
  const text = `x = 0, y = 0, rule = Random${anyGrid(random)}\n!\n`;
  const place = random.pick(["file", "zip", "folder"]);
  const path = join(place === "folder" ? folder : newFolder(), "source");
  if (place === "folder") writeFileSync(join(folder, "Random.rule"), file);
  const zip = () => zipSync({ "a.rle": Buffer.from(text), "Random.rule": Buffer.from(file) });
  writeFileSync(path, place === "zip" ? zip() : text + (place === "file" ? file : ""));
  return loadLife(path);
};

const FAMILIES: Record<string, (random: Random, folder: string) => Promise<Life>> = {
  "B/S, Hensel, MAP and Generations": builtIn(randomRule),
  B0: builtIn((random) => random.pick(["B03/S23", "B0123478/S34678", "B017/S1", "B02/S2H"])),
  "History and Super": builtIn(
    (random) =>
      random.pick(["Life", "B36/S23", "B2/S34H", "MAPFgFoF2gXgH5oF4B+gH4A6A"]) +
      random.pick(["History", "Super"]),
  ),
  "Wolfram, WireWorld and von Neumann": builtIn((random) =>
    random.pick(["W30", "W110", "WireWorld", "JvN29", "Hutton32"]),
  ),
  "Larger than Life": (random) => Promise.resolve(Life.from("!", { rule: randomRangeRule(random, 3).rule })),
  tables: fromFile((random) => randomTable(random).file),
  trees: fromFile((random) => randomTree(random).file),
};

/** A few cells anywhere on the grid, a few generations old. */
function fill(life: Life, random: Random) {
  const { left, right, top, bottom } = life.edges;
  const [[x, width], [y, height]] = [
    [left, right],
    [top, bottom],
  ].map(([first, last]) => {
    const room = first === null ? 14 : Number(last! - first) + 1;
    const length = 1 + random.int(Math.min(room, 8));
    return [Number(first ?? -7) + random.int(room - length + 1), length];
  });
  life.paste(randomSoup(random, width, height, [0, 1, 1, random.int(life.states)]), x, y);
  life.step(random.int(3));
}

/** The cells after each of some generations. Plaintext and MCell keep no position, so only their states are told. */
function futureOf(original: Life, isPlaced: boolean) {
  const life = original.clone();
  return Array.from({ length: 12 }, () => {
    life.step();
    const cells = [...life.cells()];
    return (isPlaced ? cells : cells.map(([, , state]) => state).sort()).join(" ");
  });
}

test.each(Object.keys(FAMILIES))(
  "under %s, what is saved goes on the same, or the old file stays",
  async (family) => {
    const savedAs = new Set<string>();
    await fc.assert(
      fc.asyncProperty(randoms, async (random) => {
        const folder = newFolder();
        const life = await FAMILIES[family](random, folder);
        fill(life, random);
        for (const ending of ENDINGS) {
          const path = join(folder, `saved.${ending}`);
          writeFileSync(path, OLD);
          const refusal = await saveLife(life, path).catch((error: unknown) => error);
          const isPlaced = ending !== "cells" && ending !== "mcl";
          if (refusal) {
            expect([refusal, isPlaced, readFileSync(path, "utf8")]).toEqual([
              expect.any(GameError),
              false,
              OLD,
            ]);
            continue;
          }
          savedAs.add(ending);
          const copy = await loadLife(path);
          expect([copy.rule, copy.colors, futureOf(copy, isPlaced)], ending).toEqual([
            life.rule,
            life.colors,
            futureOf(life, isPlaced),
          ]);
        }
      }),
      { numRuns: 25 },
    );
    expect(savedAs).toContain("mcl");
  },
);

test("a format without a position refuses cells that lie off the middle of a plane, and takes those in it", () => {
  const life = Life.from("#CXRLE Pos=6,6\nx = 3, y = 3, rule = B3/S23:P20,20\nb2o$2o$bo!");
  expect(() => life.toMcell()).toThrow("it matters where the cells lie");
  expect(() => life.toPlaintext()).toThrow("it matters where the cells lie");
  life.shift(-7, -7);
  for (const text of [life.toMcell(), life.toPlaintext()])
    expect(Life.from(text).bounds).toEqual(life.bounds);
});

test("MCell refuses an odd generation under B0", () => {
  const life = Life.from(catalog.glider, { rule: "B03/S23" });
  life.step();
  expect(() => life.toMcell()).toThrow("an odd generation is inverted");
});

test("colors that came with a pattern of a built-in rule are saved with it", () => {
  const life = Life.from("x = 1, y = 1, rule = Life\no!\n@RULE Life\n@COLORS\n1 1 2 3\n");
  for (const text of [life.toRle(), life.toMacrocell(), life.toMcell(), life.toPlaintext()])
    expect(Life.from(text).colors?.[1]).toBe("#010203");
});

test("saveLife replaces no file of another kind, and an unknown ending is no format", async () => {
  const folder = newFolder();
  const life = Life.from(catalog.glider);
  for (const name of ["glider.txt", "glider", "glider.gz"])
    await expect(saveLife(life, join(folder, name))).rejects.toThrow("is no format");
  expect(readdirSync(folder)).toEqual([]);
  for (const content of [
    '{"soups":1}',
    zipSync({ "a.rle": Buffer.from(OLD) }),
    "@RULE Mine\n@COLORS\n1 1 2 3\n",
  ]) {
    const path = join(folder, "other.rle");
    writeFileSync(path, content);
    await expect(saveLife(life, path)).rejects.toThrow("is not a pattern");
    expect(readFileSync(path)).toEqual(Buffer.from(content));
  }
});

test("notes in an unmarked code page are not spoiled by saving over their file", async () => {
  const path = join(newFolder(), "old.rle");
  const old = Buffer.from("#C caf\xe9\n3o!", "latin1");
  writeFileSync(path, old);
  await expect(saveLife(await loadLife(path), path)).rejects.toThrow("unmarked code page");
  expect(readFileSync(path)).toEqual(old);
});

test.each([
  ["a timeline", "[M2]\n#FRAMES 1 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n"],
  ['the line "#SPEED 20"', "#MCell 4.20\n#SPEED 20\n#L 3A\n"],
])("a file with %s is not saved over, since that is not kept", async (what, text) => {
  const path = join(newFolder(), "old.mc");
  writeFileSync(path, text);
  await expect(saveLife(await loadLife(path), path)).rejects.toThrow(`it has ${what}`);
  expect(readFileSync(path, "utf8")).toBe(text);
});

test("a zip's shared colors are saved with its rule", () => {
  const files = {
    "a.rle": "x = 1, y = 1, rule = Worm-1\nB!",
    "Worm-1.rule": "@RULE Worm-1\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n",
    "Worm-shared.rule": "@RULE Worm-shared\n@COLORS\n2 0 200 0\n",
  };
  const zip = zipSync(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
  );
  expect(Life.from(Life.from(zip).toRle()).colors?.[2]).toBe("#00c800");
});
