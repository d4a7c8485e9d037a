import { GameError } from "../errors/error";
import {
  optionalFunction,
  requireFinite,
  requireGrid,
  requireNumber,
  requireObject,
  requireOptions,
  wrongArgument,
  type CheckedGrid,
} from "../internal/arguments";
import type { GridData, Point, Rectangle } from "../model/grid";
import {
  HEX_RADIUS,
  hexAt,
  hexCenter,
  hexCorners,
  hexExtent,
  isHex,
  type ShapeOptions,
} from "../view/hexagons";
import { DEFAULT_PALETTE, entryFor, requireEntries, type Palette } from "../view/palette";

/** Draws one cell in its box, which is in device pixels. The fill and stroke styles are the cell's color. */
export type CellPainter = (context: CanvasRenderingContext2D, box: Rectangle, value: number) => void;

export interface CanvasOptions extends ShapeOptions {
  /** CSS colors; `var(--name)` is read from the canvas's style. The first is for empty cells. */
  readonly palette?: Palette;
  /** The share of a cell left clear around it, from 0 to 1. */
  readonly gap?: number;
  /** Draws every cell, empty ones too, in place of a filled square or hexagon. */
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
  #drawn: { grid: CheckedGrid; options: CanvasOptions; isHex: boolean } | null = null;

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
  draw(grid: GridData, options: CanvasOptions = {}): void {
    const {
      palette = DEFAULT_PALETTE,
      gap = 0,
      paintCell,
    } = requireOptions(options, ["palette", "gap", "paintCell", "adjacency"]);
    requireEntries("palette", palette);
    requireNumber("gap", gap, 0);
    optionalFunction("paintCell", paintCell);
    this.#drawn = { grid: requireGrid("grid", grid), options, isHex: isHex(options) };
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
    if (this.#drawn.isHex) this.#drawHexagons(grid, colors, gap, paintCell);
    else if (margin || paintCell) this.#drawCells(grid, colors, margin, paintCell);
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
    const [width, height] = this.#drawn.isHex ? hexExtent(grid) : [grid.width, grid.height];
    const across = (middleOf(clientX - left - clientLeft) * width) / clientWidth;
    const down = (middleOf(clientY - top - clientTop) * height) / clientHeight;
    const [x, y] = this.#drawn.isHex ? hexAt(across, down) : [Math.floor(across), Math.floor(down)];
    return x >= 0 && y >= 0 && x < grid.width && y < grid.height ? [x, y] : null;
  }

  /** Stops following the canvas's size and the color scheme. */
  close(): void {
    this.#observer.disconnect();
    this.#closing.abort();
  }

  /** Each cell in a box of its own, with `margin` pixels around it. */
  #drawCells(grid: CheckedGrid, colors: Palette, margin: number, paintCell: CellPainter | undefined): void {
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

  /** A painter's box is the one that just holds the hexagon. */
  #drawHexagons(grid: CheckedGrid, colors: Palette, gap: number, paintCell: CellPainter | undefined): void {
    const context = this.#context;
    const [across, down] = hexExtent(grid);
    const scaleX = this.#canvas.width / across;
    const scaleY = this.#canvas.height / down;
    const size = Math.max(0, 1 - gap);
    const corners = hexCorners(size);
    const width = size * scaleX;
    const height = 2 * HEX_RADIUS * size * scaleY;
    // Hexagons of one color are filled together, so that no seam shows between them.
    const paths = new Map<string, Path2D>();
    grid.cells.forEach((value, index) => {
      const [x, y] = hexCenter(index % grid.width, Math.floor(index / grid.width));
      const color = entryFor(colors, value);
      if (paintCell) {
        context.fillStyle = color;
        context.strokeStyle = color;
        paintCell(context, { x: x * scaleX - width / 2, y: y * scaleY - height / 2, width, height }, value);
        return;
      }
      const path = paths.get(color) ?? new Path2D();
      paths.set(color, path);
      corners.forEach(([dx, dy], corner) =>
        path[corner ? "lineTo" : "moveTo"]((x + dx) * scaleX, (y + dy) * scaleY),
      );
    });
    for (const [color, path] of paths) {
      context.fillStyle = color;
      context.fill(path);
    }
  }

  /** One pixel a cell, scaled up without smoothing: fast for a million cells. */
  #drawPixels({ width, height, cells }: CheckedGrid, colors: Palette): void {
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
