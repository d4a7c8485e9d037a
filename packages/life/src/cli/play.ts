import { setTimeout as sleep } from "node:timers/promises";
import { GameError } from "@games/grid";
import { Screen, toHalfBlocks } from "@games/grid/terminal";
import { Camera } from "../api/camera";
import { openPattern, type InputFlags } from "./shared";

const HELP = "space run  n step  [ ] speed  arrows pan  + - zoom  f fit  r reset  q quit";
const FRAME_MS = 40;
const STATUS_LINES = 2;
/** The longest step is 2^256 generations. */
const MAX_EXPONENT = 256;

export async function play(source: string, flags: InputFlags): Promise<void> {
  const start = await openPattern(source, flags);
  const screen = new Screen({ columns: 20, rows: 5 });
  // A line shows two rows of cells.
  const pixelRows = (): number => 2 * (screen.rows - STATUS_LINES);
  const camera = new Camera(screen.columns, pixelRows(), { maxZoom: 0 });
  let life = start.clone();
  let exponent = 0;
  let isRunning = true;
  let stepsAsked = 0;
  let isOpen = true;
  let work = new AbortController();
  void screen.closed.then(() => {
    isOpen = false;
    work.abort();
  });

  const draw = (): void => {
    camera.width = screen.columns;
    camera.height = Math.max(pixelRows(), 2);
    const state = `generation ${life.generation}  population ${life.population}  step 2^${exponent}  scale 2^${-camera.zoom}`;
    const palette = life.colors ?? undefined;
    const cells = toHalfBlocks(life.view(camera.area, { states: true }), { palette });
    screen.draw([cells, `${state}${isRunning ? "" : "  paused"}`, HELP].join("\n"));
  };
  const actions: Readonly<Record<string, (() => unknown) | undefined>> = {
    space() {
      isRunning = !isRunning;
      if (!isRunning) work.abort();
    },
    n() {
      isRunning = false;
      stepsAsked++;
    },
    "]": () => (exponent = Math.min(exponent + 1, MAX_EXPONENT)),
    "[": () => (exponent = Math.max(exponent - 1, 0)),
    left: () => camera.pan(-camera.width / 8, 0),
    right: () => camera.pan(camera.width / 8, 0),
    up: () => camera.pan(0, -camera.height / 8),
    down: () => camera.pan(0, camera.height / 8),
    "+": () => camera.zoomBy(1),
    "=": () => camera.zoomBy(1),
    "-": () => camera.zoomBy(-1),
    f: () => camera.fit(life.bounds),
    r: () => {
      work.abort();
      life = start.clone();
    },
    q: () => screen.close(),
  };
  screen.onKey(({ name, action }) => {
    if (action === "release") return;
    actions[name]?.();
    draw();
  });

  camera.fit(life.bounds);
  try {
    while (isOpen) {
      draw();
      await sleep(FRAME_MS);
      if (!isOpen || (!isRunning && !stepsAsked)) continue;
      stepsAsked = Math.max(stepsAsked - 1, 0);
      work = new AbortController();
      await life.stepAsync(1n << BigInt(exponent), { signal: work.signal }).catch((error: unknown) => {
        if (!(error instanceof GameError && error.code === "aborted")) throw error;
      });
    }
  } finally {
    screen.close();
  }
}
