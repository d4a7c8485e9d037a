// Each page is played once in Firefox and in WebKit, with real clicks and keys.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { testFolder } from "../../../scripts/test/run-source";
import { serveArcade } from "./arcade";
import { startFirefox, startWebKit, type Driver } from "./drivers";

const { base, close } = await serveArcade(testFolder());
afterAll(close);

const ARROWS = ["\ue012", "\ue013", "\ue014", "\ue015"];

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

  const element = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
  const text = (selector: string) =>
    expect.poll(() => browser.run(`return ${element(selector)}.textContent`), { timeout: 30_000 });
  const press = (...keys: string[]) =>
    browser.perform({
      type: "key",
      id: "keys",
      actions: keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
    });

  async function choose(selector: string, value: string) {
    // A page may fill its lists after it has loaded.
    await text(`${selector} option[value="${value}"]`).toBeTruthy();
    await browser.run(
      `Object.assign(${element(selector)}, { value: "${value}" }).dispatchEvent(new Event("change"))`,
    );
  }

  async function click(selector: string) {
    const [x, y] = await browser.run<number[]>(`
      ${element(selector)}.scrollIntoView({ block: "center" });
      const { x, y, width, height } = ${element(selector)}.getBoundingClientRect();
      return [x + width / 2, y + height / 2].map(Math.round);`);
    const actions = [
      { type: "pointerMove", x, y },
      ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
    ];
    await browser.perform({ type: "pointer", id: "mouse", actions });
  }

  test("the computer answers in each m,n,k game", async () => {
    await browser.go(`${base}tictactoe.html`);
    for (const [game, square] of [
      ["tictactoe", 5],
      ["connect4", 4],
      ["renju", 113],
    ] as const) {
      await choose("#game", game);
      await choose("#opponent", "expert");
      await click(`#board button:nth-child(${square})`);
      await text("#status").toContain("The computer took");
    }
  });

  test("Life is identified, stepped, drawn and kept", async () => {
    await browser.go(`${base}life.html`);
    await text("#population").toBe("36");
    await click("#identify");
    await text("#note").toContain("Gun of period 30");
    await choose("#exponent", "40");
    await click("#step");
    await text("#population").toBe("183,251,938,004");
    await click("#clear");
    await text("#population").toBe("0");
    await click("#world");
    await text("#population").toBe("1");
    await browser.go(`${base}life.html?again`);
    await text("#population").toBe("1");
  });

  test("a match against the bot is lost, and its replay opens", async () => {
    await browser.go(`${base}brick.html`);
    await choose("#game", "versus");
    await text("#panel").toContain("Chain");
    await click("#start");
    await text("#panel").toContain("0:01");
    await press(...new Array<string>(20).fill(" "));
    await text("#message").toBe("Bot 1 wins");
    await click("#watch");
    await text("#panel").toContain("Player 2");
  });

  test("2048 scores", async () => {
    await browser.go(`${base}2048.html`);
    await text("#tiles").toMatch(/[24]/);
    await press(...ARROWS, ...ARROWS, ...ARROWS);
    await text("#score").not.toBe("0");
  });
});
