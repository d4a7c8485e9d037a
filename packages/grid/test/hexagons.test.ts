import { decode } from "fast-png";
import { expect, test } from "vitest";
import { Grid } from "../src";
import { toPng } from "../src/image";
import { toSvg } from "../src/svg";
import { toText } from "../src/terminal";

const hex = { adjacency: "hex" } as const;

test("in a terminal, each row of hexagons lies half a cell further right", () => {
  const grid = Grid.fromRows(["#.", ".#", "##"]);
  expect(toText(grid, [".", "X"], hex).split("\n")).toEqual(["X .", " . X", "  X X"]);
  expect(
    toText(grid, ["..", "[]"], { ...hex, frame: true })
      .split("\n")
      .slice(0, 3),
  ).toEqual(["┌──────┐", "│[]..  │", "│ ..[] │"]);
});

test("in a picture, a hexagon touches just its six neighbors", () => {
  const grid = new Grid(3, 3, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const palette = Array.from({ length: 10 }, (_, value) => `#0${value}0000`);
  const image = decode(toPng(grid, { ...hex, palette, cellSize: 20 }));
  const { width } = image;
  const reds = Array.from(image.data, (index) => image.palette![index][0]);
  const touching = new Set<number>();
  reds.forEach((value, pixel) => {
    if (value === 5) for (const step of [-1, 1, -width, width]) touching.add(reds[pixel + step]);
  });
  touching.delete(5);
  expect(touching).toEqual(new Set(grid.neighbors(1, 1, hex).map((cell) => grid.get(...cell))));
});

test("an SVG has a regular hexagon for every cell, the empty ones too", () => {
  const svg = toSvg(Grid.fromRows([".", "#"]), { ...hex, cellSize: 20, palette: ["tan", "red"] });
  const outline = "l10 5.78 0 11.54 -10 5.78 -10 -5.78 0 -11.54z";
  expect(svg).toContain('width="30" height="40.41"');
  expect(svg).toContain(`<path fill="tan" d="M10 0${outline}"/>\n<path fill="red" d="M20 17.32${outline}"/>`);
});
