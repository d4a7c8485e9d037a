// The elements from the packed packages: by script tags from another origin in three browsers, and through two bundlers.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { chromium, type Page } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PACKAGES } from "../../../scripts/entries";
import { installInto, packInto, run, tarballOf } from "../../../scripts/release/smoke";
import { testFolder } from "../../../scripts/test/run-source";
import { ARROWS, handsOn, startChromium, startFirefox, startWebKit, type Driver } from "./drivers";
import { at, text } from "./visits";

const folder = testFolder();
const write = (name: string, content: string) => writeFileSync(join(folder, name), content);
const fileOf = (name: string, file = "element.js") => `node_modules/@games/${name}/dist/${file}`;

/** Serves the folder on loopback, to any origin. */
async function serve() {
  const server = createServer(({ url = "" }, response) => {
    const type =
      { js: "text/javascript", html: "text/html; charset=utf-8" }[url.split(".").at(-1)] ?? "text/plain";
    readFile(join(folder, url)).then(
      (body) =>
        response.writeHead(200, { "content-type": type, "access-control-allow-origin": "*" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

const site = await serve();
const library = await serve();

/** A rook moves along its row, and at the far end becomes one of two pieces. */
const SET_UP = `
  const board = document.querySelector("grid-board");
  board.grid = new Grid(3, 2);
  board.addEventListener("select", ({ detail }) => (board.dataset.picked = detail));
  const rooks = () => fromRules({
    initial: { places: [0, 0], turn: 0, plies: 0 },
    grid: ({ places }) => new Grid(3, 2, [0, 1, 2, 3, 4, 5].map((cell) => (places[+(cell > 2)] === cell % 3 ? 1 + (cell > 2) : 0))),
    turn: ({ turn }) => turn,
    moves: ({ places, turn }) => [0, 1, 2].filter((x) => x !== places[turn]).flatMap((x) =>
      (x === 2 ? ["queen", "<b>knight</b>"] : ["rook"]).map((piece) => ({ from: [places[turn], turn], to: [x, turn], piece }))),
    next: ({ places, turn, plies }, { to }) => ({ places: places.with(turn, to[0]), turn: 1 - turn, plies: plies + 1 }),
    outcome: ({ plies }) => (plies === 6 ? { winner: null } : null),
  });
  Object.assign(document.querySelector("grid-game"), { nameOf: ({ piece }) => piece, opponent: levelPlayer, session: new Session({ game: rooks }) });`;
const PAGE = readFileSync(new URL("elements/every.html", import.meta.url), "utf8");
const TAGS = PACKAGES.map((name) => `<script type="module" src="${library}${fileOf(name)}"></script>`).join(
  "",
);

beforeAll(() => {
  packInto(folder);
  installInto(folder, ...PACKAGES.map((name) => `./${tarballOf(name)}`), "webpack@5");
  const kit = `import { fromRules, Grid, levelPlayer, Session } from "${library}${fileOf("ai", "kit.js")}";`;
  write(
    "tags.html",
    PAGE.replace("<!-- scripts -->", `${TAGS}<script type="module">${kit}${SET_UP}</script>`),
  );
  write(
    "app.js",
    `${PACKAGES.map((name) => `import "@games/${name}/element";`).join("")}
    import { fromRules, levelPlayer, Session } from "@games/ai";
    import { Grid } from "@games/grid";${SET_UP}`,
  );
});

async function playEach(browser: Driver) {
  const { valueOf, text, click, press } = handsOn(() => browser);
  await click('grid-board >> [aria-label^="a1"]');
  await press(ARROWS[2], ARROWS[3], " ");
  await valueOf("grid-board", "dataset.picked").toBe("1,1");

  for (const cell of ["a1", "c1"]) await click(`grid-game >> grid-board >> [aria-label^="${cell}"]`);
  await text("grid-game >> [part~=move]:last-of-type").toBe("<b>knight</b>");
  await click("grid-game >> [part~=move]");
  await valueOf("grid-game", "session.moves.length").toBe("2");

  await click('mnk-game >> grid-board >> [aria-label^="column 1"]');
  await text("mnk-game >> [part=status]").toContain("The computer played column");

  await click("life-viewer >> canvas");
  await valueOf("life-viewer", "generation").toMatch(/\d\d/);
  await press(" ");
  await valueOf("life-viewer", "isRunning").toBe("false");
  await click("life-viewer >> [part~=reset]");
  await valueOf("life-viewer", "population").toBe("7");

  await click("falling-blocks >> [part~=start]");
  await valueOf("falling-blocks", "phase").toBe("playing");
  await press("c", " ", " ");
  await valueOf("falling-blocks", "game.stats.pieces").toBe("2");
  await click("#watched >> canvas");
  await valueOf("falling-blocks", "phase").toBe("paused");
  await valueOf("#watched", "game.stats.score").toMatch(/^[1-9]/);

  await click("brick-console >> [part~=start]");
  await valueOf("brick-console", "game?.ticks").toMatch(/^[1-9]/);
  await press("p");
  await text("brick-console >> [part=message]").toBe("Paused");
}

describe.each([
  ["Chromium", startChromium],
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("in %s", (_, start) => {
  const profile = testFolder();

  test("each element is played from one script tag of another origin, and axe-core finds nothing", async () => {
    const browser = await start(profile);
    onTestFinished(async () => void (await browser.close()));
    await browser.go(`${site}tags.html`);
    await playEach(browser);
    write(
      "axe.js",
      `${axe.source}; axe.run().then(({ violations }) => (document.body.dataset.found = JSON.stringify(violations)));`,
    );
    await browser.run(
      `document.head.append(Object.assign(document.createElement("script"), { src: "axe.js" }))`,
    );
    await handsOn(() => browser)
      .valueOf("body", "dataset.found")
      .toBe("[]");
  });
});

test.each(["Vite", "webpack"])("each element is played from a bundle of %s", async (bundler) => {
  if (bundler === "Vite") {
    const rollupOptions = { input: join(folder, "app.js"), output: { entryFileNames: "main.js" } };
    await build({
      root: folder,
      base: "./",
      configFile: false,
      logLevel: "error",
      build: { outDir: bundler, rollupOptions },
    });
  } else {
    const config = { mode: "production", entry: "./app.js", output: { path: join(folder, bundler) } };
    const check = "(error, stats) => { if (error || stats.hasErrors()) throw error ?? stats.toString(); }";
    run(folder, process.execPath, "--eval", `require("webpack")(${JSON.stringify(config)}, ${check})`);
  }
  write(
    `${bundler}/index.html`,
    PAGE.replace("<!-- scripts -->", '<script defer type="module" src="main.js"></script>'),
  );
  const browser = await startChromium();
  onTestFinished(async () => void (await browser.close()));
  await browser.go(`${site}${bundler}/index.html`);
  await playEach(browser);
});

test.each([
  ["ai", 30_000],
  ["blocks", 50_000],
  ["life", 120_000],
])("the element of %s is under %i bytes, compressed", (name, limit) => {
  expect(gzipSync(readFileSync(join(folder, fileOf(name)))).length).toBeLessThan(limit);
});

describe("on a page", () => {
  const launching = chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  afterAll(async () => (await launching).close());

  /** The test fails if the page throws. */
  async function pageWith(body: string) {
    const page = await (await launching).newPage();
    const thrown: Error[] = [];
    page.on("pageerror", (error) => thrown.push(error));
    onTestFinished(async () => {
      await page.close();
      expect(thrown).toEqual([]);
    });
    write("page.html", TAGS + body);
    await page.goto(`${site}page.html`);
    return page;
  }

  const read = (page: Page, expression: string) =>
    expect.poll(() => page.evaluate(`String(${expression})`), { timeout: 30_000 });

  test.each([
    ["<life-viewer>x = 1, y = 1&#10;o&lt;b&gt;!</life-viewer>", "ine 2, column"],
    ['<life-viewer src="none.rle"></life-viewer>', "Could not load none.rle: the server answered 404."],
    ["<life-viewer>x = 1, y = 1, rule = Mine&#10;o!</life-viewer>", 'The rule "Mine" is not known'],
    ['<mnk-game preset="<b>chess</b>"></mnk-game>', "<b>chess</b>"],
    ['<mnk-game opponent="god"></mnk-game>', "god"],
    ['<falling-blocks rules="mine"></falling-blocks>', "mine"],
    ['<falling-blocks src="package.json"></falling-blocks>', "replay"],
    ['<brick-console cartridge="pong"></brick-console>', "pong"],
    ['<grid-board id="e"></grid-board><script>e.grid = { width: 2, height: 2, cells: [1] }</script>', "Grid"],
    ['<grid-game id="e"></grid-game><script>e.session = {}</script>', "a Session"],
  ])("%s shows a clear error inside itself", async (body, words) => {
    await text(await pageWith(body), "error").toContain(words);
  });

  test("elements that are given nothing show no error", async () => {
    const names = ["grid-board", "grid-game", "mnk-game", "life-viewer", "falling-blocks", "brick-console"];
    const page = await pageWith(names.map((name) => `<${name}></${name}>`).join(""));
    await text(page, "facts").toContain("16 px a cell");
    await text(page, "error").toBe("");
  });

  test("an element whose attribute is mended works", async () => {
    const page = await pageWith(
      '<mnk-game id="m" preset="no"></mnk-game><falling-blocks id="f" rules="no" autoplay></falling-blocks>',
    );
    await page.evaluate('m.setAttribute("preset", "gomoku"); f.setAttribute("rules", "classic")');
    await read(page, "[m.session.game.rules.k, f.phase]").toBe("5,playing");
    await text(page, "error").toBe("");
  });

  test("of fifty viewers, those off screen rest, and they share a few workers", async () => {
    const page = await pageWith("<life-viewer autoplay>bo$2bo$3o!</life-viewer>".repeat(50));
    await page.evaluate('void (viewers = document.querySelectorAll("life-viewer"))');
    await read(page, "[viewers[0].generation > 20, viewers[49].generation, viewers[49].population]").toBe(
      "true,0,5",
    );
    expect(page.workers().length).toBeLessThanOrEqual(4);
    await page.evaluate("viewers[49].scrollIntoView()");
    await read(page, "viewers[49].generation > 20").toBe("true");
  });

  test("a removed element ends its workers and leaves no listener, and one that is moved goes on", async () => {
    const page = await pageWith('<main id="m"></main>');
    const devTools = await page.context().newCDPSession(page);
    const listeners = async () => {
      const expression =
        "[window, document].flatMap((target) => Object.values(getEventListeners(target)).flat()).length";
      return (await devTools.send("Runtime.evaluate", { expression, includeCommandLineAPI: true })).result
        .value as number;
    };
    const before = await listeners();
    await page.evaluate(
      `m.innerHTML = '<life-viewer id="v" editable>3o!</life-viewer><mnk-game preset="gomoku" opponent="expert" side="1" values></mnk-game><brick-console autoplay></brick-console>'`,
    );
    await page.evaluate("v.step(3)");
    await expect.poll(() => page.workers().length).toBe(2);
    await page.evaluate("m.append(v); v.step(1)");
    await read(page, "v.generation").toBe("4");
    await page.evaluate("kept = v; m.replaceChildren()");
    await expect.poll(() => page.workers().length, { timeout: 10_000 }).toBe(0);
    expect(await listeners()).toBe(before);
    await page.evaluate("m.append(kept)");
    await read(page, "v.generation").toBe("4");
  });

  test("keys reach only the element that has the focus, and are released when that leaves", async () => {
    const page = await pageWith('<falling-blocks id="f" autoplay></falling-blocks><input>');
    await read(page, "f.phase").toBe("playing");
    await page.keyboard.press("Space");
    await page.click(at("screen"));
    await page.keyboard.down("ArrowDown");
    await page.focus("body > input");
    const inputs = await page.evaluate<string>("f.game.toReplay().inputs");
    expect(inputs.replace(/\d+ ?/g, "").trim()).toBe("+softDrop -softDrop");
  });
});
