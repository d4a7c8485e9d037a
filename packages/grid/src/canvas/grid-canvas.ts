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
import type { GridData, Point } from "../model/grid";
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
import { CellPixels, drawCells, resize, resolveColors, type CellPainter } from "./painting";

export interface CanvasOptions extends ShapeOptions {
  /** CSS colors; `var(--name)` is read from the canvas's style. The first is for empty cells. */
  readonly palette?: Palette;
  /** The share of a cell left clear around it, from 0 to 1. */
  readonly gap?: number;
  /** Draws every cell, empty ones too, in place of a filled square or hexagon. */
  readonly paintCell?: CellPainter;
}

/** Fills a canvas with a grid. CSS sets the canvas's size; every cell edge falls on a device pixel. */
export class GridCanvas {
  readonly #canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  readonly #observer: ResizeObserver;
  readonly #closing = new AbortController();
  readonly #pixels = new CellPixels();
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

    const colors = resolveColors(palette, canvas);
    const margin = Math.round((gap * width) / grid.width);
    if (this.#drawn.isHex) this.#drawHexagons(grid, colors, gap, paintCell);
    else if (margin || paintCell) drawCells(this.#context, grid, colors, margin, paintCell);
    else this.#pixels.draw(this.#context, grid, colors, width, height);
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
}
