// What the tests in Chromium share.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { testFolder } from "../../../scripts/test/run-source";
import { openArcade } from "./arcade";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** A page that is visited must end its test with no error in its console, and no request to another host. */
export async function startVisits() {
  const folder = testFolder();
  const arcade = await openArcade(folder);
  const loaded = new Map<Page, Set<string>>();
  afterAll(arcade.close);
  return {
    folder,
    loadedBy: (page: Page) => [...loaded.get(page)!],
    visit: async (path: string, options?: BrowserContextOptions) => {
      const { page, faults, files } = await arcade.visit(path, options);
      loaded.set(page, files);
      onTestFinished(async () => {
        await page.context().close();
        expect(faults).toEqual([]);
      });
      return page;
    },
  };
}

/** A page's own element has an id, and one within an element a CSS part. */
export const at = (name: string) => `:is(#${name}, [part~=${name}])`;

export const text = (page: Page, name: string) =>
  expect.poll(
    async () => (await page.locator(at(name)).allTextContents()).join("").replace(/\s+/g, " ").trim(),
    { timeout: 30_000 },
  );

/** `into` is the selector of what holds the file input. */
export const upload = (page: Page, name: string, content: string, into = "main") =>
  page.setInputFiles(`${into} [type=file]`, { name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Another tab of the same browser. */
export async function tabBeside(page: Page, path: string) {
  const tab = await page.context().newPage();
  await tab.goto(new URL(path, page.url()).href);
  return tab;
}

export async function downloaded(page: Page, button: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(at(button))]);
  return readFileSync(await file.path(), "utf8");
}

export async function seriousFindings(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export const boxOf = async (page: Page, selector: string) =>
  (await page.locator(selector).first().boundingBox())!;

export async function isInWindow(page: Page, selector: string) {
  const { x, y, width, height } = await boxOf(page, selector);
  const window = page.viewportSize()!;
  return x >= 0 && y >= 0 && x + width <= window.width && y + height <= window.height;
}

/** Real touches, through the browser's own input. Each frame lists the fingers that are down, in pixels from an element's middle. */
export async function touch(page: Page, selector: string, ...frames: [x: number, y: number][][]) {
  const session = await page.context().newCDPSession(page);
  const box = await boxOf(page, selector);
  let fingers = 0;
  for (const frame of frames) {
    const touchPoints = frame.map(([x, y], id) => ({
      id,
      x: box.x + box.width / 2 + x,
      y: box.y + box.height / 2 + y,
    }));
    await session.send("Input.dispatchTouchEvent", {
      type: frame.length > fingers ? "touchStart" : "touchMove",
      touchPoints,
    });
    fingers = frame.length;
  }
  return () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
