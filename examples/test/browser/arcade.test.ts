// What all pages have in common.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { seededResults } from "./seeded";
import { at, seriousFindings, startVisits, text } from "./visits";

const { visit, loadedBy, folder } = await startVisits();
const PAGES = ["index", "tictactoe", "hex", "reversi", "life", "brick", "2048"];

test.each(PAGES)("%s fits 320 pixels and has no serious finding, light and dark", async (name) => {
  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 320],
  ] as const) {
    const page = await visit(`${name}.html`, { colorScheme, viewport: { width, height: 800 } });
    await page.waitForLoadState("networkidle");
    expect(await seriousFindings(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test.each([
  ["index", "h1"],
  ["tictactoe", "[role=gridcell]"],
  ["life", "[part~=step]"],
  ["brick", "[part~=start]"],
  ["2048", "#hint"],
])("a first visit to %s, with a first click, loads less than 150 kB", async (name, button) => {
  const page = await visit(`${name}.html`);
  await page.click(button);
  await page.waitForTimeout(500);
  await page.waitForLoadState("networkidle");
  const sizes = loadedBy(page).map((file) => gzipSync(readFileSync(join(folder, file))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000);
});

test("a seed gives the same results in Chromium as in Node", async () => {
  const lib = { entry: "examples/test/browser/seeded.ts", name: "seeded", formats: ["iife" as const] };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false },
  })) as Rolldown.RolldownOutput[];
  const page = await visit("index.html");
  expect(await page.evaluate(`${output[0].code}; seeded.seededResults()`)).toBe(await seededResults());
});

test("a link and the records that release 0.1.0 made still open", async () => {
  const stored = (name: string) => readFileSync(`gate/fixtures/0.1.0/stored/${name}`, "utf8");
  const life = await visit(`life.html#rle=${encodeURIComponent(stored("notes.rle"))}`);
  await text(life, "population").toBe("92");

  const brick = await visit("brick.html");
  await brick.evaluate((text) => localStorage.setItem("brick-game/records.dat", text), stored("records.dat"));
  await brick.reload();
  await text(brick, "records").toBe("Nick4032734hardAda Lovelace2350521medium");
});

// fixtures/arcade-1.json stands for what users' browsers hold since release 0.2.0. It must always open: never make it anew.
test("all that release 0.2.0 has stored and linked opens", async () => {
  const { storage, links } = JSON.parse(
    readFileSync("examples/test/fixtures/arcade-1.json", "utf8"),
  ) as Record<string, Record<string, string>>;
  const page = await visit("index.html");
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  const go = (path: string) => page.goto(new URL(path, page.url()).href);

  await go("tictactoe.html");
  await text(page, "status").toBe("The computer played a1. Your move, as X.");
  expect([await page.textContent(at("losses")), await page.inputValue(at("level"))]).toEqual([
    "1",
    "perfect",
  ]);
  await go(`tictactoe.html${links.tictactoe}`);
  await text(page, "status").toBe("O played i9. Your move, as X.");
  expect(await page.inputValue("#game")).toBe("renju");

  await go("life.html");
  await text(page, "facts").toContain("Generation 1 Population 8");
  for (const name of ["Acorn", "Glider"]) {
    await page.click(at("undo"));
    await text(page, "name").toBe(name);
  }
  await page.click(at("clear"));
  await go(`life.html${links.life}`);
  await text(page, "population").toBe("5");

  await go("brick.html");
  await text(page, "help").toContain("Hold Shift");
  await page.click("#open-options");
  expect(await Promise.all(["#game", "#name-1", "#das"].map((field) => page.inputValue(field)))).toEqual([
    "versus",
    "Ada",
    "7.5",
  ]);

  await go("2048.html");
  await text(page, "best").toBe("12");
  for (const score of ["12", "12", "4"]) {
    await page.click("#undo");
    await text(page, "score").toBe(score);
  }
});

// fixtures/elements-1.json stands for what the elements keep since release 0.3.0. It must always open: never make it anew.
test("the tables, the viewer and the link that release 0.3.0 has stored open", async () => {
  const { storage, links } = JSON.parse(
    readFileSync("examples/test/fixtures/elements-1.json", "utf8"),
  ) as Record<string, Record<string, string>>;
  const page = await visit(`reversi.html${links.reversi}`);
  const go = (path: string) => page.goto(new URL(path, page.url()).href);
  await text(page, "status").toBe("White played c5. Your move, as Black.");
  await go("index.html");
  await page.evaluate("sessionStorage.clear()");
  await page.evaluate((items) => Object.assign(localStorage, items), storage);

  await go("reversi.html");
  await text(page, "status").toBe("The computer played c5. Your move, as Black.");
  await go("tictactoe.html");
  await text(page, "status").toBe("The computer played b3. Your move, as X.");
  await go("life.html");
  await text(page, "facts").toContain("Generation 1 Population 5");
});

test.each([
  ["hex", "d4"],
  ["reversi", "d3"],
])("the learned opponent of %s answers, and a link opens the game", async (name, cell) => {
  const page = await visit(`${name}.html`);
  await page.selectOption(at("level"), "hard");
  await page.getByRole("gridcell", { name: cell }).click();
  await text(page, "status").toContain("The computer played");
  await page.click(at("hint"));
  await text(page, "note").toMatch(/^Try [a-h]\d/);
  await page.click(at("share"));
  await text(page, "note").toContain("link");
  await text(await visit(`${name}.html${new URL(page.url()).hash}`), "status").toMatch(
    /played [a-h]\d\. Your move/,
  );
});
