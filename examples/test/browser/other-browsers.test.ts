// Each page is played once in Firefox and in WebKit, with real clicks and keys.
import { afterAll, beforeAll, describe, test } from "vitest";
import { testFolder } from "../../../scripts/test/run-source";
import { serveArcade } from "./arcade";
import { ARROWS, handsOn, startFirefox, startWebKit, type Driver } from "./drivers";

const { base, close } = await serveArcade(testFolder());
afterAll(close);

describe.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("in %s", (_, start) => {
  const folder = testFolder();
  let browser: Driver;
  beforeAll(async () => {
    browser = await start(folder);
  });
  afterAll(() => browser?.close());
  const { text, press, choose, click } = handsOn(() => browser);

  test("the computer answers in renju and in Reversi", async () => {
    await browser.go(`${base}tictactoe.html`);
    await choose("#game", "renju");
    await click('mnk-game >> grid-board >> [aria-label^="h8"]');
    await text("mnk-game >> [part=status]").toContain("The computer played");
    await browser.go(`${base}reversi.html`);
    await click('grid-game >> grid-board >> [aria-label^="d3"]');
    await text("grid-game >> [part=status]").toContain("The computer played");
  });

  test("Life is identified, stepped, drawn and kept", async () => {
    const part = (name: string) => `life-viewer >> [part~=${name}]`;
    await browser.go(`${base}life.html`);
    await text(part("population")).toBe("36");
    await click(part("identify"));
    await text(part("note")).toContain("Gun of period 30");
    await choose(part("step-size"), String(2 ** 40));
    await click(part("step"));
    await text(part("population")).toBe("183,251,938,004");
    await click(part("clear"));
    await text(part("population")).toBe("0");
    await click(part("canvas"));
    await text(part("population")).toBe("1");
    await browser.go(`${base}life.html?again`);
    await text(part("population")).toBe("1");
  });

  test("a match against the bot is lost, and its replay opens", async () => {
    const part = (name: string) => `brick-console >> [part~=${name}]`;
    await browser.go(`${base}brick.html`);
    await choose("#game", "versus");
    await text(part("panel")).toContain("Chain");
    await click(part("start"));
    await text(part("panel")).toContain("0:01");
    await press(...new Array<string>(20).fill(" "));
    await text(part("message")).toBe("Bot 1 wins");
    await click(part("watch"));
    await text(part("toggle")).toBe("Play");
  });

  test("2048 scores", async () => {
    await browser.go(`${base}2048.html`);
    await text("#tiles").toMatch(/[24]/);
    await press(...ARROWS, ...ARROWS, ...ARROWS);
    await text("#score").not.toBe("0");
  });
});
