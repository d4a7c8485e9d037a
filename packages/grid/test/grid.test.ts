import fc from "fast-check";
import { expect, test } from "vitest";
import { GameError, Grid, Random } from "../src";
import { toSvg } from "../src/svg";
import { toText } from "../src/terminal";

const grids = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .chain(([width, height]) =>
    fc
      .uint8Array({ minLength: width * height, maxLength: width * height })
      .map((cells) => new Grid(width, height, cells)),
  );

test("rows go in and out, with or without a legend", () => {
  expect(Grid.fromRows([".#.", "###"]).toRows()).toEqual([".#.", "###"]);
  const grid = Grid.fromRows(["X.😀"], { X: 1, "😀": 7 });
  expect([...grid.cells]).toEqual([1, 0, 7]);
  expect(grid.toRows({ X: 1, "😀": 7 })).toEqual(["X.😀"]);
  expect(grid.toRows()).toEqual(["#.7"]);
  expect(() => grid.toRows({ X: 1 })).toThrow("in the legend, found 7");
});

test("bad rows are refused with their place", () => {
  expect(() => Grid.fromRows(["..", "."])).toThrow("line 2: expected 2 cells");
  expect(() => Grid.fromRows(["..", ".?"], {})).toThrow(
    'line 2, column 2: expected one of ".", "#", found "?"',
  );
});

test("a call that throws changes nothing", () => {
  const grid = Grid.fromRows(["#.", ".."]);
  const calls = [
    () => grid.get(2, 0),
    () => grid.set(-1, 0, 1),
    () => grid.set(0.5, 0, 1),
    () => grid.set(0, 0, 256),
    () => grid.paste(Grid.fromRows(["##"]), 1, 0),
    () => grid.crop({ x: 1, y: 1, width: 2, height: 1 }),
    () => new Grid(1e6, 1e6),
    () => new Grid(1, 1, [300]),
  ];
  for (const call of calls) expect(call).toThrow(GameError);
  expect(grid.toRows()).toEqual(["#.", ".."]);
});

test("a turn is clockwise, and a horizontal flip swaps left and right", () => {
  const grid = Grid.fromRows(["##.", "..."]);
  expect(grid.rotate().toRows()).toEqual([".#", ".#", ".."]);
  expect(grid.flip("horizontal").toRows()).toEqual([".##", "..."]);
});

test("turns and flips compose as the symmetries of a rectangle", () => {
  fc.assert(
    fc.property(grids, (grid) => {
      expect(grid.rotate().rotate().equals(grid.rotate(2))).toBe(true);
      expect(grid.rotate(2).equals(grid.flip("horizontal").flip("vertical"))).toBe(true);
      expect(grid.rotate().rotate(-1).equals(grid)).toBe(true);
    }),
  );
});

test("what is pasted can be cropped out again", () => {
  fc.assert(
    fc.property(grids, (grid) => {
      const large = new Grid(9, 9);
      large.paste(grid, 2, 3);
      expect(large.crop({ x: 2, y: 3, width: grid.width, height: grid.height })).toEqual(grid);
    }),
  );
  const grid = Grid.fromRows(["#."]);
  grid.paste(Grid.fromRows([".#"]), 0, 0, { transparent: true });
  expect(grid.toRows()).toEqual(["##"]);
});

test("lines and neighbors stop at the edges", () => {
  const grid = new Grid(3, 2);
  expect(grid.lines(1, 0).map((line) => line.join(" "))).toEqual([
    "0,0 1,0 2,0",
    "1,0 1,1",
    "1,0 2,1",
    "0,1 1,0",
  ]);
  expect(grid.neighbors(0, 0).join(" ")).toBe("1,0 0,1 1,1");
  expect(grid.neighbors(0, 0, { adjacency: "orthogonal" }).join(" ")).toBe("1,0 0,1");
});

test("a seed's draws never change, because replays depend on them", () => {
  const random = new Random(1);
  expect(Array.from({ length: 6 }, () => random.int(1000))).toMatchInlineSnapshot(`
    [
      632,
      995,
      457,
      713,
      119,
      16,
    ]
  `);
});

test("first draws of neighboring seeds are spread evenly", () => {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 7000; seed++) counts[new Random(seed).int(7)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test("a saved random state goes on as the original does", () => {
  const original = new Random("a");
  const copy = new Random("b");
  original.float();
  copy.state = JSON.parse(JSON.stringify(original.state)) as number[];
  expect(copy.shuffle([1, 2, 3, 4, 5, 6])).toEqual(original.shuffle([1, 2, 3, 4, 5, 6]));
});

test("an SVG merges runs, and its title stays text", () => {
  const svg = toSvg(Grid.fromRows([".##"]), { title: "<script>", palette: ["white", 'red"'] });
  expect(svg).toContain('<path fill="red&#34;" d="M10 0h20v10h-20z"/>');
  expect(svg).toContain("<title>&#60;script&#62;</title>");
});

test("a paste copies empty cells too, unless it is transparent", () => {
  const pasted = (transparent: boolean) => {
    const grid = Grid.fromRows(["##"]);
    grid.paste(Grid.fromRows([".#"]), 0, 0, { transparent });
    return grid.toRows();
  };
  expect([pasted(false), pasted(true)]).toEqual([[".#"], ["##"]]);
});

test("without a legend, no two values get the same character", () => {
  const grid = new Grid(3, 1, [1, 2, 3]);
  expect(grid.toRows()).toEqual(["#23"]);
  expect(Grid.fromRows(grid.toRows()).equals(grid)).toBe(true);
  expect(() => new Grid(1, 1, [10]).toRows()).toThrow("in the legend, found 10");
});

test("a range that is given as two arguments is refused", () => {
  const random = new Random(1) as unknown as Record<string, (...args: number[]) => number>;
  expect(() => random.int(1, 6)).toThrow("a die is 1 + int(6)");
  expect(() => random.float(1, 6)).toThrow("too many arguments");
});

test("a misspelled option is refused with the nearest name, and its escapes are harmless", () => {
  const neighbors = (options: object) => () => new Grid(1, 1).neighbors(0, 0, options);
  expect(neighbors({ adjacent: false })).toThrow('"adjacent" is not known; did you mean "adjacency"?');
  expect(neighbors({ "\x1b[2J\x9b": 1 })).toThrow(/^\P{Cc}*$/u);
});

test("a picture of too many boxes or cells is refused, and a large one of few is drawn", () => {
  const grid = new Grid(4000, 4000);
  grid.set(3999, 3999, 1);
  expect(toSvg(grid)).toContain("M39990 39990");
  for (let cell = 0; cell < grid.cells.length; cell += 2) grid.cells[cell] = 1;
  expect(() => toSvg(grid)).toThrow("at most 2^21 boxes");
  expect(() => toText(new Grid(8192, 8192))).toThrow("at most 2^24 cells");
});

test("ragged rows are filled up with pad, and refused without it", () => {
  expect(Grid.fromRows(["#", "", ".#."], {}, { pad: 2 }).toRows()).toEqual(["#22", "222", ".#."]);
  expect(() => Grid.fromRows(["#", ".#"])).toThrow("line 2: expected 1 cells as in the first row, found 2");
});
