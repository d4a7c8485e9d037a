// Whatever a writer returns, the reader opens.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Grid } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { refusedOr } from "../../../scripts/test/refused";
import { testFolder } from "../../../scripts/test/run-source";
import { catalog, Life } from "../src";
import { toGif } from "../src/image";
import { loadLife, saveLife } from "../src/node";
import { soups } from "./arbitraries";
import { cellsOf } from "./reference";

const folder = testFolder();

const note = fc.oneof(
  fc.stringMatching(/^[ -~]{0,9}[!-~]$/),
  fc.constantFrom(
    "",
    "Name: x",
    " Author: y",
    "Rule: B36/S23",
    "rule = tlife",
    "XRLE Pos=1,1",
    "R 23/36",
    "生命",
  ),
);
const title = fc.option(note.map((text) => text.trim()).filter(Boolean), { nil: undefined });
const patterns = fc
  .tuple(
    soups(40),
    fc.nat(5),
    fc.record({ name: title, author: title, comments: fc.array(note, { maxLength: 3 }) }),
  )
  .map(([{ rule, grid }, steps, notes]) => {
    const life = Object.assign(Life.from(grid, { rule }), notes);
    life.step(steps);
    return life;
  });
const notesOf = ({ rule, name, author, comments }: Life) => ({ rule, name, author, comments });
const allOf = (life: Life) => [cellsOf(life), life.generation, notesOf(life)];
const pictureOf = (life: Life) => (life.bounds ? life.view(life.bounds).toRows() : []);

/** Some of the text's beginnings, among them the longest, where a cut is hardest to see. */
const prefixesOf = (text: string) =>
  [1, 2, 3, 4, 7, 12, 30, 100, text.length >> 1, text.lastIndexOf("\n", text.length - 2)]
    .map((lost, index) => text.slice(0, index < 8 ? -lost : lost + 1))
    .filter(Boolean);

test("RLE reads back the same, and a part of it opens only if it reaches the last row", () => {
  fc.assert(
    fc.property(patterns, (life) => {
      const text = life.toRle();
      expect(allOf(Life.from(text))).toEqual(allOf(life));
      for (const prefix of prefixesOf(text)) {
        if (!refusedOr(() => Life.from(prefix)) || !life.bounds) continue;
        const runs = prefix.slice(text.indexOf("\n", text.search(/^x = /m)));
        const rowEnds = [...runs.matchAll(/(\d*)\$/g)].map(([, count]) => Number(count || 1));
        expect(rowEnds.reduce((sum, count) => sum + count, 1)).toBe(Number(life.bounds.height));
      }
    }),
  );
});

test("macrocell reads back the same, and a part of it opens only if it is one whole tree", () => {
  fc.assert(
    fc.property(patterns, (life) => {
      const text = life.toMacrocell();
      expect(allOf(Life.from(text))).toEqual(allOf(life));
      for (const prefix of prefixesOf(text)) {
        if (!refusedOr(() => Life.from(prefix))) continue;
        const nodes = prefix.split("\n").filter((line) => /^[\d.*$]/.test(line));
        const used = nodes.flatMap((line) =>
          line.startsWith("1 ") ? [] : line.split(" ").slice(1).map(Number),
        );
        expect(nodes.slice(0, -1).filter((_, index) => !used.includes(index + 1))).toEqual([]);
      }
    }),
  );
});

test("plaintext reads back the same, and a part of it is its first cells", () => {
  fc.assert(
    fc.property(patterns, (life) => {
      const text = refusedOr(() => life.toPlaintext());
      fc.pre(text !== null);
      const copy = Life.from(text);
      expect([pictureOf(copy), notesOf(copy)]).toEqual([pictureOf(life), notesOf(life)]);
      // The format has no size and no end mark, so every part of it is a whole file.
      for (const prefix of prefixesOf(text)) {
        const part = refusedOr(() => Life.from(prefix));
        if (part) expect(Number(part.population)).toBe(prefix.replace(/^!.*|[^O]/gm, "").length);
      }
    }),
  );
});

test("MCell reads back the same, or is refused for its grid, and a part of it is its first cells", () => {
  const statesOf = (life: Life) => (life.bounds ? [life.bounds.width, ...life.view(life.bounds).cells] : []);
  fc.assert(
    fc.property(patterns, (life) => {
      life.author = undefined;
      const text = refusedOr(() => life.toMcell());
      if (text === null) return void expect(life.rule).toMatch(/^B0|^MAP|:([PKCS]|.*[+-]|.0,|.*,0$)/);
      const copy = Life.from(text);
      expect([statesOf(copy), notesOf(copy)]).toEqual([statesOf(life), notesOf(life)]);
      for (const prefix of prefixesOf(text)) {
        const part = refusedOr(() => Life.from(prefix));
        if (part) expect(part.population).toBeLessThanOrEqual(life.population);
      }
    }),
  );
});

