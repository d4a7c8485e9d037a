// `<life-viewer>` beside LifeViewer in one browser, on large soups, and fifty viewers on one page.
// LIFEVIEWER names a build of that program's script, with its WebAssembly engine, which sets `window.LV = { Controller }`.
import { readFileSync } from "node:fs";
import { catalog, Life, soup } from "@games/life";
import { chromium, type Page } from "playwright-core";
import { printHeader, printRow } from "../../scripts/bench/measure";

/** The fastest that LifeViewer can be set to. We follow the first two words and the last. */
const SCRIPT = "AUTOSTART STEP 96 NOTHROTTLE THEME Mono NOSTEPBACK NOGRAPH NOPERFWARNING MAXGRIDSIZE 14 STOP";
const OUR_SCRIPT = '<script type="module" src="ours.js"></script>';
const WATCHING_MS = 5000;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

async function open(body: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const files = { ours: "packages/life/dist/element.js", peer: process.env.LIFEVIEWER ?? "" };
  for (const [name, path] of Object.entries(files))
    await page.route(`**/${name}.js`, (route) =>
      route.fulfill({ contentType: "text/javascript", body: readFileSync(path) }),
    );
  await page.route("**/index.html", (route) =>
    route.fulfill({ contentType: "text/html; charset=utf-8", body }),
  );
  // LifeViewer asks once before it runs at full speed.
  await page.addInitScript(
    "localStorage.LVphotosensitivityRequested = localStorage.LVphotosensitivitySafe = 1",
  );
  await page.goto("http://localhost/index.html");
  return page;
}

/** From the first step that is seen to the last. `state` is an expression for the generation and the population. */
async function speedOf(
  body: string,
  state: string,
  last: number,
): Promise<{ speed: number; population: number }> {
  const page = await open(body);
  const result = await page.evaluate<{ speed: number; population: number }>(`(async () => {
    const state = () => ${state}.map(Number);
    const until = async (generation) => { while (!(state()[0] >= generation)) await new Promise(requestAnimationFrame); };
    await until(1);
    const [first] = state();
    const start = performance.now();
    await until(${last});
    return { speed: (${last} - first) / (performance.now() - start) * 1000, population: state()[1] };
  })()`);
  await page.close();
  return result;
}

printHeader("Soup", "Generations", "Ours, a second", "LifeViewer", "Ratio");
for (const [width, last] of [
  [1024, 2016],
  [2048, 2016],
]) {
  const text = `#C [[ ${SCRIPT} ${last} ]]\n${Life.from(soup({ width }))
    .toRle()
    .replace(/^#CXRLE.*\n/, "")}`;
  const ours = await speedOf(
    `${OUR_SCRIPT}<life-viewer id="v" style="width: 800px; --games-height: 600px">\n${text}</life-viewer>`,
    "[v.generation, v.population]",
    last,
  );
  const peer = process.env.LIFEVIEWER
    ? await speedOf(
        `<meta name="LifeViewer" content="viewer textarea"><script src="peer.js"></script>
        <div class="viewer"><textarea hidden>${text}</textarea><canvas width="800" height="600"></canvas></div>`,
        "[LV.Controller.getView(0)?.engine.counter, LV.Controller.getView(0)?.engine.population]",
        last,
      )
    : { ...ours, speed: NaN };
  if (peer.population !== ours.population)
    throw new Error(`the populations differ: ${ours.population} and ${peer.population}`);
  printRow(`${width}×${width}`, last, ours.speed, peer.speed, ours.speed / peer.speed);
}

console.log();
printHeader("Fifty guns", "In view", "Frames a second", "Generations a second, each");
for (const [name, style] of [
  ["Down a page", "width: 600px"],
  ["All in view", "display: inline-block; width: 186px; font-size: 7px; --games-height: 120px"],
]) {
  const page = await open(
    OUR_SCRIPT + `<life-viewer autoplay style="${style}">${catalog["gosper-gun"]}</life-viewer>`.repeat(50),
  );
  await page.waitForFunction(
    '[...document.querySelectorAll("life-viewer")].every(({ population }) => population)',
  );
  const figures = await page.evaluate<number[]>(`(async () => {
    const generations = () => Array.from(document.querySelectorAll("life-viewer"), ({ generation }) => Number(generation));
    const before = generations();
    const end = performance.now() + ${WATCHING_MS};
    let frames = 0;
    for (; performance.now() < end; frames++) await new Promise(requestAnimationFrame);
    const gains = generations().map((now, index) => now - before[index]).filter(Boolean);
    const seconds = ${WATCHING_MS} / 1000;
    return [gains.length, frames / seconds, gains.reduce((sum, gain) => sum + gain) / gains.length / seconds];
  })()`);
  printRow(name, ...figures);
  await page.close();
}
await browser.close();
