// Files as people save them: each is read as it was meant, or refused with the cause.
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { catalog, Life } from "../src";

const pictureOf = (life: Life) => life.view(life.bounds!).toRows({ 2: 2, 3: 3, p: 25 }).join("/");
const GLIDER = ".#./..#/###";

test.each([
  ["a count before the end", "x = 3, y = 3\nbo$2bo$3o2!", GLIDER],
  ["any letter for a live cell", "x = 3, y = 3\nbz$2bk$3Z!", GLIDER],
  ["a leading zero", "x = 3, y = 3\nbo$02bo$003o!", GLIDER],
  ["counts of 0, which Golly takes for 1", "x = 3, y = 3\n0bo$2b0o$3o0$!", GLIDER],
  ["states on several lines, and no header", "#r 345/2/4\n.AB\nBC.", "#223"],
  ["x for a live cell, and no header", "bx\nxb", "##"],
  ["a remark that begins like a block", "#P2 oscillator\nOOO\n", "###"],
  ["a remark that begins like a generation", "[M2]\n#G2 is a note\n***$\n", "###"],
  ["MCell's unknown fields", "#MCell 4.20\n#LINK\n#Link to it\n#BOARD\n#L AA$A\n", "##/#."],
  ["MCell's cells as a word after #L", "#MCell 4.20\n#LAA$\n#LAAA\n", "##./###"],
  ["no end mark", "x = 3, y = 3\nbo$2bo$3o", GLIDER],
  ["no end mark, and empty rows that it ends", "x = 3, y = 5\nbo$2bo$3o3$", GLIDER],
  ["a header that is too large, and an end mark", "x = 9, y = 9\nbo$2bo$3o!", GLIDER],
  ["a state broken over two lines", "x = 2, y = 1, rule = /2/30\nAp\nA!", "#p"],
  ["the marks of any History rule", "x = 3, y = 3, rule = B36/S23History:T9,9\nBAD$2BC$AEA!", GLIDER],
  ["the marks of a Super rule", "x = 3, y = 3, rule = LifeSuper\nHIJ$2LM$GpAA!", GLIDER],
  ["spaces for dead cells", " O\n  O\nOOO\n", GLIDER],
  ["spaces for dead cells, after a BOM and a dotted comment", "\ufeff!A glider.\n O\n  O\nOOO\n", GLIDER],
  ["a BOM before a dead cell", "\ufeff O\n  O\nOOO\n", GLIDER],
  ["spaces between cells", "  . O .\n. . O\nO O O\n", GLIDER],
  ["other letters among dots", ".A.\n..b\nO@z\n", GLIDER],
  ["one other letter among spaces", " A\n  A\nAAA\n", GLIDER],
  ["commas for dead cells", "!\n,O,\n..O\nOOO\n", GLIDER],
  ["hashes for live cells", "#.#\n...\n###\n", "#.#/.../###"],
  ["the counts of dblife", "! dblife\n.O\n2.O\n3O\n", GLIDER],
  ["blocks with no space after #P", "#Life 1.05\n#P0 0\n*\n#P-2 1\n*\n", "..#/#.."],
  ["an indented block without dots", "  #Life 1.05\n  #P 0 0\n   *\n    *\n  ***\n", GLIDER],
  ["coordinates under the wrong version", "#Life 1.05\n1 0\n2 1\n0 2\n1 2\n2 2\n", GLIDER],
  ["MCell's colors for live cells", "#MCell 4.20\n#RULE 23/3\n#L .B$2.C$3H\n", GLIDER],
  ["MCell with no space after #L", "#MCell 4.20\n#L.A$2.A$\n#L3A\n", GLIDER],
  ["a macrocell with a leaf that it does not use", "[M2]\n*$\n.*$..*$***$\n4 0 0 0 2\n", GLIDER],
])("a file with %s", (_, text, picture) => {
  expect(pictureOf(Life.from(text, { keepMarks: false }))).toBe(picture);
});

