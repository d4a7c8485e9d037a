import { GameError } from "../errors/error";
import {
  optionalFunction,
  requireFinite,
  requireGrid,
  requireNumber,
  requireObject,
  requireOptions,
  wrongArgument,
} from "../internal/arguments";
import type { Grid, Point, Rectangle } from "../model/grid";
import { DEFAULT_PALETTE, entryFor, requireEntries, type Palette } from "../view/palette";

/** Draws one cell in its box, which is in device pixels. The fill and stroke styles are the cell's color. */
export type CellPainter = (context: CanvasRenderingContext2D, box: Rectangle, value: number) => void;

export interface CanvasOptions {
  /** CSS colors; `var(--name)` is read from the canvas's style. The first is for empty cells. */
  readonly palette?: Palette;
  /** The share of a cell left clear around it, from 0 to 1. */
  readonly gap?: number;
  /** Draws every cell, empty ones too, in place of a filled square. */
  readonly paintCell?: CellPainter;
}

const CELL_VALUES = 256;

/** Fills a canvas with a grid. CSS sets the canvas's size; every cell edge falls on a device pixel. */
export class GridCanvas {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #observer: ResizeObserver;
  readonly #closing = new AbortController();
  /** Kept from frame to frame, since megabytes of garbage a frame would make the page stutter. */
  #small: OffscreenCanvasRenderingContext2D | null = null;
  #image: ImageData | null = null;
  #drawn: { grid: Grid; options: CanvasOptions } | null = null;

  /** @throws `unsupported` if the canvas has another kind of context than 2D. */
  constructor(canvas: HTMLCanvasElement) {
    if (typeof canvas?.getContext !== "function") throw wrongArgument("canvas", "a canvas element", canvas);
    const context = canvas.getContext("2d");
    if (!context) throw new GameError("unsupported", "this canvas has no 2D context");
    this.#canvas = canvas;
    this.#context = context;
    // Without size containment, a canvas that CSS does not size would grow with each change of its resolution.
    canvas.style.contain ||= "size";
    canvas.style.containIntrinsicSize ||= `${canvas.width}px ${canvas.height}px`;
    this.#observer = new ResizeObserver(() => this.redraw());
    this.#observer.observe(canvas);
    const { signal } = this.#closing;
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw(), { signal });
    // Zooming the page changes the pixel ratio, though the canvas may keep its size.
    addEventListener("resize", () => this.redraw(), { signal });
  }

  /** Shows a grid, stretched over the whole canvas. By default there is no gap between cells. */
  draw(grid: Grid, options: CanvasOptions = {}): void {
    const {
      palette = DEFAULT_PALETTE,
      gap = 0,
      paintCell,
    } = requireOptions(options, ["palette", "gap", "paintCell"]);
    requireEntries("palette", palette);
    requireNumber("gap", gap, 0);
    optionalFunction("paintCell", paintCell);
    this.#drawn = { grid: requireGrid("grid", grid), options };
    this.redraw();
  }

  /** Draws the last grid again, as after a change of CSS colors. A change of size or of color scheme does so by itself. */
  redraw(): void {
    if (!this.#drawn) return;
    const { grid, options } = this.#drawn;
    const { palette = DEFAULT_PALETTE, gap = 0, paintCell } = options;
    const canvas = this.#canvas;
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    const height = Math.round(canvas.clientHeight * devicePixelRatio);
    resize(canvas, width, height);
    this.#context.clearRect(0, 0, width, height);
    if (!width || !height || !grid.cells.length) return;

    const style = getComputedStyle(canvas);
    const colors = palette.map((color) =>
      color.replace(/var\((--[\w-]+)\)/g, (_, name: string) => style.getPropertyValue(name)),
    );
    const margin = Math.round((gap * width) / grid.width);
    if (margin || paintCell) this.#drawCells(grid, colors, margin, paintCell);
    else this.#drawPixels(grid, colors);
  }

  /** The cell of the last grid under a pointer, or null outside it. */
  cellAt(pointer: { readonly clientX: number; readonly clientY: number }): Point | null {
    const clientX = requireFinite("clientX", requireObject("pointer", pointer).clientX);
    const clientY = requireFinite("clientY", pointer.clientY);
    if (!this.#drawn) return null;
    const { grid } = this.#drawn;
    const { clientLeft, clientTop, clientWidth, clientHeight } = this.#canvas;
    const { left, top } = this.#canvas.getBoundingClientRect();
    // A pixel of the device shows the cell that lies under its middle.
    const middleOf = (offset: number): number =>
      (Math.floor(offset * devicePixelRatio) + 0.5) / devicePixelRatio;
    const x = Math.floor((middleOf(clientX - left - clientLeft) * grid.width) / clientWidth);
    const y = Math.floor((middleOf(clientY - top - clientTop) * grid.height) / clientHeight);
    return grid.contains(x, y) ? [x, y] : null;
  }

  /** Stops following the canvas's size and the color scheme. */
  close(): void {
    this.#observer.disconnect();
    this.#closing.abort();
  }

  /** Each cell in a box of its own, with `margin` pixels around it. */
  #drawCells(grid: Grid, colors: Palette, margin: number, paintCell: CellPainter | undefined): void {
    const context = this.#context;
    const { width, height } = this.#canvas;
    const columnEdge = (column: number): number => Math.round((column * (width - margin)) / grid.width);
    const rowEdge = (row: number): number => Math.round((row * (height - margin)) / grid.height);
    let lastColor = "";
    grid.cells.forEach((value, index) => {
      const column = index % grid.width;
      const row = Math.floor(index / grid.width);
      const x = columnEdge(column) + margin;
      const y = rowEdge(row) + margin;
      const box = { x, y, width: columnEdge(column + 1) - x, height: rowEdge(row + 1) - y };
      const color = entryFor(colors, value);
      // Reading a color takes the browser longer than filling the cell. A painter may have changed it.
      if (color !== lastColor || paintCell) {
        context.fillStyle = color;
        context.strokeStyle = color;
      }
      lastColor = color;
      if (paintCell) paintCell(context, box, value);
      else context.fillRect(x, y, box.width, box.height);
    });
  }

  /** One pixel a cell, scaled up without smoothing: fast for a million cells. */
  #drawPixels({ width, height, cells }: Grid, colors: Palette): void {
    this.#small ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const small = this.#small;
    if (!small) return;
    resize(small.canvas, Math.max(width, colors.length), height);
    const pixelByValue = pixelsOf(colors, small);
    if (this.#image?.width !== width || this.#image.height !== height)
      this.#image = new ImageData(width, height);
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = pixelByValue[cells[i]];
    small.putImageData(this.#image, 0, 0);
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(small.canvas, 0, 0, width, height, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}

/** Setting a canvas's size allocates its pixels anew, even if the size is the same. */
function resize(canvas: { width: number; height: number }, width: number, height: number): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** The pixel for each cell value. Only the browser can read CSS colors, so each is painted and read back. */
function pixelsOf(colors: Palette, context: OffscreenCanvasRenderingContext2D): Uint32Array {
  context.clearRect(0, 0, colors.length, 1);
  colors.forEach((color, value) => {
    context.fillStyle = color;
    context.fillRect(value, 0, 1, 1);
  });
  const painted = context.getImageData(0, 0, Math.min(colors.length, CELL_VALUES), 1);
  const pixels = new Uint32Array(CELL_VALUES);
  pixels.set(new Uint32Array(painted.data.buffer));
  return pixels.fill(pixels[colors.length - 1], colors.length);
}
