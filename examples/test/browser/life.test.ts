import { catalog } from "@games/life";
import type { BrowserContextOptions } from "playwright-core";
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

async function visitGun(options?: BrowserContextOptions) {
  const page = await visit("life.html", options);
  await text(page, "population").toBe("36");
  return page;
}

test("an opened RLE reaches its known population by a double click, and a bad file keeps it", async () => {
  const page = await visitGun();
  await upload(page, "acorn.rle", catalog.acorn.replace("Acorn", "<img src=x onerror=alert(1)>"));
  await text(page, "name").toBe("<img src=x onerror=alert(1)>");
  await page.selectOption("#exponent", "by 4,096");
  await page.dblclick("#step");
  await text(page, "generation").toBe("8,192");
  await text(page, "population").toBe("633");
  await upload(page, "bad.rle", "x = 1, y = 1\no?!");
  await text(page, "error").toContain("ine 2, column 2");
  expect(await downloaded(page, "#save-rle")).toContain("Gen=8192");
  expect(await downloaded(page, "#save-mc")).toContain("#G 8192");
  await page.click("#reset");
  await text(page, "population").toBe("7");
});

test("a pattern that is dropped with its rule file has that rule's colors and states", async () => {
  const page = await visitGun();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    const rule =
      "@RULE Still\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n@COLORS\n0 1 2 3\n2 9 8 7\n";
    dataTransfer.items.add(new File(["x = 2, y = 1, rule = Still\nAB!"], "pair.rle"));
    dataTransfer.items.add(new File([rule], "Still.rule"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await text(page, "population").toBe("2");
  const corner = `[...document.querySelector("#world").getContext("2d").getImageData(9, 9, 1, 1).data].join()`;
  await expect.poll(() => page.evaluate(corner)).toBe("1,2,3,255");
  await page.selectOption("#pen", "State 2");
  await page.click("#world", { position: { x: 9, y: 9 } });
  await expect.poll(() => page.evaluate(corner)).toBe("9,8,7,255");
});

test("a pattern is drawn, identified, kept, linked, copied and pasted", async () => {
  const page = await visitGun({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.click("#clear");
  for (const x of [104, 120, 136]) await page.click("#world", { position: { x, y: 100 } });
  await page.click("#identify");
  await text(page, "note").toBe("Blinker: oscillator of period 2.\nxp2_7");
  await page.reload();
  await text(page, "population").toBe("3");
  await page.click("#link");
  await text(page, "note").toBe("The link is copied.");
  expect(page.url()).toContain("#size=");

  await page.check("#tool-select");
  const { x, y, width, height } = await boxOf(page, "#world");
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + width - 20, y + height - 20);
  await page.mouse.up();
  await page.keyboard.press("Control+c");
  await text(page, "note").toBe("Copied.");
  await page.keyboard.press("Control+v");
  await page.waitForSelector("#place");
  for (const key of ["Shift+ArrowDown", "Enter"]) await page.keyboard.press(key);
  await text(page, "population").toBe("6");
  expect(page.url()).not.toContain("#");
  await page.keyboard.press("Control+z");
  await text(page, "population").toBe("3");
});

test("on a phone a finger draws, a pinch only zooms, and an error and the help fit", async () => {
  const page = await visitGun(PHONE);
  await page.tap("#clear");
  await text(page, "population").toBe("0");
  await page.locator("#world").scrollIntoViewIfNeeded();
  const scale = await page.textContent("#scale");
  await (
    await touch(
      page,
      "#world",
      [[-20, 0]],
      [
        [-20, 0],
        [20, 0],
      ],
      [
        [-40, 0],
        [40, 0],
      ],
    )
  )();
  await text(page, "scale").not.toBe(scale);
  expect([await page.textContent("#population"), await page.evaluate(() => visualViewport!.scale)]).toEqual([
    "0",
    1,
  ]);
  await (
    await touch(page, "#world", [[-60, 0]], [[0, 0]], [[60, 0]])
  )();
  await text(page, "population").not.toBe("0");

  await page.fill("#rule", "B9");
  await page.press("#rule", "Enter");
  await text(page, "error").toContain("B9");
  await expect.poll(() => page.inputValue("#rule")).toBe("B3/S23");
  await page.evaluate(() => scrollTo(0, 0));
  expect([
    await isInWindow(page, "#error"),
    await page.isVisible("text=right button"),
    await page.isVisible("text=Two fingers"),
  ]).toEqual([true, false, true]);
});

test("a bounded grid has an edge, and a long step on it can be canceled", async () => {
  const page = await visitGun();
  await page.fill("#rule", "B2/S:T100,100");
  await page.press("#rule", "Enter");
  await page.click("#soup");
  await text(page, "name").toBe("Soup");
  const edges = await boxOf(page, "#edges");
  expect([Math.round(edges.width / 10), await isInWindow(page, "#edges")]).toEqual([40, true]);
  await page.selectOption("#exponent", "by 2^60");
  await page.click("#step");
  await text(page, "generation").not.toBe("0");
  await page.click("#cancel");
  await page.waitForSelector("#busy", { state: "hidden" });
});

test("a census lists its finds", async () => {
  const page = await visitGun();
  await page.click("#census");
  await text(page, "finds").toContain("beehive");
  await page.click("#census");
  await page.click("#finds >> text=blinker");
  await text(page, "name").toMatch(/^Soup k_/);
  expect(await seriousFindings(page)).toEqual([]);
});
