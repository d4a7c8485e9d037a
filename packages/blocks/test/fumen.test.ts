import { Grid } from "@games/grid";
import fc from "fast-check";
import fumen from "tetris-fumen";
import { expect, test } from "vitest";
import { refusedOr } from "../../../scripts/test/refused";
import { Blocks, PIECES } from "../src";
import { fromFumen, toFumen } from "../src/fumen";
import { sorted, stacks, times } from "./helpers";

const FOUR_ROWS = "v115@9gI8AeI8AeI8AeI8KeAgH";

test.each([
  FOUR_ROWS,
  ` https://example.com/?${FOUR_ROWS}#english.js\n`,
  "v115@9gI8AeI8A?eI8AeI8KeAgH",
  "D115@9gI8AeI8AeI8AeI8KeAgH",
  "v115@9gI8AeI8A \r\n  eI8AeI8KeAgH",
  "v115@9gI8AeI8A eI8AeI8KeAgH",
  `https://example.com/#?d=${encodeURIComponent(FOUR_ROWS)}&x=1`,
])("%s is four gray rows", (text) => {
  const [{ stack }] = fromFumen(text);
  expect(stack.toRows({ G: 8 }).slice(15)).toEqual([
    "..........",
    ...new Array<string>(4).fill("GGGGGGGGG."),
  ]);
});

test("v110 opens", () => {
  expect(fromFumen("v110@7eAA4G")).toMatchObject([{ piece: null, comment: "" }]);
});

test("tetris-fumen finds every piece, color and comment where we put it", () => {
  const games = PIECES.flatMap((queue) =>
    [0, 1, 2, 3].map((turns) => {
      const game = new Blocks({ queue: `L${queue}` });
      game.tap("hardDrop", ...times(4, "softDrop"), ...times(turns, "clockwise"));
      return game;
    }),
  );
  const text = toFumen(
    games.map(({ stack, piece }, index) => ({ stack, piece, comment: `página ${index}` })),
  );
  const ours = fromFumen(text);
  fumen.decoder.decode(text).forEach((page, index) => {
    const { cells, type, orientation, x, y } = games[index].piece!;
    expect(
      sorted(
        page
          .mino()
          .positions()
          .map((cell) => [cell.x, 19 - cell.y]),
      ),
    ).toEqual(sorted(cells));
    expect([page.field.at(3, 0), page.comment]).toEqual(["L", `página ${index}`]);
    expect([ours[index].piece, ours[index].stack]).toEqual([{ type, orientation, x, y }, games[index].stack]);
  });
  expect(toFumen(ours)).toBe(text);
});

test.each([10, 30])("a piece keeps its height above the floor of a well %i high", (height) => {
  const game = new Blocks({ height, queue: "O" });
  game.tap(...times(height, "softDrop"));
  expect(fromFumen(toFumen([game]))[0].piece).toMatchObject({ y: 18 });
});

test("what is not a fumen, or does not fit one, is refused", () => {
  expect(() => fromFumen("hello")).toThrow("expected a fumen");
  expect(() => toFumen([{ stack: new Grid(10, 1), comment: "#Q=x" }])).toThrow("do not make a fumen");
  expect(() => fromFumen("v100@abc")).toThrow("v100 is not supported");
  expect(() => fromFumen(FOUR_ROWS.slice(0, -6))).toThrow("damaged");
  expect(() => toFumen([{ stack: Grid.fromRows(new Array<string>(24).fill("#.........")) }])).toThrow(
    "found 10x24",
  );
  expect(() => toFumen([new Blocks({ rules: "classic" })])).toThrow("guideline rotation");
});

const pages = fc.record({
  stack: stacks(10, 20, 6),
  piece: fc.option(
    fc.record({
      type: fc.constantFrom(...PIECES),
      orientation: fc.nat(3),
      x: fc.nat(6),
      y: fc.nat(16),
    }),
  ),
  comment: fc.oneof(fc.constant(""), fc.string({ unit: "grapheme", maxLength: 8 })),
  garbage: fc.array(fc.nat(8), { minLength: 10, maxLength: 10 }),
  flags: fc.record({ lock: fc.boolean(), mirror: fc.boolean(), colorize: fc.boolean(), rise: fc.boolean() }),
});

test("pages read back the same, and a part of a fumen is refused or is its first pages", () => {
  fc.assert(
    fc.property(fc.array(pages, { minLength: 1, maxLength: 5 }), fc.nat(), (written, cut) => {
      const text = toFumen(written);
      expect(fromFumen(text)).toEqual(written);
      const part = refusedOr(() => fromFumen(text.slice(0, cut % text.length)));
      if (part) expect(part).toEqual(written.slice(0, part.length));
    }),
    { numRuns: 300 },
  );
});

test("a fumen whose + a link has turned into a space reads as it was", () => {
  const withPlus = fc
    .array(pages, { minLength: 1, maxLength: 3 })
    .map(toFumen)
    .filter((text) => text.includes("+"));
  fc.assert(
    fc.property(withPlus, (text) => {
      const spaced = new URLSearchParams(`d=${text}`).get("d")!;
      expect(fromFumen(spaced)).toEqual(fromFumen(text));
      expect(fromFumen(encodeURI(spaced))).toEqual(fromFumen(text));
    }),
  );
});

test("3,000 pages open again, or are refused with a way that works", () => {
  const alike = new Array(3000).fill({ stack: Grid.fromRows(["#........."]) }) as { stack: Grid }[];
  expect(fromFumen(toFumen(alike))).toHaveLength(3000);
  const unlike = fc.sample(stacks(10, 8), 3000).map((stack) => ({ stack }));
  expect(() => toFumen(unlike)).toThrow("several fumens, or keep the game as a replay");
});

test("a quiz is read from the comment", () => {
  const stack = new Grid(10, 20);
  const piece = { type: "I", orientation: 0, x: 0, y: 18 } as const;
  const pages = fromFumen(toFumen([{ stack, piece, comment: "#Q=[I](T)OSZ" }]));
  expect(pages).toMatchObject([{ comment: "#Q=[I](T)OSZ", quiz: { hold: "I", queue: "TOSZ" } }]);
  expect(fromFumen(toFumen([{ stack, comment: "#Q=[](t) osz; clear it" }]))[0].quiz).toEqual({
    hold: null,
    queue: "TOSZ",
  });
});
