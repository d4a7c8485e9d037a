import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import fc from "fast-check";
import { expect, test } from "vitest";
import { refusedOr } from "../../../scripts/test/refused";
import { testFolder } from "../../../scripts/test/run-source";
import { Life } from "../src";
import { loadLife } from "../src/node";
import { randoms, randomSoup, randomTable, randomTree } from "./random-rules";
import { cellsOf } from "./reference";

const table = (neighborhood: string, symmetries: string, ...lines: string[]) =>
  [
    "@RULE Test",
    "@TABLE",
    "n_states:4",
    `neighborhood:${neighborhood}`,
    `symmetries:${symmetries}`,
    ...lines,
  ].join("\n");
/** Under it, a lone cell of state 1 turns to this state. */
const turningTo = (state: number) => table("vonNeumann", "none", `1,0,0,0,0,${state}`);
const LONE_CELL = "x = 1, y = 1, rule = Test\nA!";

function rowsAfterStep(life: Life) {
  life.step();
  return life.view(life.bounds!).toRows({ ".": 0, 1: 1, 2: 2, 3: 3 }).join("/");
}

const open = (file: string | Uint8Array, pattern = LONE_CELL) =>
  Life.from(pattern, { ruleFiles: { Test: file } });
const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

test.each([
  ["vonNeumann", "none", "0,1,0,0,0,2", "1/2"],
  ["vonNeumann", "rotate4", "010002", ".2./212/.2."],
  ["vonNeumann", "reflect_horizontal", "0,0,1,0,0,2", "212"],
  ["Moore", "rotate4", "0,0,1,0,0,0,0,0,0,2", "2.2/.1./2.2"],
  ["Moore", "rotate8", "0,0,1,0,0,0,0,0,0,2", "222/212/222"],
  ["hexagonal", "rotate3", "0,1,0,0,0,0,0,2", "2../.12/.2."],
  ["hexagonal", "permute", "0,1,0,0,0,0,0,2", "22./212/.22"],
  ["oneDimensional", "none", "0,1,0,2", "12"],
  ["oneDimensional", "reflect", "0,1,0,2", "212"],
])("in a %s table with the symmetry %s, %s gives %s", (neighborhood, symmetries, transition, rows) => {
  expect(rowsAfterStep(open(table(neighborhood, symmetries, transition)))).toBe(rows);
});

test("a variable that stands twice has one state, and the first transition that fits counts", () => {
  const file = table("oneDimensional", "none", "var a={1,2}", "var b={a}", "0,a,a,a", "0,a,b,3");
  expect(rowsAfterStep(open(file, "x = 7, y = 1, rule = Test\nA.A.B.B!"))).toBe("1113222");
});

test("the engines agree under random tables and trees, over steps of any length", () => {
  fc.assert(
    fc.property(randoms, (random) => {
      const { file, used } = random.pick([randomTable, randomTree])(random);
      const start = randomSoup(random, 30, 30, used);
      const [single, tiles, hashLife] = (["tiles", "tiles", "hashlife"] as const).map((engine) =>
        Life.from(start, { rule: "Random", ruleFiles: { Random: file }, engine }),
      );
      const generations = 1 + random.int(20);
      for (let generation = 0; generation < generations; generation++) single.step();
      for (const life of [tiles, hashLife]) {
        life.step(generations);
        expect(life.toRle()).toBe(single.toRle());
      }
    }),
    { numRuns: 30 },
  );
});

