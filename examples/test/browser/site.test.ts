// The manual as a site. `pnpm site` must have built it.
import { chromium } from "playwright-core";
import { preview } from "vite";
import { expect, onTestFinished, test } from "vitest";

test("the site finds a page by search, plays its examples, and has the reference and the arcade", async () => {
  const server = await preview({
    root: "site",
    configFile: false,
    appType: "mpa",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  onTestFinished(async () => void (await Promise.all([browser.close(), server.close()])));
  const page = await browser.newPage();
  const [base] = server.resolvedUrls!.local;
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().includes(new URL(base).host) || faults.push(request.url()));
  page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));

  await page.goto(base);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  const example = page.frameLocator("iframe");
  await example.getByRole("gridcell").first().click();
  await example.getByText("The computer played").waitFor();

  await page.getByRole("button", { name: "Search" }).click();
  await page.getByRole("searchbox").fill("queue patterns");
  await page.getByRole("listbox").getByRole("link").first().click();
  await page.getByRole("heading", { level: 1, name: "Perfect clears" }).waitFor();

  await page.getByRole("link", { name: "Reference", exact: true }).click();
  await page.getByRole("link", { name: "@games/ai/learn" }).first().waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Arcade", exact: true }).click();
  await page.getByRole("link", { name: "Reversi" }).first().waitFor();
  expect(faults).toEqual([]);
});
