import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { boxOf, downloaded, isInWindow, PHONE, seriousFindings, startVisits, text, upload } from "./visits";

const { visit, loadedBy } = await startVisits();
const square = (page: Page, index: number) => page.locator("#board button").nth(index);
const stones = (page: Page) => page.locator("#board :is(.X, .O)").count();
const focused = (page: Page) =>
  page.evaluate(() => document.activeElement!.id || document.activeElement!.ariaLabel);

test("following the values beats the classic opponent by keyboard", async () => {
  const page = await visit("tictactoe.html?seed=1");
  await page.check("#values");
  for (let games = 0; games < 10 && (await page.textContent("#wins")) === "0"; games++) {
    await page.click("#new");
    do {
      await text(page, "key").toContain("W5 wins");
      const wins = page.locator("#board .wins");
      await ((await wins.count()) ? wins : page.locator("#board .draws")).first().press("Enter");
      await text(page, "status").not.toContain("thinking");
    } while ((await page.textContent("#status"))!.includes("Your move"));
  }
  await text(page, "status").toBe("You win!");
  expect(await seriousFindings(page)).toEqual([]);
});

test("Connect Four brings its book, a double click is one stone, and Back finds the game as it was", async () => {
  const page = await visit("tictactoe.html");
  await page.selectOption("#game", "connect4");
  await page.selectOption("#opponent", "perfect");
  await square(page, 3).hover();
  expect(await page.getAttribute("#board .target", "aria-label")).toBe("Column 4, row 6, empty");
  expect(loadedBy(page).join()).not.toContain("worker");
  await page.mouse.down();
  await page.mouse.up();
  await text(page, "status").toContain("The computer took");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await stones(page)).toBe(2);
  await page.click("#exit");
  await page.waitForURL("**/some/path/index.html");
  await page.goBack();
  await expect.poll(() => stones(page)).toBe(2);
  expect([await page.inputValue("#game"), await page.locator("#board button").count()]).toEqual([
    "connect4",
    42,
  ]);
});

test("a worker whose script cannot load is reported", async () => {
  const page = await visit("tictactoe.html");
  await page.route("**/*.worker-*.js", (route) =>
    route.fulfill({ contentType: "text/html", body: "<p>Sign in</p>" }),
  );
  await square(page, 4).click();
  await text(page, "error").toContain("did not load");
  await page.unrouteAll();
  await page.click("text=Try again");
  await text(page, "status").toContain("Your move");
});

test.each([
  [667, 375],
  [1366, 650],
  [375, 667],
  [320, 568],
])("at %i by %i each board is whole in the window, and stays where it is", async (width, height) => {
  const page = await visit("tictactoe.html", { viewport: { width, height }, hasTouch: true });
  for (const game of ["tictactoe", "connect4", "gomoku"]) {
    await page.selectOption("#game", game);
    await page.evaluate(() => scrollTo(0, 0));
    const box = await boxOf(page, "#board");
    await square(page, 0).tap();
    await text(page, "status").toContain("The computer took");
    expect([await isInWindow(page, "#board"), await boxOf(page, "#board")]).toEqual([true, box]);
  }
});

test("with forced colors the grid and the winning stones are seen", async () => {
  const page = await visit("tictactoe.html#game=connect4&size=7&moves=4455663", { forcedColors: "active" });
  const [border, paper, square, stone] = await page.evaluate(() => {
    const empty = getComputedStyle(document.querySelector("#board .empty")!);
    const winning = (part?: string) =>
      getComputedStyle(document.querySelector("#board .line")!, part).backgroundColor;
    return [empty.borderTopColor, empty.backgroundColor, winning(), winning("::before")];
  });
  expect([border === paper, square === stone, square === paper]).toEqual([false, false, false]);
});

test("gomoku has coordinates, an arrow stops at the edge, and Undo and Redo keep the focus", async () => {
  const page = await visit("tictactoe.html");
  await page.selectOption("#game", "gomoku");
  await text(page, "columns").toBe("abcdefghijklmno");
  await square(page, 14).press("ArrowRight");
  expect(await focused(page)).toBe("o1, empty");
  await page.keyboard.press("Enter");
  await text(page, "status").toContain("The computer took");
  for (const [id, count] of [
    ["undo", 0],
    ["redo", 2],
  ] as const) {
    await page.press(`#${id}`, "Enter");
    expect([
      await stones(page),
      await focused(page),
      await page.getAttribute(`#${id}`, "aria-disabled"),
    ]).toEqual([count, id, "true"]);
  }
});

test("a game is saved, opened and shared", async () => {
  const page = await visit("tictactoe.html#game=renju&size=16&moves=g8a1i8a3h7a5h9a7", PHONE);
  expect(await page.getAttribute("#board .forbidden", "aria-label")).toBe("h8, empty, forbidden");
  const saved = await downloaded(page, "#save");
  const other = await visit("tictactoe.html");
  await upload(other, "renju.json", saved);
  await expect.poll(() => stones(other)).toBe(8);
  await other.click("#share");
  await text(other, "note").toContain("link");
  expect(other.url()).toBe(page.url());
  await other.click("#undo");
  expect(other.url()).not.toContain("#");
});
