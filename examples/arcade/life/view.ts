// Draws the model.
import { Grid } from "@games/grid";
import { GridCanvas } from "@games/grid/canvas";
import {
  byId,
  make,
  setChildren,
  setEnabled,
  setOpen,
  setOptions,
  setShown,
  setText,
  setValue,
} from "../shared/dom";
import { counted, grouped } from "../shared/model";
import type { CensusRun } from "./census";
import type { Find } from "./engine/errands";
import type { Frame, View } from "./engine/world";
import type { LifeModel } from "./model";

/** From this size on, cells have lines between them. */
const LINED_CELL = 8;
/** Hues that are so many degrees apart stay distinct for the longest: it is the golden angle. */
const HUE_STEP = 137.5;
const PLOT = { width: 200, height: 48 };
const SHOWN_FINDS = 60;
/** Work that ends sooner shows no progress. */
const QUIET_MS = 400;

const canvas = new GridCanvas(byId<HTMLCanvasElement>("world"));
let drawn: Frame | null = null;
/** When the work that is shown was first seen. */
let busySince: number | null = null;

function paletteOf({ colors, states }: Frame): string[] {
  const others = Array.from({ length: states - 2 }, (_, index) => `hsl(${20 + HUE_STEP * index} 75% 50%)`);
  return colors ?? ["var(--card)", "var(--ink)", ...others];
}

export function draw(model: LifeModel): void {
  const { frame, job } = model;
  setText("run", model.isRunning ? "Pause" : "Run");
  setValue("exponent", model.exponent);
  setValue("catalog", model.catalogName);
  byId(`tool-${model.tool}`).checked = true;
  byId<HTMLElement>("world").dataset.tool = frame?.isFloating ? "move" : model.tool;
  setText("note", model.note);
  setShown("unkept", !model.isKept);
  setOptions(
    "rules",
    ["B3/S23", "B36/S23", "B3/S23:T64,64", "WireWorld", ...Object.keys(model.ruleFiles)].map((rule) => [
      rule,
      "",
    ]),
  );
  setOptions("entry", model.zip?.entries.map((entry) => [entry, entry]) ?? []);
  setOpen("zip", model.zip !== null);
  drawProgress(
    job?.label ?? (frame && frame.progress !== null ? "Stepping" : null),
    job ? null : (frame?.progress ?? null),
  );
  drawCensus(model.census);
  if (!frame) return;
  // What the user is typing stays, as long as the rule does.
  if (document.activeElement !== byId("rule") || frame.rule !== drawn?.rule) setValue("rule", frame.rule);
  setOptions(
    "pen",
    Array.from({ length: frame.states - 1 }, (_, index) => [index + 1, `State ${index + 1}`]),
  );
  setValue("pen", model.pen);
  setShown("pens", frame.states > 2);
  byId("swatch").style.background = paletteOf(frame)[model.pen];
  if (frame !== drawn) drawFrame(frame, model);
  drawn = frame;
}

function drawFrame(frame: Frame, { camera, samples }: LifeModel): void {
  const { view, cells, marked, edges } = frame;
  const grid = new Grid(Number(view.width / view.scale), Number(view.height / view.scale), cells);
  const cellSize = camera.width / grid.width;
  const palette = paletteOf(frame);
  canvas.draw(grid, {
    palette,
    gap: Math.round(cellSize) >= LINED_CELL ? 1 / cellSize : 0,
  });
  // The lines between cells are the canvas's background, so they go with the color of an empty cell.
  byId("world").style.background = `color-mix(in srgb, ${palette[0]} 85%, gray)`;
  setShown("marked", marked !== null);
  if (marked)
    outline("marked", view, [marked.x, marked.y, marked.x + marked.width, marked.y + marked.height]);
  setShown("edges", edges.left !== null || edges.top !== null);
  const after = (last: bigint | null): bigint | null => (last === null ? null : last + 1n);
  outline("edges", view, [edges.left, edges.top, after(edges.right), after(edges.bottom)]);

  setText("name", frame.name);
  setText("comments", frame.comments);
  setText("generation", grouped(frame.generation));
  setText("population", grouped(frame.population));
  setText(
    "scale",
    view.scale > 1n ? `${counted(view.scale, "cell")} a pixel` : `${camera.cellSize} px a cell`,
  );
  setEnabled("undo", frame.canUndo);
  setEnabled("redo", frame.canRedo);
  setEnabled("reset", frame.canReset);
  setEnabled("cut", marked !== null);
  setShown("floating", frame.isFloating);

  const peak = samples.reduce((most, { population }) => (population > most ? population : most), 1n);
  const points = samples.map(({ population }, index) => [
    (index * PLOT.width) / Math.max(samples.length - 1, 1),
    1 + PLOT.height * (1 - Number((1000n * population) / peak) / 1000),
  ]);
  byId("plot").setAttribute("points", points.join(" "));
}

