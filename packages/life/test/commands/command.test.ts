import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Grid } from "@games/grid";
import { decode } from "fast-png";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { runSource, startSource, testFolder } from "../../../../scripts/test/run-source";
import { catalog, census, Life } from "../../src";
import { toGif, toPng } from "../../src/image";

const folder = testFolder();
const life = (args: string[], input?: string) => runSource("packages/life/src/bin.ts", args, input);

test("run reads standard input, prints JSON and saves the result", () => {
  const output = join(folder, "out.mc.gz");
  const { stdout } = life(
    ["run", "-", "--generations", "1103", "--json", "--output", output],
    catalog["r-pentomino"],
  );
  expect(JSON.parse(stdout)).toMatchObject({
    generation: "1103",
    population: "116",
    bounds: { width: "501" },
  });
  expect(Life.from(readFileSync(output)).population).toBe(116n);
});

test("a bad file gives one line and a failure, and the output file is left alone", () => {
  const output = join(folder, "kept.rle");
  writeFileSync(output, "kept");
  const { status, stderr } = life(["convert", "-", output], "x = 1, y = 1\n?");
  expect([status, stderr]).toEqual([1, 'error: line 2, column 1: expected a cell or "$", found "?"\n']);
  expect(readFileSync(output, "utf8")).toBe("kept");
});

test("info keeps a file's escape codes from the terminal", () => {
  expect(life(["info", "-"], "#N a\x1b[2Jb\no!").stdout).toMatch(/^name: a\ufffd\[2Jb\nrule: B3\/S23\n/);
});

test("render plots the population", () => {
  const output = join(folder, "plot.svg");
  life(["render", "diehard", "--plot", "-g", "130", "-o", output]);
  expect(/points="([^"]*)"/.exec(readFileSync(output, "utf8"))![1].split(" ")).toHaveLength(131);
});

test("render draws a zoomed-out pattern in the colors of its rule, which it finds in --rule-folder", () => {
  const table = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none";
  writeFileSync(join(folder, "Still.rule"), `@RULE Still\n${table}\n@COLORS\n0 0 0 9\n2 1 2 3\n`);
  const output = join(folder, "still.png");
  life(
    ["render", "-", "--rule-folder", folder, "--size", "16", "-o", output],
    "x = 99, y = 1, rule = Still\n99B!",
  );
  const { data, palette } = decode(readFileSync(output));
  expect(new Set(Array.from(data, (index) => String(palette?.[index])))).toEqual(new Set(["0,0,9", "1,2,3"]));
});

test("a PNG has the grid's colors, and a GIF a frame for each grid", () => {
  const grid = Grid.fromRows(["#."]);
  const { width, data, palette } = decode(
    toPng(grid, { cellSize: 3, gap: 1, palette: ["#000000", "#ff8000"] }),
  );
  expect([width, palette?.[1], data.join("")]).toEqual([6, [255, 128, 0], "110000110000000000"]);
  expect(
    Buffer.from(toGif([grid, grid.flip(), grid]))
      .toString("latin1")
      .split("!\xf9\x04"),
  ).toHaveLength(4);
});

test("identify names an object, and tells a gun, with or without --settle", () => {
  expect(life(["identify", "lwss"]).stdout).toContain("name: lightweight spaceship");
  expect(life(["identify", "block", "--rule", "B36/S23"]).stdout).not.toContain("name");
  const gun = life(["identify", "gosper-gun", "--settle", "--max-generations", "999", "--json"]);
  expect(JSON.parse(gun.stdout)).toMatchObject({ kind: "gun", period: 30 });
});

test("merge adds up saved censuses, and neither counts a soup twice nor overwrites one", () => {
  const [first, second] = [0, 20].map((seed) => {
    const path = join(folder, `part-${seed}.json`);
    life(["census", "--root", "k", "--seed", String(seed), "-n", "20", "--workers", "0", "-o", path]);
    return path;
  });
  expect(JSON.parse(life(["merge", second, first, "--json"]).stdout)).toEqual(
    census({ root: "k", soups: 40 }),
  );
  expect(life(["merge", first, first]).stderr).toBe(
    `error: ${first}: the censuses overlap in seeds 0 to 19\n`,
  );
  expect(life(["merge", first, "-o", second]).stderr).toContain("may hold soups that the sum lacks");
  expect(life(["merge", "--report", first, second]).stderr).toContain("ends in .html");
  expect(life(["census", "-o", "-"]).stderr).toContain("--json");
});

test("convert replaces a file only by --output, since a shell may have made its arguments", () => {
  const [first, second] = ["a.rle", "b.rle"].map((name) => join(folder, name));
  writeFileSync(first, catalog.glider);
  writeFileSync(second, catalog.block);
  expect(life(["convert", first, second]).stderr).toContain("exists already");
  expect(readFileSync(second, "utf8")).toBe(catalog.block);
  life(["convert", first, "--output", second]);
  expect(Life.from(readFileSync(second)).name).toBe("Glider");
});

test.each([
  ["run acorn -o", "census.json"],
  ["run acorn --format rle -o", "census.json"],
  ["render acorn -o", "census.png"],
  ["census -n 1 --report", "census.html"],
])("%s %s does not replace a census", (line, name) => {
  const path = join(folder, name);
  const saved = JSON.stringify(census({ soups: 1 }));
  writeFileSync(path, saved);
  expect(life([...line.split(" "), path])).toMatchObject({ status: 1, stdout: "" });
  expect(readFileSync(path, "utf8")).toBe(saved);
});

test("a zip is not replaced by one of its patterns", () => {
  const path = join(folder, "col.zip");
  const zip = Buffer.from(zipSync({ "g.rle": Buffer.from(catalog.glider) }));
  writeFileSync(path, zip);
  expect(life(["run", path, "--entry", "g.rle", "-o", path]).status).toBe(1);
  expect(readFileSync(path)).toEqual(zip);
});

test("a format that cannot hold the result is refused before the run", () => {
  const { stdout, stderr } = life([
    "run",
    "glider",
    "-r",
    "B03/S23",
    "-g",
    "1",
    "-o",
    join(folder, "odd.mcl"),
  ]);
  expect([stdout, stderr]).toEqual(["", expect.stringContaining("an odd generation is inverted")]);
});

test.skipIf(process.platform === "win32")(
  "a census of soups that explode hears Ctrl+C, also without threads",
  async () => {
    const path = join(folder, "exploding.json");
    const { child, ended } = startSource("packages/life/src/bin.ts", [
      "census",
      "-r",
      "B37/S23",
      "--workers",
      "0",
      "-o",
      path,
    ]);
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect((await ended).status).toBe(130);
    expect(readFileSync(path, "utf8")).toContain("zz_");
  },
);

test("identify takes an object's name, and shows its measures where it can", () => {
  expect(life(["identify", "loafer"]).stdout).toMatch(
    /speed: c\/7 orthogonal\nheat: 14.57\n[^]*minRule: B3-k\/S23/,
  );
  const far = join(folder, "far.rle");
  writeFileSync(far, `2o${2 ** 29}b2o$2o${2 ** 29}b2o!`);
  expect(life(["identify", far]).stdout).toContain("still life");
});
