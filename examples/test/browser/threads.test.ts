// Life's helper threads in a page. They need shared memory, which only a cross-origin isolated page has.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { build } from "tsup";
import { afterAll, beforeAll, test } from "vitest";
import { testFolder } from "../../../scripts/test/run-source";
import { handsOn, startChromium, type Driver } from "./drivers";

/** Runs as a page or as its worker. It tells whether the cells are those of one thread, and how many helpers failed or began. */
const PROGRAM = `
  import { Life, soup } from ${JSON.stringify(resolve("packages/life/src"))};
  const counts = { failed: 0, started: 0 };
  globalThis.Worker = class extends Worker {
    constructor(url) {
      super(url);
      counts.started = 1;
      this.addEventListener("error", () => counts.failed++);
    }
  };
  const tell = (found) => (globalThis.document ? (document.body.dataset.found = found) : postMessage(found));
  const lives = [2, 1].map((threads) => Life.from(soup({ width: 600, seed: 3 }), { rule: "B34/S34", threads }));
  Promise.all(lives.map((life) => life.stepAsync(3000))).then(
    () => tell(JSON.stringify({ isSame: lives[0].equals(lives[1]), ...counts })),
    (error) => tell(String(error)),
  );`;
const IN_WORKER = `<script>new Worker("/program.js").onmessage = ({ data }) => (document.body.dataset.found = data);</script>`;
const ON_MAIN_THREAD = `<script src="/program.js"></script>`;
const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

const folder = testFolder();
let served = { script: "", headers: {} };
const server = createServer(({ url }, response) => {
  const isProgram = url === "/program.js";
  const headers = { "content-type": isProgram ? "text/javascript" : "text/html", ...served.headers };
  const body = isProgram ? readFileSync(join(folder, "program.global.js")) : `<body>${served.script}`;
  response.writeHead(200, headers).end(body);
});
let browser: Driver;

beforeAll(async () => {
  writeFileSync(join(folder, "program.js"), PROGRAM);
  await build({
    config: false,
    entry: [join(folder, "program.js")],
    outDir: folder,
    format: "iife",
    platform: "browser",
    silent: true,
    esbuildOptions: (options) => {
      options.conditions = ["@games/source", "browser"];
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await startChromium();
});

afterAll(async () => {
  await browser.close();
  server.close();
});

test.each([
  ["a worker of an isolated page starts a helper", IN_WORKER, ISOLATED, 1],
  ["the main thread of an isolated page starts none", ON_MAIN_THREAD, ISOLATED, 0],
  ["a worker of another page starts none", IN_WORKER, {}, 0],
])("%s, and the cells are the same", async (_, script, headers, started) => {
  served = { script, headers };
  await browser.go(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await handsOn(() => browser)
    .valueOf("body", "dataset.found")
    .toBe(JSON.stringify({ isSame: true, failed: 0, started }));
});
