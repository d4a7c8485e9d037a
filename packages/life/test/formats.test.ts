import { gzipSync } from "node:zlib";
import { GameError } from "@games/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { catalog, Life, soup } from "../src";

const rowsOf = (life: Life) => life.view(life.bounds!).toRows();
const GLIDER = [".#.", "..#", "###"];
const FILES = {
  RLE: "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
  macrocell: "[M2] (golly 3.3)\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n",
  plaintext: "!Name: Glider\n.O.\n..O\nOOO\n",
  "Life 1.05": "#Life 1.05\n#N\n#P -1 -1\n.*\n..*\n***\n",
  "Life 1.06": "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
  MCell: "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$2.A$3A\n",
  apgcode: "xq4_456\n",
};

describe.each(Object.entries(FILES))("%s", (_, text) => {
  test("reads the same as text, gzipped, in UTF-16, and with a BOM and CRLF", () => {
    const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    for (const source of [
      text,
      windows,
      gzipSync(text),
      Buffer.from(windows),
      Buffer.from(windows, "utf16le"),
    ])
      expect(rowsOf(Life.from(source))).toEqual(GLIDER);
  });

  test("with any damage, either opens or throws a GameError", () => {
    const edits = fc.array(
      fc.tuple(fc.nat(text.length), fc.nat(3), fc.stringMatching(/^[-0-9a-zA-Z$!#.*=,:/ \n]{0,4}$/)),
      { maxLength: 4 },
    );
    fc.assert(
      fc.property(edits, (changes) => {
        const damaged = changes.reduce(
          (now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut),
          text,
        );
        try {
          const life = Life.from(damaged);
          expect(Life.from(life.toMacrocell()).population).toBe(life.population);
        } catch (error) {
          expect(error, damaged).toBeInstanceOf(GameError);
        }
      }),
      { numRuns: 300 },
    );
  });
});

test("the fast RLE reader agrees with plain expansion, for any runs and line breaks", () => {
  const run = fc.tuple(
    fc.oneof(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 900 })),
    fc.constantFrom("b", "o", "o", "b"),
  );
  fc.assert(
    fc.property(
      fc.array(fc.array(run, { maxLength: 60, size: "max" }), { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 1, max: 70 }),
      (rows, wrap) => {
        const body = rows
          .map((runs) => runs.map(([count, tag]) => (count > 1 ? count : "") + tag).join(""))
          .join("$");
        const life = Life.from(`x = 0, y = 0\n${body.replace(new RegExp(`.{${wrap}}`, "g"), "$&\n")}!`);
        const expected = rows.map((runs) =>
          runs.map(([count, tag]) => (tag === "o" ? "#" : ".").repeat(count)).join(""),
        );
        const width = Math.max(...expected.map((row) => row.length)) + 40;
        expect(life.view({ x: 0, y: 0, width, height: rows.length }).toRows()).toEqual(
          expected.map((row) => row.padEnd(width, ".")),
        );
      },
    ),
  );
});

test("plaintext keeps the cells and notes", () => {
  const life = Object.assign(Life.from(soup({ width: 40 })), { name: "Soup", comments: ["line\nbreak"] });
  const copy = Life.from(life.toPlaintext());
  expect([rowsOf(copy), copy.name, copy.comments]).toEqual([rowsOf(life), "Soup", ["line", "break"]]);
});

test("a macrocell keeps a position beyond 2^53", () => {
  const life = Life.from(catalog.glider);
  life.step(2n ** 100n);
  expect(Life.from(life.toMacrocell()).bounds).toEqual(life.bounds);
});

test("without its marks, LifeHistory opens as Life, with odd states alive, unless it has boundary cells", () => {
  expect(rowsOf(Life.from("x = 3, y = 3, rule = LifeHistory\nBAD$2BC$AEA!", { keepMarks: false }))).toEqual(
    GLIDER,
  );
  expect(Life.from("x = 2, y = 1, rule = LifeHistory\nAF!", { keepMarks: false }).rule).toBe("LifeHistory");
  expect(() => Life.from(catalog.block).paste("x = 2, y = 1, rule = LifeHistory\nAF!", 5, 5)).toThrow(
    "boundary cells",
  );
});

test.each([
  ["a stray character", "x = 3, y = 1\n2o?!", /line 2, column 3: expected a cell or "\$", found "\?"/],
  ["a huge run", "x = 1, y = 1\n99999999999999o!", /line 2, column \d+: a run is at most/],
  ["a run of a billion cells", "x = 1, y = 1\n1000000000o!", /line 2.*more cells than/],
  ["a gzip bomb", gzipSync(Buffer.alloc(2 ** 26, "o")), /gzipped data may expand/],
  ["damaged gzip", gzipSync(catalog.pulsar).subarray(0, 50), /damaged or cut short/],
  ["a cyclic macrocell", "[M2]\n.*$\n4 1 0 0 2\n", /line 3/],
  [
    "a macrocell that is too deep",
    `[M2]\n.*$\n${Array.from({ length: 5000 }, (_, i) => `${i + 4} ${i + 1} 0 0 0`).join("\n")}`,
    /line \d+.*deepest level/,
  ],
  ["a rule without its file", "x = 1, y = 1, rule = Evoloop\nA!", /"Evoloop" was not found/],
  ["a state that the rule lacks", "x = 1, y = 1\nC!", /state 3/],
  ["an empty file", " \n", /empty file/],
])("%s is refused", (_, source, message) => {
  expect(() => Life.from(source)).toThrow(message);
});

test.each([
  ["23/3", "B3/S23"],
  ["b3s23", "B3/S23"],
  ["S32/B63", "B36/S23"],
  ["Life", "B3/S23"],
  ["B2/S34h", "B2/S34H"],
  ["B2/S345/C4", "345/2/4"],
  ["B3/S2acekn34q", "B3/S2-i34q"],
  ["B3/S23:t20", "B3/S23:T20,20"],
])("the rule %s is %s", (rule, canonical) => {
  expect(Life.from(catalog.block, { rule }).rule).toBe(canonical);
});
