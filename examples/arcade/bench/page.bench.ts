// The longest pause of the main thread while a page's worker is busy.
import { Life, soup } from "@games/life";
import type { Page } from "playwright-core";
import { printHeader, printRow, scratchFolder } from "../../../scripts/bench/measure";
import { openArcade } from "../../test/browser/arcade";

const WATCH = `new Promise((resolve) => {
  const tasks = [];
  let [longest, last] = [0, performance.now()];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  setInterval(() => ([longest, last] = [Math.max(longest, performance.now() - last), performance.now()]), 1);
  setTimeout(() => resolve([tasks.length, longest]), 10000);
})`;

const arcade = await openArcade(scratchFolder());

async function measure(
  name: string,
  path: string,
  begin: (page: Page) => Promise<void>,
  busy: string,
): Promise<void> {
  const { page } = await arcade.visit(path, { viewport: { width: 1920, height: 1080 } });
  await page.waitForLoadState("networkidle");
  await begin(page);
  const [tasks, longest] = await page.evaluate<[number, number]>(WATCH);
  printRow(name, tasks, longest, (await page.textContent(busy)) ?? "");
  if (tasks) process.exitCode = 1;
  await page.close();
}

printHeader("For 10 seconds", "Tasks over 50 ms", "Longest pause (ms)", "Reached");
const buffer = Buffer.from(Life.from(soup({ width: 1024 })).toRle());
await measure(
  "1024x1024 soup",
  "life.html",
  async (page) => {
    await page.setInputFiles("#file", { name: "soup", mimeType: "text/plain", buffer });
    await page.getByRole("heading", { name: "soup" }).waitFor();
    await page.click("#run");
  },
  "#generation",
);
await measure(
  "Connect Four solver",
  "tictactoe.html",
  async (page) => {
    await page.selectOption("#game", "connect4");
    await page.selectOption("#opponent", "perfect");
    await page.selectOption("#side", "1");
  },
  "#status",
);
await arcade.close();
