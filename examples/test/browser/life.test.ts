import { catalog, Life, soup } from "@games/life";
import type { BrowserContextOptions } from "playwright-core";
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
  touch,
  upload,
} from "./visits";

const { visit } = await startVisits();

async function visitGun(options?: BrowserContextOptions) {
  const page = await visit("life.html", options);
  await text(page, "population").toBe("36");
  return page;
}

test("an opened RLE reaches its known population by a double click, and a bad file keeps it", async () => {
  const page = await visitGun();
  await upload(page, "acorn.rle", catalog.acorn.replace("Acorn", "<img src=x onerror=alert(1)>"));
  await text(page, "name").toBe("<img src=x onerror=alert(1)>");
  await page.selectOption(at("step-size"), "by 4,096");
  await page.dblclick(at("step"));
  await text(page, "generation").toBe("8,192");
  await text(page, "population").toBe("633");
  await upload(page, "bad.rle", "x = 1, y = 1\no?!");
  await text(page, "error").toContain("ine 2, column 2");
  expect(await downloaded(page, "save-rle")).toContain("Gen=8192");
  expect(await downloaded(page, "save-mc")).toContain("#G 8192");
  await page.click(at("back"));
  await text(page, "generation").toBe("4,096");
  await page.click(at("reset"));
  await text(page, "population").toBe("7");
});

test("a pattern that is dropped with its rule file has that rule's colors and states", async () => {
  const page = await visitGun();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const rule =
      "@RULE Still\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n@COLORS\n0 1 2 3\n2 9 8 7\n";
    dataTransfer.items.add(new File(["x = 2, y = 1, rule = Still\nAB!"], "pair.rle"));
    dataTransfer.items.add(new File([rule], "Still (1).rule"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await text(page, "population").toBe("2");
  const { width, height } = await boxOf(page, "canvas");
  const position = { x: Math.round(width / 2) + 40, y: Math.round(height / 2) + 32 };
  const color = () =>
    page
      .locator("canvas")
      .evaluate(
        (canvas: HTMLCanvasElement, { x, y }) =>
          canvas.getContext("2d")!.getImageData(x, y, 1, 1).data.join(),
        position,
      );
  await expect.poll(color).toBe("1,2,3,255");
  await page.selectOption(at("pen"), "State 2");
  await page.click("canvas", { position });
  await expect.poll(color).toBe("9,8,7,255");
});

test("a pattern is drawn, identified, kept, linked, copied and pasted", async () => {
  const page = await visitGun({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.click(at("clear"));
  for (const x of [104, 120, 136]) await page.click("canvas", { position: { x, y: 100 } });
  await page.click(at("identify"));
  await text(page, "note").toBe("Blinker: oscillator of period 2. xp2_7");
  await page.reload();
  await text(page, "population").toBe("3");
  await page.click(at("link"));
  await text(page, "note").toBe("The link is copied.");
  expect(page.url()).toContain("#size=");

  await page.getByLabel("Select").check();
  const { x, y, width, height } = await boxOf(page, "canvas");
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width - 20, y + height - 20);
  await page.mouse.up();
  await page.keyboard.press("Control+c");
  await text(page, "note").toBe("Copied.");
  await page.keyboard.press("Control+v");
  await page.waitForSelector(at("place"));
  for (const key of ["Shift+ArrowDown", "Enter"]) await page.keyboard.press(key);
  await text(page, "population").toBe("6");
  expect(page.url()).not.toContain("#");
  await page.click("#name");
  await page.keyboard.press("Control+z");
  await text(page, "population").toBe("3");
});

test("a link in another tab leaves this tab its pattern", async () => {
  const page = await visitGun();
  await page.selectOption("#catalog", "Acorn");
  await text(page, "population").toBe("7");
  await text(await tabBeside(page, `life.html#rle=${encodeURIComponent(catalog.glider)}`), "population").toBe(
    "5",
  );
  await page.reload();
  await text(page, "population").toBe("7");
});

test("the page asks before it is left with a pattern that it cannot keep, until that is saved", async () => {
  const page = await visitGun();
  const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await asks()).toBe(false);
  await upload(page, "large.rle", Life.from(soup({ width: 1400 })).toRle());
  await page.waitForSelector(at("unkept"));
  expect(await asks()).toBe(true);
  await downloaded(page, "save-mc");
  expect(await asks()).toBe(false);
});

test("on a phone a finger draws, a pinch only zooms, and the counts, an error and the help fit", async () => {
  const page = await visitGun(PHONE);
  expect(await isInWindow(page, at("facts"))).toBe(true);
  await page.tap(at("clear"));
  await text(page, "population").toBe("0");
  await page.locator("canvas").scrollIntoViewIfNeeded();
  const scale = await page.textContent(at("scale"));
  const fingers = (spread: number): [number, number][] => [
    [-spread, 0],
    [spread, 0],
  ];
  await (
    await touch(page, "canvas", [[-20, 0]], fingers(20), fingers(40))
  )();
  await text(page, "scale").not.toBe(scale);
  expect([
    await page.textContent(at("population")),
    await page.evaluate(() => visualViewport!.scale),
  ]).toEqual(["0", 1]);
  await (
    await touch(page, "canvas", [[-60, 0]], [[0, 0]], [[60, 0]])
  )();
  await text(page, "population").not.toBe("0");

  await page.fill(at("rule"), "B9");
  await page.press(at("rule"), "Enter");
  await text(page, "error").toContain("B9");
  await expect.poll(() => page.inputValue(at("rule"))).toBe("B3/S23");
  await page.evaluate(() => scrollTo(0, 0));
  expect([
    await isInWindow(page, "[part=error]"),
    await page.isVisible("text=right button"),
    await page.isVisible("text=Two fingers"),
  ]).toEqual([true, false, true]);
});

test("the field for the step shows all of its text, and a long step can be canceled", async () => {
  const page = await visitGun();
  await page.fill(at("rule"), "B2/S:T100,100");
  await page.press(at("rule"), "Enter");
  await page.click(at("soup"));
  await text(page, "name").toBe("Soup");
  await page.selectOption(at("step-size"), "by 2^160");
  const room = await page.locator(at("step-size")).evaluate((field: HTMLElement) => {
    const { clientWidth } = field;
    field.style.width = "max-content";
    return clientWidth - field.clientWidth;
  });
  expect(room).toBeGreaterThanOrEqual(0);
  await page.click(at("step"));
  await text(page, "generation").not.toBe("0");
  await page.click(at("cancel"));
  await page.waitForSelector(at("busy"), { state: "hidden" });
});

test("a census lists its finds, and on a phone the soup of one comes into view", async () => {
  const page = await visitGun(PHONE);
  await page.click("#census");
  await text(page, "finds").toContain("beehive");
  await page.click("#census");
  await page.click("#finds >> text=blinker");
  await text(page, "name").toMatch(/^Soup k_/);
  expect([await isInWindow(page, "canvas"), await seriousFindings(page)]).toEqual([true, []]);
});
