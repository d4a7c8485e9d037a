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
  tabBeside,
  text,
  upload,
} from "./visits";

const { visit, loadedBy } = await startVisits();
const square = (page: Page, index: number) => page.getByRole("gridcell").nth(index);
const stones = (page: Page) => page.getByRole("gridcell", { name: /, [XO]/ }).count();
const focused = (page: Page) =>
  page
    .locator(":focus")
    .last()
    .evaluate((element) => element.ariaLabel ?? element.textContent);

async function move(page: Page, index: number) {
  await square(page, index).click();
  await text(page, "status").toContain("The computer played");
}

test("following the values beats the classic opponent by keyboard", async () => {
  const page = await visit("tictactoe.html?seed=1");
  await page.check(at("values"));
  for (let games = 0; games < 10 && (await page.textContent(at("wins"))) === "0"; games++) {
    await page.click(at("new"));
    do {
      await text(page, "key").toContain("W5 wins");
      const wins = page.getByRole("gridcell", { name: "wins" });
      await ((await wins.count()) ? wins : page.getByRole("gridcell", { name: "draws" }))
        .first()
        .press("Enter");
      await text(page, "status").not.toContain("thinking");
    } while ((await page.textContent(at("status")))!.includes("Your move"));
  }
  await text(page, "status").toBe("You win!");
  expect(await seriousFindings(page)).toEqual([]);
});

test("Connect Four brings its book, a double click is one stone, and Back finds the game as it was", async () => {
  const page = await visit("tictactoe.html");
  await page.selectOption("#game", "connect4");
  await page.selectOption(at("level"), "perfect");
  await square(page, 3).hover();
  expect(await page.getAttribute("[role=gridcell]:has(.preview)", "aria-label")).toContain(
    "column 4, row 6, empty",
  );
  expect(loadedBy(page).join()).not.toContain("worker");
  await page.mouse.down();
  await page.mouse.up();
  await text(page, "status").toContain("The computer played");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await stones(page)).toBe(2);
  await page.click("#exit");
  await page.waitForURL("**/some/path/index.html");
  await page.goBack();
  await expect.poll(() => stones(page)).toBe(2);
  expect([await page.inputValue("#game"), await page.getByRole("gridcell").count()]).toEqual([
    "connect4",
    42,
  ]);
});

test("a worker that cannot start is reported, and can be tried again", async () => {
  const page = await visit("tictactoe.html");
  await page.evaluate(`window.isRefused = true;
    window.Worker = class extends Worker {
      constructor(url) { super(isRefused ? "data:text/javascript,throw 0" : url); this.addEventListener("error", (event) => event.preventDefault()); }
    }; 0`);
  await square(page, 4).click();
  await text(page, "error").toContain("did not load");
  await page.evaluate("isRefused = false");
  await page.click("text=Try again");
  await text(page, "status").toContain("Your move");
});

test.each([
  [667, 375],
  [1366, 650],
  [375, 667],
  [320, 568],
])(
  "at %i by %i each board is whole in the window and stays where it is, and so is the answer of Share",
  async (width, height) => {
    const page = await visit("tictactoe.html", { viewport: { width, height } });
    for (const game of ["tictactoe", "connect4", "gomoku"]) {
      await page.selectOption("#game", game);
      await page.evaluate(() => scrollTo(0, 0));
      const box = await boxOf(page, at("grid"));
      await move(page, 0);
      expect([await isInWindow(page, at("grid")), await boxOf(page, at("grid"))]).toEqual([true, box]);
    }
    await page.click(at("share"));
    await text(page, "note").toContain("link");
    expect(await isInWindow(page, "[part=note]:not(:empty)")).toBe(true);
  },
);

test("on a phone a small square takes two taps, and a large one takes one", async () => {
  const page = await visit("tictactoe.html", PHONE);
  await square(page, 4).tap();
  await expect.poll(() => stones(page)).toBe(2);
  await page.selectOption("#game", "gomoku");
  for (const index of [111, 112]) await square(page, index).tap();
  await text(page, "note").toContain("Tap it again");
  expect(await stones(page)).toBe(0);
  await square(page, 112).tap();
  await expect.poll(() => square(page, 112).getAttribute("aria-label")).toContain("h8, X");
});

test("with forced colors the lines, the stones and the first button are seen", async () => {
  const page = await visit("tictactoe.html#game=connect4&size=7&moves=4455663", { forcedColors: "active" });
  const colorOf = (selector: string, name: "color" | "backgroundColor") =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], name);
  const paper = await colorOf(at("cell"), "backgroundColor");
  const inks = [
    await colorOf("[role=gridcell]", "backgroundColor"),
    await colorOf(at("piece"), "color"),
    await colorOf(at("new"), "color"),
  ];
  expect(inks).not.toContain(paper);
});

test("an arrow stops at the edge, a held Enter plays one stone, and Undo and Redo keep the focus", async () => {
  const page = await visit("tictactoe.html");
  await page.selectOption("#game", "connect4");
  await square(page, 6).press("ArrowRight");
  expect(await focused(page)).toBe("column 7, row 1, empty");
  await page.keyboard.down("Enter");
  await text(page, "status").toContain("The computer played");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  for (const [name, count] of [
    ["Undo", 0],
    ["Redo", 2],
  ] as const) {
    const button = at(name.toLowerCase());
    await page.press(button, "Enter");
    expect([
      await stones(page),
      await focused(page),
      await page.getAttribute(button, "aria-disabled"),
    ]).toEqual([count, name, "true"]);
  }
});

test("a game is saved, opened and shared, and a forbidden point says why it is refused", async () => {
  const page = await visit("tictactoe.html#game=renju&size=16&moves=g8a1i8a3h7a5h9a7");
  await page.getByRole("gridcell", { name: "h8, empty, forbidden" }).click();
  await text(page, "note").toContain("X may not take h8");
  const other = await visit("tictactoe.html");
  await upload(other, "renju.json", await downloaded(page, "save"));
  await expect.poll(() => stones(other)).toBe(8);
  await other.click(at("share"));
  await text(other, "note").toContain("link");
  expect(other.url()).toBe(page.url());
  await other.click(at("undo"));
  expect(other.url()).not.toContain("#");
});

test("a game that is saved while the computer thinks opens with the same sides", async () => {
  const page = await visit("tictactoe.html");
  await square(page, 4).waitFor();
  // The bot then never answers.
  await page.evaluate("Worker.prototype.postMessage = () => {}; 0");
  await square(page, 4).click();
  const other = await visit("tictactoe.html");
  await upload(other, "game.json", await downloaded(page, "save"));
  await text(other, "status").toMatch(/^O played .* as X/);
});

test("one's own game outlasts two links, and a link in another tab", async () => {
  const page = await visit("tictactoe.html");
  await page.selectOption("#game", "gomoku");
  await move(page, 112);
  for (const moves of ["a1", "b1"]) {
    await page.evaluate(`location.hash = "#game=gomoku&size=2&moves=${moves}"`);
    await text(page, "status").toContain(`X played ${moves}`);
  }
  await page.click(at("back"));
  const own = await page.textContent(at("status"));
  expect([own, await stones(page)]).toEqual([expect.stringContaining("The computer played"), 2]);
  await text(await tabBeside(page, "tictactoe.html#game=connect4&size=1&moves=4"), "status").toContain(
    "column 4",
  );
  await text(await tabBeside(page, "tictactoe.html#game=gomoku&size=2&moves=c1"), "status").toContain("c1");
  await text(page, "status").toBe(own);
  await page.reload();
  await text(page, "status").toBe(own);
});