test("a gzipped file reads back the same, and a part of it is refused", () => {
  fc.assert(
    fc.property(patterns, fc.integer({ min: 1, max: 12 }), fc.nat(), (life, lost, cut) => {
      const packed = gzipSync(life.toRle());
      expect(allOf(Life.from(packed))).toEqual(allOf(life));
      for (const length of [packed.length - lost, cut % packed.length])
        expect(refusedOr(() => Life.from(packed.subarray(0, length)))).toBeNull();
    }),
    { numRuns: 40 },
  );
});

test("long runs of any state are read as their cells are", () => {
  const run = fc.tuple(
    fc.oneof(fc.integer({ min: 1, max: 80 }), fc.integer({ min: 60, max: 700 })),
    fc.nat(5),
  );
  fc.assert(
    fc.property(fc.array(fc.array(run, { maxLength: 4 }), { maxLength: 40, size: "max" }), (rows) => {
      const body = rows
        .map((runs) => runs.map(([count, state]) => count + ".ABCDE"[state]).join(""))
        .join("$");
      const life = Life.from(`#CXRLE Pos=-7,3\nx = 0, y = 0, rule = /2/6\n${body}!`);
      const expected = new Grid(2900, 40);
      rows.forEach((runs, y) => {
        const states = runs.flatMap(([count, state]) => new Array<number>(count).fill(state));
        expected.cells.set(states, y * expected.width);
      });
      expect(life.view({ x: -7, y: 3, width: 2900, height: 40 }).equals(expected)).toBe(true);
      expect(Number(life.population)).toBe(expected.cells.filter(Boolean).length);
    }),
    { numRuns: 50 },
  );
});

test("a short file may name hundreds of millions of cells", () => {
  const stripes = `x = 0, y = 0\n${"32768o2$".repeat(16_384)}!`;
  expect(Life.from(stripes).population).toBe(2n ** 29n);
});

test("what packs a thousandfold is saved so that it opens", async () => {
  const life = Life.from("o5999$5999bo!");
  await saveLife(life, join(folder, "sparse.cells.gz"));
  expect((await loadLife(join(folder, "sparse.cells.gz"))).bounds).toEqual(life.bounds);
});

test("a glider at generation 2^4000 is written, read, edited and seen", () => {
  const life = Life.from(catalog.glider);
  life.step(2n ** 4000n);
  const { x, y } = life.bounds!;
  for (const text of [life.toMacrocell(), life.toRle()]) expect(allOf(Life.from(text))).toEqual(allOf(life));

  // With a block at home, the tree is 4,000 levels deep whatever its center.
  life.paste(catalog.block, 1, 1);
  life.set(x - 9n, y);
  life.clear({ x: 2, y: 0, width: x, height: y });
  life.rotate(2);
  life.flip();
  life.paste(life.clone(), 5, 0);
  expect([life.population, [...life.cells()].length]).toEqual([16n, 16]);
  expect(Life.from(life.toMacrocell()).bounds).toEqual(life.bounds);
  expect(
    life.view({ x: -99, y: -99, width: 2n ** 3999n, height: 2n ** 3999n, scale: 2n ** 3998n }).toRows(),
  ).toEqual([".#", "#."]);
  life.step(8);
  life.goTo(2n ** 4000n);
  expect(life.population).toBe(16n);
});

test("what no reader could open is refused, with a format that works", () => {
  const far = Life.from("!");
  far.paste(catalog.block, 2n ** 4200n, 0);
  expect(() => far.toMacrocell()).toThrow("write it as RLE");
  expect(Life.from(far.toRle()).bounds).toEqual(far.bounds);
  const old = Life.from(catalog.block, { generation: 10n ** 2000n });
  for (const write of [() => old.toRle(), () => old.toMacrocell()]) expect(write).toThrow("plaintext keeps");
});

test("a GIF's delay is one that browsers honor", () => {
  const hundredthsFor = (delayMs: number) => {
    const gif = Buffer.from(toGif([new Grid(1, 1)], { delayMs }));
    const GRAPHIC_CONTROL = Buffer.of(0x21, 0xf9, 4);
    return gif.readUInt16LE(gif.indexOf(GRAPHIC_CONTROL) + 4);
  };
  expect([0, 10, 20, 50].map(hundredthsFor)).toEqual([2, 2, 2, 5]);
  expect(() => hundredthsFor(1e6)).toThrow("at most 655350");
});