test.each([
  "x = 1, y = 1, rule = B36/S23, h = 0, v = 0\no!",
  "x = 1, y = 1, rule = B36/S23 (HighLife)\no!",
  "x = 1, y = 1, rule B36/S23\no!",
  "x = 1, y = 1, rule = B 36 / S 23\no!",
  "x = 1, y = 1, rule = High Life History\nA!",
  "#r23/36\nx = 1, y = 1\no!",
  "x = 1, y = 1, rule = B3/S23\n#r 23/36\no!",
  "#r 23/3\n#r 23/36\nx = 1, y = 1\no!",
  "[M2]\n#R:B36/S23\n*$\n",
  "#MCell 4.20\n#RULES are below\n#RULE 23/36\n#L A\n",
  "#Life 1.05\n#R23/36\n*\n",
  "#Life 1.02\n#R 23/36\n*\n",
  "#R 23/36\n*\n",
  "!Rule: B36/S23 (HighLife)\nO\n",
  "[M2]\n#RB36/S23\n*$\n",
  "#MCell 4.20\n#GAME Rules table\n#GOLLY B36/S23\n#RULE 23/3\n#L A\n",
  "#MCell 4.20\n#GOLLYB36/S23\n#L A\n",
  "#MCell 4.20\n#RULE23/36\n#L A\n",
])("the rule of %j is HighLife", (text) => {
  expect(Life.from(text, { keepMarks: false }).rule).toBe("B36/S23");
});

test.each([
  "#R -2 -3\n#random soup\n#rabbits\nx = 1, y = 1\no!",
  "#Life 1.05\n#R 23/36\n#N\n*\n",
  "!Rule: any that has B3\nO\n",
  "[M2]\n#Rabbits\n*$\n",
  "#R 23/36\nx = 1, y = 1\no!",
  "#R 12/3/1999 by me\nO\n",
  "!Rule: B3/S23 - Life\nO\n",
  "!Rule: B3/S23, also works in HighLife\nO\n",
  "!rule: 23/3.\nO\n",
  "!rule = B36/S23\nO\n",
])("the rule of %j is Life", (text) => {
  expect(Life.from(text).rule).toBe("B3/S23");
});

test.each([
  ["BriansBrain", "/2/3"],
  ["Brian's Brain", "/2/3"],
  ["StarWars", "345/2/4"],
  ["tlife:T20,20", "B3/S2-i34q:T20,20"],
  ["Day & Night", "B3678/S34678"],
  ["B2/S34 H", "B2/S34H"],
  ["B2 S345 / C 4 : T 20, 10", "345/2/4:T20,10"],
])("the rule %s is %s", (rule, canonical) => {
  expect(Life.from(catalog.block, { rule }).rule).toBe(canonical);
});

test.each([
  ["x = 1, y = 1, rule = B3/S23 4\no!", /line 1: .*the space/],
  ["x = 1, y = 1, rule = B3/S23 cake\no!", /the space/],
  ["x = 1, y = 1, rule = B3/S23:T20 20\no!", /the space/],
  ["x = 1, y = 1, rule = 345/2/4History\no!", /only a rule of two states/],
  ["#r23/39\nx = 1, y = 1\no!", /8 neighbors, found 9/],
  ["x = 5, y = 1\n2 3o!", /line 2, column 3: expected a cell after the count 2/],
  ["x = 30, y = 1\n3o\nfrom the wiki", /line 3, column 1: expected a cell/],
  ["#Life 1.06\n0 0\nfoo\n1 1\n", /line 3: expected two whole numbers/],
  ["a.txt\nb.txt\n", /this is not RLE/],
  ["x = 3, y = 1\n3o\nfound on a bus", /line 3, column 1: expected a cell/],
  ["#CXRLE Gen=1,5\nx = 1, y = 1\no!", /Gen must be a whole number/],
  ["x = 3, y = 3\nbo$2bo", /line 2: the file is cut short.* 2 of the 3 rows/],
  ["x = 3, y = 3\nbo$2bo$\n", /cut short/],
  ["x = 3, y = 3, rule = B3/S2", /cut short/],
  ["#N Glider\nx", /cut short/],
  ["[M2]\n*$\n.*$\n", /line 3: the file is cut short/],
  ["[M2]\n*$\n4 1 0 0 0\n4 0 1", /line 4: .*cut short/],
  ["[M2]\n#FRAMES 2 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n", /cut short: its timeline has 1 of 2 frames/],
  ["!A glider\nfound by Richard Guy\n.O\n", /line 2: expected a row/],
  ["!\n.1.\n.1.\n", /line 2, column 2/],
  ["#MCell 4.20\n#BOARD large\n#L A\n", /line 2: expected a board/],
  ["toy", /for a name, catalog/],
  ["glider.rle", /for a path use loadLife/],
  ["Dear all,\nhere it is.\n", /this is not RLE/],
])("%j is refused", (text, message) => {
  expect(() => Life.from(text)).toThrow(message);
});

