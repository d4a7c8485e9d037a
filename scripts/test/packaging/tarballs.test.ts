// The packed packages, installed by npm outside the repository. They must be built first.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { build, preview, type Rolldown } from "vite";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PACKAGES } from "../../entries";
import { installInto, packInto, publicEntries, run, tarballOf, tryInstallation } from "../../release/smoke";
import {
  anchorsOf,
  BLOCKS,
  commandsIn,
  compileExamples,
  isProgram,
  PAGES,
  runExample,
  writeExamples,
} from "../manual";
import { NEWEST_NODE, nodeOf, OLDEST_NODE } from "../nodes";
import { testFolder } from "../run-source";

const folder = testFolder();
const tool = (name: string, ...args: string[]) => run(folder, resolve("node_modules/.bin", name), ...args);
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

async function bundle(code: string) {
  write("page.js", code);
  const options = { write: false, rollupOptions: { input: join(folder, "page.js") } };
  const { output } = (await build({
    root: folder,
    configFile: false,
    logLevel: "error",
    build: options,
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

beforeAll(() => {
  packInto(folder);
  const forRecipes = ["react@19", "react-dom@19", "@types/react@19", "@types/react-dom@19"];
  forRecipes.push(...["core", "ws-transport", "sdk"].map((name) => `@colyseus/${name}@0.18`));
  installInto(folder, ...PACKAGES.map((name) => `./${tarballOf(name)}`), ...forRecipes);
});

test.each(PACKAGES)(
  "@games/%s ships its build alone, and is clean for publint and arethetypeswrong",
  (name) => {
    const shipped = readdirSync(join(folder, "node_modules/@games", name));
    expect(shipped.sort()).toEqual(["CHANGELOG.md", "LICENSE", "README.md", "dist", "package.json"]);
    expect(tool("publint", "run", "--strict", "--level", "warning", tarballOf(name))).toContain("All good");
    expect(tool("attw", tarballOf(name), "--format", "ascii")).toContain("No problems found");
  },
);

test("all three games run by import and by require, and so do the commands", () => {
  expect(() => tryInstallation(folder, "@games")).not.toThrow();
});

test("on the newest Node, all three games and the commands run", () => {
  expect(() => tryInstallation(folder, "@games", nodeOf(NEWEST_NODE))).not.toThrow();
});

describe("on the oldest Node that the packages support", () => {
  const oldNode = () => nodeOf(OLDEST_NODE);

  test("all three games and the commands run", () => {
    expect(() => tryInstallation(folder, "@games", oldNode())).not.toThrow();
  });

  test("a clone asks for a newer one in one line, and installs nothing", () => {
    const clone = join(folder, "clone");
    run(".", "git", "clone", "--quiet", ".", clone);
    const pnpm = run(folder, "npx", "-y", "--package", "pnpm@10", "--call", "command -v pnpm").trim();
    const { status, stderr } = spawnSync(oldNode(), [pnpm, "test"], { cwd: clone, encoding: "utf8" });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: a clone needs Node 20\.19.*\n$/)]);
    expect(existsSync(join(clone, "node_modules"))).toBe(false);
    rmSync(clone, { recursive: true });
  });
});

/** Runs a module in a page of Chromium, and returns the title that it sets. */
async function titleSetBy(code: string, headers: Record<string, string> = {}) {
  const script = await bundle(code);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.route("**/page.js", (route) => route.fulfill({ contentType: "text/javascript", body: script }));
  const body = `<script type="module" src="page.js"></script>`;
  await page.route("**/index.html", (route) => route.fulfill({ contentType: "text/html", headers, body }));
  await page.goto("http://localhost/index.html");
  return page.title();
}

test("under a policy that forbids WebAssembly, each package names what to allow", async () => {
  const title = await titleSetBy(
    `import { Grid } from "@games/grid";
    import { Life } from "@games/life";
    import { placements } from "@games/blocks";
    import { TicTacToe } from "@games/tictactoe";
    import { analyze } from "@games/tictactoe/bots";
    const calls = [() => Life.from("3o!").step(), () => placements(new Grid(10, 20), "T"), () => analyze(new TicTacToe())];
    document.title = calls.map((call) => {
      try { call(); } catch ({ code, message }) { return code + " " + message.includes("'wasm-unsafe-eval'"); }
    }).join();`,
    { "content-security-policy": "script-src 'self'" },
  );
  expect(title).toBe("unsupported true,unsupported true,unsupported true");
});

test("a camera and a canvas name the cell that is drawn at every pixel", async () => {
  const title = await titleSetBy(
    `import { Grid } from "@games/grid";
    import { GridCanvas } from "@games/grid/canvas";
    import { Camera } from "@games/life";
    const element = document.body.appendChild(document.createElement("canvas"));
    element.style = "position: fixed; left: 0; top: 0; width: 400px; height: 300px";
    const canvas = new GridCanvas(element);
    const camera = new Camera(400, 300);
    camera.zoom = 5;
    const { x, y, width, height } = camera.area;
    const grid = new Grid(Number(width), Number(height));
    grid.cells.set(Array.from(grid.cells.keys()));
    canvas.draw(grid, { palette: Array.from(grid.cells, (value) => "rgb(" + value + " 0 0)") });
    const { data } = element.getContext("2d").getImageData(0, 0, 400, 300);
    let agreeing = 0;
    for (let top = 0; top < 300; top++) {
      for (let left = 0; left < 400; left++) {
        const [cellX, cellY] = camera.cellAt(left, top);
        const named = [grid.get(Number(cellX - x), Number(cellY - y)), grid.get(...canvas.cellAt({ clientX: left, clientY: top }))];
        if (named.every((value) => value === data[4 * (400 * top + left)])) agreeing++;
      }
    }
    document.title = agreeing;`,
  );
  expect(title).toBe("120000");
});

test("a canvas names the hexagon that is drawn at every pixel", async () => {
  const title = await titleSetBy(
    `import { Grid } from "@games/grid";
    import { GridCanvas } from "@games/grid/canvas";
    const element = document.body.appendChild(document.createElement("canvas"));
    element.style = "position: fixed; left: 0; top: 0; width: 300px; height: 200px";
    const canvas = new GridCanvas(element);
    const grid = new Grid(5, 4, Array.from({ length: 20 }, (_, cell) => cell));
    const palette = Array.from(grid.cells, (value) => "rgb(" + 10 * value + " 0 0)");
    canvas.draw(JSON.parse(JSON.stringify(grid)), { adjacency: "hex", palette, gap: 0.1 });
    const { data } = element.getContext("2d").getImageData(0, 0, 300, 200);
    const named = new Set();
    for (let pixel = 0; pixel < 300 * 200; pixel++) {
      if (data[4 * pixel + 3] < 255) continue;
      const cell = canvas.cellAt({ clientX: pixel % 300, clientY: Math.floor(pixel / 300) });
      named.add(cell && 10 * grid.get(...cell) === data[4 * pixel] ? String(cell) : "wrong");
    }
    document.title = [named.size, named.has("wrong"), canvas.cellAt({ clientX: 5, clientY: 195 })].map(String);`,
  );
  expect(title).toBe("20,false,null");
});

test("a page with only Grid has no search of maps", async () => {
  const code = await bundle(`import { Grid } from "@games/grid"; window.grid = new Grid(3, 3);`);
  expect(code).not.toMatch(/Float64Array|SQRT2|Int32Array/);
});

test("a Grid and a GameError from CommonJS work with the ES modules", () => {
  write(
    "copies.mjs",
    `import { createRequire } from "node:module";
    import { GameError, Grid } from "@games/grid";
    import { Life } from "@games/life";
    import { placements } from "@games/blocks";
    const other = createRequire(import.meta.url)("@games/grid");
    const grid = other.Grid.fromRows(["###."]);
    console.log(other.Grid === Grid, grid instanceof Grid, new other.GameError("io", "") instanceof GameError);
    console.log(Life.from(grid).population, placements(grid, "O").length);`,
  );
  expect(run(folder, process.execPath, "copies.mjs")).toBe("false true true\n3n 3\n");
});

test.runIf(process.platform === "linux")("the Gomocup brain stays within 64 MB", async () => {
  const brain = spawn(join(folder, "node_modules/.bin/tictactoe"), ["gomocup"]);
  const replies = createInterface({ input: brain.stdout })[Symbol.asyncIterator]();
  const ask = async (lines: string) => {
    brain.stdin.write(`${lines}\n`);
    for (;;) {
      const reply = String((await replies.next()).value);
      if (!reply.startsWith("MESSAGE")) return reply;
    }
  };
  await ask("INFO max_memory 64000000\nINFO timeout_turn 200\nINFO rule 1\nSTART 20");
  for (let move = 0; move < 30; move++)
    expect(await ask(`BOARD\n9,9,2\n10,10,1\n${move % 20},12,2\nDONE`)).toMatch(/^\d+,\d+$/);
  const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${brain.pid}/status`, "utf8"))![1];
  brain.stdin.end("END\n");
  expect(1024 * Number(peakKb)).toBeLessThan(64_000_000);
});

test("a page with only TicTacToe is under 5 kB gzipped, with no WebAssembly", async () => {
  const code = await bundle(`import { TicTacToe } from "@games/tictactoe"; window.game = new TicTacToe();`);
  expect(gzipSync(code).length).toBeLessThan(5000);
  expect(code).not.toContain("WebAssembly");
});

test("the opening book is only in a page that has the solver", async () => {
  const sizeWith = async (name: string) =>
    (await bundle(`import { ${name} } from "@games/tictactoe/bots"; window.bot = ${name};`)).length;
  expect(await sizeWith("analyze")).toBeGreaterThan(200_000);
  expect(await sizeWith("gomokuPlayer")).toBeLessThan(80_000);
  expect(await sizeWith("blockingPlayer")).toBeLessThan(15_000);
});

test("every entry that is not for Node builds with Vite", async () => {
  const names = publicEntries("@games").filter((name) => !/\/(node|terminal)$/.test(name));
  const code = await bundle(
    names
      .map((name, index) => `import * as e${index} from "${name}"; window.e${index} = e${index};`)
      .join("\n"),
  );
  expect(code).toContain("WebAssembly");
  expect(code).not.toContain("vite-browser-external");
});

describe("the manual", () => {
  beforeAll(() => {
    writeExamples(folder, BLOCKS);
    for (const ending of ["mts", "cts"])
      write(
        `entries.${ending}`,
        publicEntries("@games")
          .map((name, index) => `export * as e${index} from "${name}";`)
          .join("\n"),
      );
  });

  test.each([
    ["esnext", "bundler"],
    ["nodenext", "nodenext"],
  ])("type-checks, with every entry, as %s and %s", (module, moduleResolution) => {
    expect(compileExamples(folder, module, moduleResolution)).toBe("");
  });

  test.each(BLOCKS.filter(isProgram))("$name prints what its comments say", (block) => {
    const { output, promised, printed } = runExample(folder, block);
    expect(printed, output).toEqual(promised);
  });

  test("the tutorial's game is played to its end in the terminal", () => {
    // Sooner or later each of these is legal. The others are asked for again.
    const steps = [2, 3, 4, 5, 1].flatMap((row) =>
      [..."abcdef"].flatMap((from) => [..."abcdef"].map((to) => from + row + to + (row + 1))),
    );
    const input = `${steps.join("\n")}\n`.repeat(20);
    const { stdout } = spawnSync(process.execPath, ["play.js"], { cwd: folder, input, encoding: "utf8" });
    expect(stdout).toMatch(/^6 b b b b b b\n[^]*try one of[^]*The computer wins\.\n$/);
  });

  test("the tutorial's page has at most 30 lines beyond the rules", () => {
    const page = BLOCKS.filter(({ tag }) => tag === "index.html" || tag === "page.ts");
    expect(page.flatMap(({ code }) => code.trim().split("\n")).length).toBeLessThanOrEqual(30);
  });

  test("the pages of the manual work", async () => {
    const pages = BLOCKS.filter(({ language }) => language === "html").map(({ tag }) => join(folder, tag));
    const site = { root: folder, configFile: false, logLevel: "error" } as const;
    run(folder, process.execPath, "train.js");
    await build({ ...site, build: { rollupOptions: { input: pages } } });
    const server = await preview({ ...site, preview: { host: "127.0.0.1", port: 0 } });
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
    onTestFinished(async () => void (await Promise.all([browser.close(), server.close()])));
    const page = await browser.newPage();
    const visit = (name: string) => page.goto(server.resolvedUrls!.local[0] + name);
    const soon = { timeout: 30_000 };

    const status = () => page.textContent("[part=status]");
    await visit("index.html");
    for (const name of ["c2", "c3"]) await page.getByRole("gridcell", { name }).press("Enter");
    await expect.poll(status, soon).toMatch(/^The computer played [a-f]5 to [a-f]4/);
    await page.reload();
    await page.click("[part~=undo]");
    expect(await status()).toBe("Your move, as Orange.");

    await visit("learned.html");
    for (const cell of [26, 20]) await page.getByRole("gridcell").nth(cell).press("Enter");
    await expect.poll(status, soon).toContain("The computer played");

    await visit("lights-out.html");
    for (let hints = 0; hints < 9 && (await status()) !== "Solved!"; hints++) {
      await page.click("button[part~=hint]");
      await page.locator("[part~=cell][part~=hint]").click();
    }
    expect([await status(), await page.locator("[part=score]").count()]).toEqual(["Solved!", 0]);

    await visit("blog.html");
    await expect
      .poll(() => page.locator("[part=population]").allTextContents(), soon)
      .toEqual(["5", "12", "72"]);

    const gameServer = spawn(nodeOf(NEWEST_NODE), ["server.js"], { cwd: folder });
    onTestFinished(() => void gameServer.kill());
    await expect.poll(() => fetch("http://127.0.0.1:2567").then(Boolean), soon).toBe(true);
    await visit("online.html");
    await expect.poll(status, soon).toBe("Your move, as Orange.");
    const other = await browser.newPage();
    await other.goto(page.url());
    await expect.poll(() => other.textContent("[part=status]"), soon).toBe("Orange is thinking…");
    for (const cell of [26, 20]) await page.getByRole("gridcell").nth(cell).press("Enter");
    await expect
      .poll(() => other.textContent("[part=status]"), soon)
      .toBe("Orange played c5 to c4. Your move, as Blue.");
    await other.close();
    await page.getByText("The other player has left.").waitFor();

    await visit("react.html");
    await page.getByRole("gridcell").first().click();
    await expect.poll(() => page.textContent("h1"), soon).toBe("2 moves");

    for (const name of ["pets.html", "corners.html", "games.html"]) {
      await visit(name);
      await page.getByRole("gridcell").nth(1).click();
      await expect.poll(status, soon).toContain("The computer played");
    }

    await visit("lights.html");
    await page.getByRole("gridcell", { name: "a1, off" }).click();
    await page.getByRole("gridcell", { name: "a1, on" }).waitFor();

    await visit("pattern.html");
    await expect.poll(() => page.textContent("[part=generation]"), soon).toMatch(/\d\d/);

    await visit("viewer.html");
    await expect.poll(() => page.title(), soon).toBe("633 cells");

    await visit("life.html");
    await expect.poll(() => page.title(), soon).toMatch(/^Generation \d\d/);
  });

  test.each(BLOCKS.filter(({ tag }) => tag === "page"))("$name paints its canvas", async ({ name }) => {
    const code = await bundle(`import "./${name}.mjs";`);
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: code, type: "module" });
      const alpha = `document.querySelector("canvas")?.getContext("2d").getImageData(5, 5, 1, 1).data[3]`;
      await expect.poll(() => page.evaluate(alpha), { timeout: 10_000 }).toBe(255);
    } finally {
      await browser.close();
    }
  });

  test("its commands run, apart from those that need a person", () => {
    const commands = commandsIn(BLOCKS).batch;
    expect(commands.length).toBeGreaterThan(5);
    for (const line of commands) run(folder, "sh", "-c", `PATH=node_modules/.bin:$PATH; ${line}`);
  });

  test.each(PAGES)("the links of %s lead to files and their headings", (page) => {
    const prose = readFileSync(page, "utf8").replace(/```[^]*?```|`.*?`/g, "");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
