import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { testFolder } from "../../../scripts/test/run-source";

const outDir = testFolder();

test("a player in a browser's worker reports, is aborted, plays a match, also by a model that the page has learned, and says when it cannot load", async () => {
  const config = {
    root: "examples/test/browser/worker-player",
    configFile: false,
    logLevel: "error",
  } as const;
  await build({ ...config, build: { outDir, emptyOutDir: true } });
  const server = await preview({ ...config, build: { outDir }, preview: { port: 0 } });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  onTestFinished(() => Promise.all([browser.close(), server.close()]).then(() => undefined));
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls!.local[0]);
  expect(await page.evaluate("result")).toEqual({
    isColumn: true,
    hasReported: true,
    winner: 0,
    failure: "crashed",
    afterLearning: 1,
  });
});