/** Lays an element over the cells between a left, top, right and bottom line. Null is beyond the view. */
function outline(id: string, view: View, [left, top, right, bottom]: readonly (bigint | null)[]): void {
  // A line that is far out of view is put just outside it.
  const percent = (cells: bigint | null, size: bigint): string =>
    `${cells === null ? -5 : Math.max(-5, Math.min(105, Number((100_000n * cells) / size) / 1000))}%`;
  const from = (line: bigint | null, first: bigint): bigint | null => (line === null ? null : line - first);
  const until = (line: bigint | null, end: bigint): bigint | null => (line === null ? null : end - line);
  byId(id).style.inset = [
    percent(from(top, view.y), view.height),
    percent(until(right, view.x + view.width), view.width),
    percent(until(bottom, view.y + view.height), view.height),
    percent(from(left, view.x), view.width),
  ].join(" ");
}

function drawProgress(label: string | null, share: number | null): void {
  busySince = label === null ? null : (busySince ?? performance.now());
  const ms = performance.now() - (busySince ?? Infinity);
  setShown("busy", ms > QUIET_MS);
  if (label === null) return;
  setText("busy-label", `${label}…`);
  setText("busy-time", `${Math.floor(ms / 1000)} s`);
  if (share === null) byId("progress").removeAttribute("value");
  else byId<HTMLProgressElement>("progress").value = share;
}

function drawCensus({ isRunning, result, finds, rule }: CensusRun): void {
  setText("census", isRunning ? "Stop" : "Search soups");
  const unsettled = result?.unsettled.length
    ? ` ${counted(result.unsettled.length, "soup")} did not settle.`
    : "";
  const summary =
    result &&
    `${counted(result.soups, "soup")} under ${rule} left ${counted(finds.length, "kind")} of object. The rarest are listed first, up to ${SHOWN_FINDS}.${unsettled}`;
  setText(
    "census-summary",
    summary ??
      (isRunning ? "Searching…" : "Random soups are run until they settle, and what they leave is counted."),
  );
  const shown = finds.slice(0, SHOWN_FINDS);
  // A button is kept while its object is listed, so that it does not vanish under a click.
  setChildren(
    "finds",
    shown.map(({ apgcode }) => rule + apgcode),
    () => shown.map((find) => buttonFor(find, rule)),
  );
  shown.forEach(({ count }, index) => {
    const element = byId("finds").children[index].lastElementChild as HTMLElement;
    element.textContent = grouped(count);
  });
}

const findButtons = new Map<string, HTMLButtonElement>();

function buttonFor({ apgcode, name, seed, rows }: Find, rule: string): HTMLButtonElement {
  const known = findButtons.get(rule + apgcode);
  if (known) return known;
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = picture.appendChild(document.createElementNS(picture.namespaceURI, "path"));
  picture.setAttribute("viewBox", `-1 -1 ${(rows[0]?.length ?? 0) + 2} ${rows.length + 2}`);
  path.setAttribute(
    "d",
    rows
      .flatMap((row, y) => [...row].map((cell, x) => (cell === "." ? "" : `M${x} ${y}h.9v.9h-.9z`)))
      .join(""),
  );
  const title = `${apgcode}. Opens a soup that makes it.`;
  const button = make(
    "button",
    { title, value: String(seed) },
    picture,
    make("span", {}, name ?? apgcode),
    make("b"),
  );
  findButtons.set(rule + apgcode, button);
  return button;
}