test.each([
  [
    "a short transition",
    table("vonNeumann", "none", "# remark", "1,0,0,2"),
    /line 7: expected a transition of 6 entries/,
  ],
  ["a state too high", table("vonNeumann", "none", "1,0,0,0,0,4"), /line 6: .* from 0 to 3, found "4"/],
  ["an unknown variable", table("vonNeumann", "none", "1,q,0,0,0,2"), /line 6: .*found "q"/],
  [
    "an output that is not bound",
    table("vonNeumann", "none", "var a={1,2}", "1,0,0,0,0,a"),
    /line 7: the output "a"/,
  ],
  ["an unknown neighborhood", table("Margolus", "none"), /line 4: .*found "Margolus"/],
  [
    "a symmetry of another neighborhood",
    table("vonNeumann", "rotate8"),
    /line 5: the symmetries of vonNeumann/,
  ],
  [
    "a missing descriptor",
    "@RULE Test\n@TABLE\nn_states:3\n1,0,0,0,0,2",
    /line 4: .*"neighborhood:" is missing/,
  ],
  ["257 states", turningTo(2).replace(":4", ":257"), /line 3: .*from 2 to 256/],
  [
    "a node with a later child",
    "@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n1 0 1\n2 0 1",
    /line 7: "1" is not an earlier node/,
  ],
  ["birth from nothing", table("vonNeumann", "none", "0,0,0,0,0,1"), /empty cells must stay empty/],
  ["no rule at all", "<html>", /Test.rule in ruleFiles: expected @RULE/],
])("a rule file with %s is refused", (_, file, message) => {
  expect(() => open(file)).toThrow(message);
});

test("a table that would expand too far is refused before it is expanded", () => {
  const all = Array.from({ length: 256 }, (_, state) => state).join();
  const variables = [..."abcd"].map((name) => `var ${name}={${all}}`);
  const file = table("Moore", "permute", ...variables, "1,a,a,b,b,c,c,d,d,2").replace(":4", ":256");
  expect(() => open(file)).toThrow(/line 10: .*passes 262144 transitions/);
});

test("a rule file that is cut anywhere opens, or gets an error of ours", () => {
  const file = `${turningTo(2)}\n@COLORS\n1 255 0 0\n`;
  const opened = Array.from({ length: file.length + 1 }, (_, end) =>
    refusedOr(() => open(file.slice(0, end))),
  );
  expect([opened[0], opened.at(-1)?.states]).toEqual([null, 4]);
});

test("a rule file reads the same with CRLF, a byte order mark, or in UTF-16", () => {
  const file = `\ufeff${turningTo(2).replaceAll("\n", " \r\n")}`;
  for (const saved of [file, Buffer.from(file), Buffer.from(file, "utf16le")])
    expect(rowsAfterStep(open(saved))).toBe("2");
});

test("colors come from @COLORS, as single states or a gradient, and else go from red to yellow", () => {
  const colorsOf = (...lines: string[]) => open([turningTo(2), "@COLORS", ...lines].join("\n")).colors;
  expect(open(turningTo(2)).colors).toEqual(["#303030", "#ff0000", "#ff8000", "#ffff00"]);
  expect(colorsOf("0 0 0 0", "2 0 16 255 blue")).toEqual(["#000000", "#ff0000", "#0010ff", "#ffff00"]);
  expect(colorsOf("0 0 0 0 0 200")).toEqual(["#303030", "#000000", "#000064", "#0000c8"]);
  expect(Life.from("o!").colors).toBeNull();
});

test("a file with only colors recolors a built-in rule", () => {
  const life = Life.from("A!", {
    rule: "WireWorld",
    ruleFiles: { WireWorld: "@RULE WireWorld\n@COLORS\n3 1 2 3" },
  });
  expect([life.colors?.[3], rowsAfterStep(life)]).toEqual(["#010203", "2"]);
});

test("a copy carries its rule along, also onto a bounded grid and back in time", () => {
  const life = open(turningTo(2));
  for (const copy of [life.clone(), Life.from(life), Life.from(life, { rule: "Test:T9,9" })])
    expect(rowsAfterStep(copy)).toBe("2");
  life.step(5);
  life.goTo(0);
  expect(rowsAfterStep(life)).toBe("2");
});