test("a timeline has several roots, and opens at its last", () => {
  const life = Life.from("[M2]\n#FRAMES 2 0 2^0\n*$\n4 1 0 0 0\n#FRAME 0 2\n4 1 1 0 0\n#FRAME 1 3\n");
  expect([life.population, life.comments]).toEqual([2n, []]);
});

test("an MCell pattern lies on its board where Golly puts it", () => {
  const cornerOn = (board: string) => Life.from(`#MCell 4.20\n#BOARD ${board}\n#L 4A$4A\n`).bounds;
  expect([cornerOn("10x10"), cornerOn("11 x 11")]).toMatchObject([
    { x: -2n, y: -1n },
    { x: -1n, y: 0n },
  ]);
});

test.each([1, 3, 4, 9, 512, 40_000])("a gzip file padded with %i zeros opens", (zeros) => {
  const halves = [catalog.pulsar.slice(0, 70), catalog.pulsar.slice(70), ""].map((part) => gzipSync(part));
  for (const members of [[gzipSync(catalog.pulsar)], halves])
    expect(Life.from(Buffer.concat([...members, Buffer.alloc(zeros)])).population).toBe(48n);
});

test("damage to any member of a gzip file is found", () => {
  const first = gzipSync("x = 3, y = 1\n3o", { level: 0 });
  first[first.indexOf("3o")] = "2".charCodeAt(0);
  expect(() => Life.from(Buffer.concat([first, gzipSync("!")]))).toThrow("damaged");
});

test("MCell's longer tags are no name or comment, and a board may lack a height", () => {
  const life = Life.from("#MCell 4.20\n#Name x\n#Date y\n#BOARD 60\n#L A\n");
  expect([life.name, life.comments, life.rule]).toEqual([undefined, [], "B3/S23:P60,0"]);
});

test("a MAP rule may be set apart from its name", () => {
  expect(Life.from("x = 1, y = 1, rule = MAP ARYXaA==\no!").rule).toBe("MAPARYXaA");
});

test("a million blank lines in a picture are read", () => {
  expect(Life.from(`!\n${"\n".repeat(1e6)}O\n`).population).toBe(1n);
});

test("RLE is centered on its grid by its header's size, also if that is the whole grid's", () => {
  const cellOf = (size: string) => Life.from(`${size}, rule = B3/S23:T10,10\no!`).bounds;
  expect([cellOf("x = 10, y = 4"), cellOf("x = 11, y = 4")]).toMatchObject([
    { x: -5n, y: -2n },
    { x: -5n, y: -5n },
  ]);
});

test("a rule's name is matched whole", () => {
  const ruleOf = (rule: string) => Life.from("o!", { rule }).rule;
  expect(["Day & Night", "day-and-night", "DayAndNight"].map(ruleOf)).toEqual(
    new Array(3).fill("B3678/S34678"),
  );
  expect(["Conway's Life", "Brians_Brain"].map(ruleOf)).toEqual(["B3/S23", "/2/3"]);
  for (const name of ["Conway-", "-Life", "Li-fe", "Life'", "Maze_", "Conway-History"])
    expect(() => ruleOf(name), name).toThrow("was not found");
});

test("stray bytes in a comment change no cell, and UTF-16 without its mark is named", () => {
  const text = "#C caf\xe9 \xff\xfe\xc8\nx = 3, y = 3\nbo$2bo$3o!";
  expect(pictureOf(Life.from(Buffer.from(text, "latin1")))).toBe(GLIDER);
  expect(() => Life.from(Buffer.from(text, "utf16le"))).toThrow("UTF-16 without a byte order mark");
});

test("a zipped file must have its own checksum, and not just one that stands somewhere in the archive", () => {
  const [first, second] = ["2o!", "3o!"].map((text) => Buffer.from(text));
  const zip = Buffer.from(zipSync({ "a.rle": first, "b.rle": second }, { level: 0 }));
  expect(Life.from(zip, { entry: "b.rle" }).population).toBe(3n);
  second.copy(zip, zip.indexOf(first));
  expect(() => Life.from(zip, { entry: "a.rle" })).toThrow("the zip is damaged");
});
