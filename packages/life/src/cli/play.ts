import { setTimeout as sleep } from "node:timers/promises";
import { GameError } from "@games/grid";
import { Screen, toHalfBlocks } from "@games/grid/terminal";
import { Camera } from "../api/camera";
import type { Life } from "../api/life";
import { choosePattern } from "./menu";
import { Pen } from "./pen";
import { lifeWith, openPattern, runFor, type InputFlags } from "./shared";

type Actions = Readonly<Record<string, (() => unknown) | undefined>>;

const HELP = "space run  n step  [] speed  arrows pan  +- zoom  f fit  d draw  r reset  q quit";
const DRAWING_HELP = "arrows move  enter flips a cell  space run  q quit";
const LEAST_ROOM = { columns: 20, rows: 5 };
const FRAME_MS = 40;
const STATUS_LINES = 2;
/** The longest step is 2^256 generations. */
const MAX_EXPONENT = 256;
/** A larger drawing would flood the terminal. */
const MAX_PRINTED_CELLS = 10_000n;

export async function play(source: string | undefined, flags: InputFlags): Promise<void> {
  const given = source === undefined ? null : await openPattern(source, flags);
  const screen = new Screen(LEAST_ROOM);
  let drawing: Life | null;
  try {
    const start = given ?? (await openChosen(screen, flags));
    drawing = start && (await show(screen, start));
  } finally {
    screen.close();
  }
  if (drawing?.population && drawing.population <= MAX_PRINTED_CELLS)
    process.stdout.write(`What you drew, to keep in an .rle file:\n${drawing.toRle()}`);
}

async function openChosen(screen: Screen, flags: InputFlags): Promise<Life | null> {
  const chosen = await choosePattern(screen);
  return chosen === null ? null : runFor(lifeWith(chosen, flags), flags);
}

/** Until the screen closes. Returns the pattern as it was after the last stroke of the pen, if there was one. */
async function show(screen: Screen, start: Life): Promise<Life | null> {
  // A line shows two rows of cells.
  const pixelRows = (): number => 2 * (screen.rows - STATUS_LINES);
  const camera = new Camera(screen.columns, pixelRows(), { maxZoom: 0 });
  let life = start.clone();
  let drawing: Life | null = null;
  let pen = life.population ? null : new Pen(0n, 0n, life.edges);
  let exponent = 0;
  let isRunning = !pen;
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
    const counts = `generation ${life.generation}  population ${life.population}`;
    if (pen) {
      const lines = Math.max(screen.rows - STATUS_LINES, 1);
      return screen.draw(
        [pen.draw(life, Math.max(screen.columns, 2), lines), counts, DRAWING_HELP].join("\n"),
      );
    }
    const state = `${counts}  step 2^${exponent}  scale 2^${-camera.zoom}`;
    const palette = life.colors ?? undefined;
    const cells = toHalfBlocks(life.view(camera.area, { states: true }), { palette });
    screen.draw([cells, `${state}${isRunning ? "" : "  paused"}`, HELP].join("\n"));
  };
  /** A step that is under way goes on in the old copy until it has stopped. */
  const stopAt = (shown: Life): void => {
    work.abort();
    life = shown.clone();
  };
  const watching: Actions = {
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
    d() {
      stopAt(life);
      isRunning = false;
      stepsAsked = 0;
      pen = new Pen(camera.x, camera.y, life.edges);
    },
    r: () => stopAt(drawing ?? start),
    q: () => screen.close(),
  };
  const drawingWith = (held: Pen): Actions => ({
    left: () => held.move(-1, 0),
    right: () => held.move(1, 0),
    up: () => held.move(0, -1),
    down: () => held.move(0, 1),
    enter() {
      held.flip(life);
      drawing = life.clone();
    },
    space() {
      pen = null;
      isRunning = true;
      camera.fit(life.bounds);
    },
    q: () => screen.close(),
  });
  screen.onKey(({ name, action }) => {
    if (action === "release") return;
    (pen ? drawingWith(pen) : watching)[name]?.();
    draw();
  });

  camera.fit(life.bounds);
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
  return drawing;
}