test("a rule is looked for in the pattern's file, in what was given, and then beside the pattern", async () => {
  const folder = testFolder();
  const other = join(folder, "other");
  mkdirSync(other);
  writeFileSync(join(folder, "Test.rule"), turningTo(1));
  writeFileSync(join(other, "Test.rule"), turningTo(2));
  writeFileSync(join(folder, "plain.rle"), LONE_CELL);
  writeFileSync(join(folder, "own.rle"), `${LONE_CELL}\n${turningTo(3)}`);
  const load = async (name: string, options = {}) =>
    rowsAfterStep(await loadLife(join(folder, name), options));
  expect(await load("plain.rle")).toBe("1");
  expect(await load("plain.rle", { ruleFolders: [other] })).toBe("2");
  expect(await load("plain.rle", { ruleFolders: [other], ruleFiles: { Test: turningTo(3) } })).toBe("3");
  expect(await load("own.rle", { ruleFiles: { Test: turningTo(2) } })).toBe("3");
});

test("a rule that is not found gets an error that says where we looked and how to give it", async () => {
  const folder = testFolder();
  const inner = join(folder, "inner");
  mkdirSync(inner);
  writeFileSync(join(folder, "Test.rule"), turningTo(2));
  writeFileSync(join(inner, "lost.rle"), LONE_CELL);
  const loading = loadLife(join(inner, "lost.rle"));
  await expect(loading).rejects.toThrow(inner);
  await expect(loading).rejects.toThrow(/built-in rules.*olly.*--rule-folder/);
  await expect(loadLife(join(inner, "lost.rle"), { rule: "../Test" })).rejects.toThrow("../Test");
  expect(() => Life.from(LONE_CELL)).toThrow(/line 1: the rule "Test" was not found.*ruleFiles/);
});

test("a zip opens with its own rule, whatever else it holds", () => {
  const zip = zipOf({
    "a/cell.rle": LONE_CELL,
    "b/Test.rule": turningTo(3),
    "__MACOSX/a/._cell.rle": "?",
    "run.lua": "os.exit()",
  });
  expect(rowsAfterStep(Life.from(zip, { ruleFiles: { Test: turningTo(2) } }))).toBe("3");
});

test("of several patterns in a zip, the caller chooses one", () => {
  const zip = zipOf({ "one.rle": "o!", "more/two.rle": "2o!" });
  expect(() => Life.from(zip)).toThrow(/several patterns.*one.rle, more\/two.rle/);
  expect(() => Life.from(zip, { entry: "three.rle" })).toThrow('"three.rle"');
  for (const entry of ["more/two.rle", "two.rle"]) expect(Life.from(zip, { entry }).population).toBe(2n);
});

test("a zip of a script, a zip bomb and a zip that is cut are refused", () => {
  expect(() => Life.from(zipOf({ "run.py": "exit()" }))).toThrow("scripts are never run");
  expect(() => Life.from(zipSync({ "bomb.rle": new Uint8Array(2 ** 25 + 1) }))).toThrow(
    "would expand too far",
  );
  const zip = zipOf({ "one.rle": "2o$obo!" });
  const whole = cellsOf(Life.from(zip));
  for (let end = 4; end < zip.length; end++) {
    const life = refusedOr(() => Life.from(zip.subarray(0, end)));
    if (life) expect(cellsOf(life)).toEqual(whole);
  }
});

test("a zip in which a cell was damaged is refused", () => {
  const zip = Buffer.from(zipSync({ "one.rle": strToU8("2o$obo!") }, { level: 0 }));
  zip.write("3", zip.indexOf("2o$"));
  expect(() => Life.from(zip)).toThrow("damaged");
});

test("a symmetry that is named within a table holds from there on", () => {
  const lines = ["0,1,0,0,0,2", "symmetries:rotate4", "0,1,0,0,0,3"];
  expect(rowsAfterStep(open(table("vonNeumann", "none", ...lines)))).toBe(".3./313/.2.");
  expect(() => open(`${turningTo(2)}\nn_states:9`)).toThrow("line 7: only the symmetries may change");
});

test("a LifeHistory.rule is read only when the marks are kept", () => {
  const options = { rule: "LifeHistory", ruleFiles: { LifeHistory: turningTo(2) } };
  expect(Life.from("A!", { ...options, keepMarks: false }).rule).toBe("B3/S23");
  expect(Life.from("A!", options).states).toBe(4);
});

