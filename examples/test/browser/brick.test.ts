import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  at,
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
const awaitPlay = (page: Page) => page.waitForSelector("[part=handheld].playing");

async function play(page: Page, game: string) {
  await page.selectOption("#game", game);
  await page.click("#setup .primary");
  await awaitPlay(page);
}

test.each(["keyboard", "touch"])("a game by %s ends in a record that survives a reload", async (hand) => {
  const page = await visit("brick.html?seed=1", PHONE);
  await page.selectOption("#game", "guideline");
  await text(page, "help").toContain("Drop Space");
  await page.fill("#name-1", "<b>Zoë</b>");
  await page.press("#name-1", "Enter");
  await awaitPlay(page);
  for (const button of await page.locator(at("pad-button")).all()) {
    const { width, height } = (await button.boundingBox())!;
    expect([Math.min(width, height) >= 48, await button.textContent()]).toEqual([
      true,
      expect.stringMatching(/[a-z]{3}/),
    ]);
  }
  expect(await isInWindow(page, at("handheld"))).toBe(true);
  for (let drop = 0; drop < 20; drop++)
    await (hand === "touch" ? page.tap(".pad >> text=Drop") : page.keyboard.press("Space"));
  await text(page, "message").toBe("Game over");
  await page.reload();
  await text(page, "records").toMatch(/^<b>Zoë<\/b>\d+10easy$/);
  expect(await seriousFindings(page)).toEqual([]);
});

test("on a phone a finger that stays on a button holds it, and Stop is far from the pad and asks", async () => {
  const page = await visit("brick.html", PHONE);
  await play(page, "guideline");
  const lift = await touch(page, ".pad .down", [[0, 0]]);
  await text(page, "panel").toMatch(/Score ?[1-9]\d/);
  await lift();
  expect((await boxOf(page, ".pad")).y - (await boxOf(page, at("stop"))).y).toBeGreaterThan(200);
  await page.tap(at("stop"));
  await page.tap(at("keep"));
  await text(page, "message").toBe("Paused");
  await page.tap(at("stop"));
  await page.tap(at("end"));
  await text(page, "message").toBe("Stopped");
});

test("keys work on a Russian layout, and Start and another game ask before they end a game", async () => {
  const page = await visit("brick.html");
  await play(page, "tanks");
  const session = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"] as const)
    await session.send("Input.dispatchKeyEvent", { type, key: "я", code: "KeyZ" });
  await text(page, "panel").toMatch(/Dashes ?2$/);
  await page.click(at("start"));
  await page.click("text=Keep it");
  await text(page, "message").toBe("Paused");
  await page.selectOption("#game", "racing");
  await page.waitForSelector("dialog[open]");
  await page.keyboard.press("Escape");
  await expect.poll(() => page.inputValue("#game")).toBe("tanks");
});

test("after a click on a heading and P, Space drops and does not sort", async () => {
  const page = await visit("brick.html");
  await play(page, "guideline");
  await page.click("#by-name");
  await text(page, "message").toBe("Paused");
  await page.keyboard.press("p");
  await awaitPlay(page);
  await page.keyboard.press("Space");
  await text(page, "panel").toMatch(/Score ?[1-9]/);
  await text(page, "by-name").toBe("name ▲");
});

test("at 1024 by 768 each tank has its pad on its own side, with its name, in the window", async () => {
  const page = await visit("brick.html", { viewport: { width: 1024, height: 768 } });
  await page.selectOption("#game", "tanks-duel");
  const [top, bottom] = ["Top: Player 2", "Bottom: Player 1"].map((name) => `.pad:has-text("${name}")`);
  const heights = [
    (await boxOf(page, top)).y,
    (await boxOf(page, at("screen"))).y,
    (await boxOf(page, bottom)).y,
  ];
  expect([heights, await isInWindow(page, at("handheld"))]).toEqual([
    heights.toSorted((a, b) => a - b),
    true,
  ]);
});

test("a long name leaves the handheld as it is", async () => {
  const page = await visit("brick.html");
  await page.selectOption("#game", "tanks");
  await text(page, "panel").toContain("Dashes");
  const box = await boxOf(page, at("handheld"));
  await page.fill("#name-1", "W".repeat(32));
  await page.press("#name-1", "Enter");
  await text(page, "panel").toContain("WWW");
  expect(await boxOf(page, at("handheld"))).toMatchObject({ width: box.width, height: box.height });
});

test("a match against the bot, with a key of one's own, is saved and watched", async () => {
  const page = await visit("brick.html?seed=1");
  await page.selectOption("#difficulty", "hard");
  await page.selectOption("#game", "versus");
  await page.click("#open-options");
  await page.click("#bindings >> text=Drop");
  await page.keyboard.press("j");
  await page.fill("#arr", "0");
  expect(await seriousFindings(page)).toEqual([]);
  await page.reload();
  await text(page, "help").toContain("Drop J");
  await page.keyboard.press("Enter");
  await awaitPlay(page);
  for (let drop = 0; drop < 20; drop++) await page.keyboard.press("j");
  await text(page, "message").toBe("Bot 1 wins");
  await text(page, "records").toMatch(/easy$/);
  const replay = await downloaded(page, "save");
  expect(JSON.parse(replay)).toMatchObject({ game: "versus", options: { handling: { arr: 0 } } });
  await page.reload();
  await upload(page, "match.json", replay, "brick-console");
  await text(page, "message").toBe("Bot 1 wins");
  expect([await downloaded(page, "save"), await seriousFindings(page)]).toEqual([replay, []]);
});

test("records are imported, sorted and exported under headings that say so", async () => {
  const page = await visit("brick.html");
  await upload(page, "records.dat", "Nick 2350 5 21 2\r\noops\r\nName 4032 7 34 3", "aside");
  await text(page, "note").toBe("2 new records: 2 under Build.");
  await text(page, "error").toContain("line 2");
  await page.click("#dismiss");
  await text(page, "records").toMatch(/^Name.*Nick/);
  await page.click("text=Score ▼");
  await text(page, "records").toMatch(/^Nick.*Name/);
  expect([await page.textContent("#records-title"), await page.textContent("[aria-sort=ascending]")]).toEqual(
    ["Records of Build", "score ▲"],
  );
  expect(await downloaded(page, "export")).toMatch(/^Nick +2350 +5 +21 +medium +build$/m);
});

test("the bot scores while it is watched", async () => {
  const page = await visit("brick.html");
  await play(page, "bot");
  await text(page, "panel").toMatch(/Lines ?[1-9]/);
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
