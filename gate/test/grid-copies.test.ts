// Every function that takes a grid takes what JSON or postMessage has left of it.
import { Blocks, perft, placements } from "@games/blocks";
import { perfectClear } from "@games/blocks/bots";
import { toFumen } from "@games/blocks/fumen";
import { distances, findPath, Grid, regions, visibleFrom, type GridData } from "@games/grid";
import { toGif, toPng } from "@games/grid/image";
import { toSvg } from "@games/grid/svg";
import { toBoxedText, toHalfBlocks, toText } from "@games/grid/terminal";
import { Life } from "@games/life";
import { forbiddenPoints } from "@games/tictactoe";
import { expect, test } from "vitest";

const grid = Grid.fromRows(["..########", "..####2###"]);

function after<Target>(target: Target, change: (target: Target) => void) {
  change(target);
  return target;
}

const TAKERS: Record<string, (grid: GridData) => unknown> = {
  equals: (copy) => grid.equals(copy),
  paste: (copy) => after(new Grid(11, 3), (larger) => larger.paste(copy, 1, 1)),
  findPath: (copy) => findPath(copy, [0, 0], [1, 1]),
  distances: (copy) => distances(copy, [[0, 0]]),
  visibleFrom: (copy) => visibleFrom(copy, [0, 0]),
  ...{ regions, toSvg, toText, toBoxedText, toHalfBlocks, toPng, forbiddenPoints },
  toGif: (copy) => toGif([copy]),
  "Life.from": (copy) => Life.from(copy, { rule: "B2/S/C3" }).toRle(),
  "Life.paste": (copy) =>
    after(Life.from("3o!", { rule: "B2/S/C3" }), (life) =>
      life.paste(copy, -1, 0, { replace: true }),
    ).toRle(),
  Blocks: (stack) => new Blocks({ stack }).snapshot(),
  placements: (stack) => placements(stack, "O"),
  perft: (stack) => perft(stack, "O"),
  perfectClear: (stack) => perfectClear(stack, "O"),
  toFumen: (stack) => toFumen([{ stack }]),
};

test.each(Object.entries(TAKERS))("%s gives the same for a copy, and refuses a damaged one", (_, take) => {
  const viaJson = JSON.parse(JSON.stringify(grid)) as GridData;
  const viaBoth = JSON.parse(JSON.stringify(structuredClone(grid))) as GridData;
  for (const copy of [viaJson, structuredClone(grid), viaBoth]) expect(take(copy)).toEqual(take(grid));
  expect(() => take({ ...viaJson, width: 9 })).toThrow("must be a Grid");
  expect(() => take({ ...viaJson, cells: Array.from(viaJson.cells).with(0, 256) })).toThrow("a cell must be");
});