test.each(["My Rule (2)", "Maple", "WireWorldHistory", "TreeSuper"])(
  "a rule may be named %s",
  async (rule) => {
    const folder = testFolder();
    writeFileSync(join(folder, `${rule}.rule`), turningTo(2));
    writeFileSync(join(folder, "cell.rle"), "A!");
    expect(rowsAfterStep(await loadLife(join(folder, "cell.rle"), { rule }))).toBe("2");
  },
);

test("a Map is not taken for ruleFiles that have no rules", () => {
  const ruleFiles = new Map([["Test", turningTo(2)]]) as never;
  expect(() => Life.from(LONE_CELL, { ruleFiles })).toThrow("plain object");
});

test("a rule that came in the pattern's own file is saved with it, used or not", () => {
  const life = Life.from(`${LONE_CELL}\n${turningTo(3)}`);
  expect(rowsAfterStep(Life.from(Life.from(life.clone().toRle()).toRle()))).toBe("3");
  expect(Life.from(`o!\n${turningTo(3)}`).toRle()).toContain("#C 1,0,0,0,0,3");
});

test("in a zip, the rule beside the pattern counts, and a path may begin with a dot or be very long", () => {
  const files = { "./a/Test.rule": turningTo(2), "./b/Test.rule": turningTo(3), "./b/cell.rle": LONE_CELL };
  expect(rowsAfterStep(Life.from(zipOf({ ...files, [`${"x".repeat(60_000)}/y.txt`]: "" })))).toBe("3");
});

test("cells with marks are treated alike, from a file or from another pattern", () => {
  const marked = Life.from("ABC!", { rule: "LifeHistory", keepMarks: true });
  expect(Life.from(marked, { rule: "B3/S23" }).population).toBe(2n);
  const bounded = Life.from("AF!", { rule: "LifeHistory" });
  expect(Life.from(bounded, { rule: "B36/S23History" }).get(1, 0)).toBe(6);
  expect(() => Life.from("o!").paste(bounded, 5, 5)).toThrow("boundary cells");
});

test("a pattern of many states that has filled its memory can still be saved", () => {
  const life = Life.from("2A$C!", { rule: "B2/SHistory", keepMarks: true, maxMemoryMb: 1, engine: "tiles" });
  expect(() => life.step(5000)).toThrow("maxMemoryMb");
  expect(Life.from(life.toRle(), { keepMarks: true }).population).toBe(life.population);
});

test.each(["@RULE Other name\n", "A note\n@RULE Fade\r\n", ""])(
  "a macrocell with its rule opens alone, whatever the rule's file begins with: %j",
  (heading) => {
    const ruleFiles = {
      Fade: `${heading}@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n`,
    };
    const life = Life.from("x = 3, y = 1, rule = Fade:T9,0\nA.A!", { ruleFiles });
    const copy = Life.from(life.toMacrocell({ withRule: true }));
    for (const each of [life, copy]) each.step();
    expect([copy.equals(life), copy.edges]).toEqual([
      true,
      { left: -4n, right: 4n, top: null, bottom: null },
    ]);
    expect(life.toMacrocell()).not.toContain("@RULE");
  },
);

test("a rule's file is found as Golly finds it: with _ for /, in its old forms, and in the release that holds the pattern", async () => {
  const release = join(testFolder(), "golly-5.0-linux");
  for (const name of ["Rules", "Patterns/Loops"]) mkdirSync(join(release, name), { recursive: true });
  const table =
    "n_states:3;\nneighborhood:vonNeumann\nsymmetries:none\nvar a={0,1};\n1,a,0,0,0,2; a remark\n";
  const tree = "num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";
  writeFileSync(join(release, "Rules/Old_Table.table"), table);
  writeFileSync(join(release, "Rules/Old.tree"), tree);
  const path = join(release, "Patterns/Loops/cell.rle");
  writeFileSync(path, "A!");
  const life = await loadLife(path, { rule: "Old/Table" });
  expect(rowsAfterStep(Life.from(life.toMacrocell({ withRule: true })))).toBe("2");
  expect(rowsAfterStep(await loadLife(path, { rule: "Old" }))).toBe("1");
});
