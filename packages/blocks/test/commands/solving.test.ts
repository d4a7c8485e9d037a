import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Grid } from "@games/grid";
import { expect, test } from "vitest";
import { runSource, testFolder } from "../../../../scripts/test/run-source";
import { Blocks } from "../../src";
import { fromFumen, toFumen } from "../../src/fumen";
import { filled } from "../helpers";

const folder = testFolder();
const stack = Grid.fromRows(["###.....##", "###....###", "###...####", "###....###"]);
const OPENER = toFumen([{ stack }]);
const run = (...args: string[]) => runSource("packages/blocks/src/bin.ts", args);
const jsonOf = (...args: string[]) => JSON.parse(run(...args, "--json").stdout) as Record<string, unknown>;

test("a queue's solutions are full pages of a fumen, and a quiz gives the queue and the piece on hold", () => {
  const { stdout } = run("perfect-clear", OPENER, "t,i,l,j", "--hold", "I");
  const pages = fromFumen(stdout.trim().split("\n")[1]);
  expect(stdout).toContain(`${pages.length} solutions`);
  expect(pages.map((page) => filled(page.stack))).toEqual(pages.map(() => 40));
  expect(run("perfect-clear", toFumen([{ stack, comment: "#Q=[I](T)ILJ" }])).stdout).toBe(stdout);
});

test("the piece on a quiz's page is placed, and taken from the quiz", () => {
  const piece = { type: "I", orientation: 0, x: 6, y: 17 } as const;
  const fumen = toFumen([
    { stack: Grid.fromRows(["######....", "######...."]), piece, comment: "#Q=[](T)II" },
  ]);
  expect(run("perfect-clear", fumen)).toMatchObject({
    stderr: "The fumen's quiz has the queue I, and T on hold.\n",
    stdout: expect.stringMatching(/^1 solution/) as string,
  });
});

test("a minimal set, given to cover, builds all that any solution does", () => {
  const { fumen, solved } = jsonOf("perfect-clear", OPENER, "*p4", "--hold", "I", "--minimal");
  expect(solved).toBe(711);
  expect(jsonOf("cover", fumen as string, "*p4", "--hold", "I")).toMatchObject({ solved: 711, orders: 840 });
});

test("cover counts the orders that build any setup, and all, as solution-finder's manual does", () => {
  const setups = ["v115@vhFRQJUGJKJJvMJTNJGBJ#1:6", "v115@vhFRQJPGJKJJGMJTNJ0BJ"];
  expect(jsonOf("cover", ...setups, "*p7")).toMatchObject({
    setups: [1680, 2240],
    solved: 3108,
    solvedByAll: 812,
  });
});

test("render draws a page's piece in its color, and a replay as a film", () => {
  const picture = join(folder, "page.svg");
  run("render", "v115@vhFRQJUGJKJJvMJTNJGBJ#1", "-o", picture, "--cell-size", "10");
  expect(readFileSync(picture, "utf8")).toMatch(/<path fill="#00c8e0" d="(M[^M"]+){4}"/);

  const game = new Blocks({ seed: 1 });
  for (let tick = 0; tick < 60; tick++) game.tick();
  const [replay, film] = ["game.json", "game.gif"].map((name) => join(folder, name));
  writeFileSync(replay, JSON.stringify(game.toReplay()));
  run("render", replay, "-o", film);
  const frameMarks = readFileSync(film, "latin1").split("!\xf9\x04").length - 1;
  expect(frameMarks).toBe(11);
});
