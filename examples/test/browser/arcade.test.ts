// What all pages have in common.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { seededResults } from "./seeded";
import { seriousFindings, startVisits, text } from "./visits";

const { visit, loadedBy, folder } = await startVisits();
const PAGES = ["index", "tictactoe", "life", "brick", "2048"];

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
  ["tictactoe", "#board button"],
  ["life", "#step"],
  ["brick", "#start"],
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
