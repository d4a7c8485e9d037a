import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  boxOf,
  downloaded,
  isInWindow,
  PHONE,
  seriousFindings,
  startVisits,
  text,
  touch,
  upload,
} from "./visits";

const { visit } = await startVisits();
const awaitPlay = (page: Page) => page.waitForSelector("[data-phase=playing]");

test.each(["keyboard", "touch"])("a game by %s ends in a record that survives a reload", async (hand) => {
  const page = await visit("brick.html?seed=1", PHONE);
  await page.selectOption("#game", "guideline");
  await text(page, "help").toContain("Drop Space");
  await page.fill("#name-1", "<b>Zoë</b>");
  await page.press("#name-1", "Enter");
  await awaitPlay(page);
  for (const button of await page.locator("#pads button").all()) {
    const { width, height } = (await button.boundingBox())!;
    expect([Math.min(width, height) >= 48, await button.textContent()]).toEqual([
      true,
      expect.stringMatching(/[a-z]{3}/),
    ]);
  }
  expect(await isInWindow(page, "#handheld")).toBe(true);
  for (let drop = 0; drop < 20; drop++)
    await (hand === "touch" ? page.tap("#pads >> text=Drop") : page.keyboard.press("Space"));
  await text(page, "message").toBe("Game over");
  await page.reload();
  await text(page, "records").toMatch(/^<b>Zoë<\/b>\d+10easy$/);
  expect(await seriousFindings(page)).toEqual([]);
});

test("a finger that stays on a button holds it", async () => {
  const page = await visit("brick.html", PHONE);
  await page.selectOption("#game", "guideline");
  await page.tap("#start");
  await awaitPlay(page);
  const lift = await touch(page, "#pads .down", [[0, 0]]);
  await text(page, "panel").toMatch(/Score[1-9]\d/);
  await lift();
});

test("keys work on a Russian layout, and Start asks before it ends a game", async () => {
  const page = await visit("brick.html");
  await page.selectOption("#game", "tanks");
  await page.click("#start");
  await awaitPlay(page);
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const)
    await session.send("Input.dispatchKeyEvent", { type, key: "я", code: "KeyZ" });
  await text(page, "panel").toMatch(/Dashes2$/);
  await page.click("#start");
  await page.click("text=Keep it");
  await text(page, "message").toBe("Paused");
  await page.selectOption("#game", "racing");
  await page.keyboard.press("Escape");
  await expect.poll(() => page.inputValue("#game")).toBe("tanks");
});

test("a long name leaves the handheld as it is", async () => {
  const page = await visit("brick.html");
  await page.selectOption("#game", "tanks");
  await text(page, "panel").toContain("Dashes");
  const box = await boxOf(page, "#handheld");
  await page.fill("#name-1", "W".repeat(32));
  await page.press("#name-1", "Enter");
  await text(page, "panel").toContain("WWW");
  expect(await boxOf(page, "#handheld")).toMatchObject({ width: box.width, height: box.height });
});

test("a match against the bot, with a key of one's own, is saved and watched", async () => {
  const page = await visit("brick.html?seed=1");
  await page.selectOption("#game", "versus");
  await page.click("#open-options");
  await page.click("#bindings >> text=Drop");
  await page.keyboard.press("j");
  await page.fill("#arr", "0");
  expect(await seriousFindings(page)).toEqual([]);
  await page.reload();
  await text(page, "help").toContain("Drop J");
  await page.click("#start");
  await awaitPlay(page);
  for (let drop = 0; drop < 20; drop++) await page.keyboard.press("j");
  await text(page, "message").toBe("Bot 1 wins");
  const replay = await downloaded(page, "#save-replay");
  expect(JSON.parse(replay)).toMatchObject({ game: "versus", options: { handling: { arr: 0 } } });
  await upload(page, "match.json", replay);
  await text(page, "panel").toContain("Player 2");
  await text(page, "toggle").toBe("Play");
  await page.click("#close-replay");
  await text(page, "message").toBe("Bot 1 wins");
});

test("records are imported, sorted and exported under headings that say so", async () => {
  const page = await visit("brick.html");
  await upload(page, "records.dat", "Nick 2350 5 21 2\r\noops\r\nName 4032 7 34 3");
  await text(page, "note").toBe("2 new records: 2 under Build.");
  await text(page, "error").toContain("line 2");
  await page.click("#dismiss");
  await text(page, "records").toMatch(/^Name.*Nick/);
  await page.click("text=Score ▼");
  await text(page, "records").toMatch(/^Nick.*Name/);
  expect([await page.textContent("#records-title"), await page.textContent("[aria-sort=ascending]")]).toEqual(
    ["Records of Build", "Score ▲"],
  );
  expect(await downloaded(page, "#export")).toMatch(/^Nick +2350 +5 +21 +medium +build$/m);
});

test("the bot scores while it is watched", async () => {
  const page = await visit("brick.html");
  await page.selectOption("#game", "bot");
  await page.click("#start");
  await text(page, "panel").toMatch(/Lines[1-9]/);
});

test("2048 slides by keys and by swipes", async () => {
  const page = await visit("2048.html?seed=1", PHONE);
  await page.click("#hint");
  await text(page, "status").toMatch(/^Try/);
  const sum = () =>
    page
      .locator("#tiles b")
      .evaluateAll((tiles) => tiles.reduce((total, tile) => total + Number(tile.textContent), 0));
  for (const slide of [
    async () => (await touch(page, "#tiles", [[0, 0]], [[-30, 0]], [[-60, 0]]))(),
    async () => (await touch(page, "#tiles", [[0, 0]], [[30, 0]], [[60, 0]]))(),
    () => page.keyboard.press("ArrowLeft"),
  ]) {
    const before = await sum();
    await slide();
    await expect.poll(sum).toBeGreaterThan(before);
  }
});
