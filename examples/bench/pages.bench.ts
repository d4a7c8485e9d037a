// What each page loads, and how long its main thread is held, from the first byte until it has been busy for a while.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Life, soup } from "@games/life";
import type { Page } from "playwright-core";
import { printHeader, printRow, scratchFolder } from "../../scripts/bench/measure";
import { openArcade } from "../test/browser/arcade";

const BUSY_MS = 8000;
const WATCH = `{
  window.watched = { tasks: [], pause: 0 };
  new PerformanceObserver((list) => watched.tasks.push(...list.getEntries())).observe({ type: "longtask" });
  let last = performance.now();
  setInterval(() => {
    watched.pause = Math.max(watched.pause, performance.now() - last);
    last = performance.now();
  }, 1);
}`;

const folder = scratchFolder();
const arcade = await openArcade(folder);

async function measure(name: string, path: string, begin: (page: Page) => Promise<unknown>): Promise<void> {
  const { page, files } = await arcade.visit("index.html", { viewport: { width: 1920, height: 1080 } });
  const kilobytes = (): number =>
    [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join(folder, file))).length / 1000, 0);
  await page.addInitScript(WATCH);
  files.clear();
  await page.goto(new URL(path, page.url()).href, { waitUntil: "networkidle" });
  const first = kilobytes();
  await begin(page);
  await page.waitForTimeout(BUSY_MS);
  const [tasks, pause] = await page.evaluate<[number, number]>("[watched.tasks.length, watched.pause]");
  printRow(name, first, kilobytes(), tasks, pause);
  if (tasks) process.exitCode = 1;
  await page.close();
}

async function choose(page: Page, choices: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(choices))
    await page.selectOption(`#${name}, [part~=${name}]`, value);
}

printHeader("While", "First visit (kB)", "In all (kB)", "Tasks over 50 ms", "Longest pause (ms)");
await measure("Connect Four is solved", "tictactoe.html", async (page) => {
  await choose(page, { game: "connect4", level: "perfect", side: "1" });
  await page.check("[part=values]");
});
await measure("Renju is played", "tictactoe.html", (page) =>
  choose(page, { game: "renju", level: "expert", side: "1" }),
);
writeFileSync(join(folder, "soup"), Life.from(soup({ width: 1024 })).toRle());
await measure("A 1024×1024 soup runs", "life.html", async (page) => {
  await page.setInputFiles("[type=file]", join(folder, "soup"));
  await page.getByRole("heading", { name: "soup" }).waitFor();
  await page.click("[part~=run]");
});
await measure("A soup runs in cells of 8 px, beside a census", "life.html", async (page) => {
  await page.click("[part~=soup]");
  await page.getByRole("heading", { name: "Soup" }).waitFor();
  for (const button of ["[part~=in]", "[part~=in]", "#census", "[part~=run]"]) await page.click(button);
});
await measure("The versus bot plays at strength 6", "brick.html", async (page) => {
  await choose(page, { game: "versus", strength: "6" });
  await page.click("#setup .primary");
});
await measure("The bot plays 2048", "2048.html", (page) => page.click("#watch"));
await arcade.close();
