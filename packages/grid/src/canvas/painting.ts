// The ways to put square cells on a canvas.
import type { CheckedGrid } from "../internal/arguments";
import type { Rectangle } from "../model/grid";
import { entryFor, type Palette } from "../view/palette";

export { hexCorners, ROW_PITCH } from "../view/hexagons";

/** Draws one cell in its box, which is in device pixels. The fill and stroke styles are the cell's color. */
export type CellPainter = (context: CanvasRenderingContext2D, box: Rectangle, value: number) => void;

const CELL_VALUES = 256;

/** A canvas does not know `var(--name)`, so those are read from its style. */
export function resolveColors(palette: Palette, canvas: Element): Palette {
  const style = getComputedStyle(canvas);
  return palette.map((color) =>
    color.replace(/var\((--[\w-]+)\)/g, (_, name: string) => style.getPropertyValue(name)),
  );
}

/** Each cell in a box of its own, with `margin` pixels around it. */
export function drawCells(
  context: CanvasRenderingContext2D,
  grid: CheckedGrid,
  colors: Palette,
  margin: number,
  paintCell?: CellPainter,
): void {
  const { width, height } = context.canvas;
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

/** Draws a grid as one pixel a cell, scaled up without smoothing: fast for a million cells. */
export class CellPixels {
  /** Kept from frame to frame, since megabytes of garbage a frame would make the page stutter. */
  #small: OffscreenCanvasRenderingContext2D | null = null;
  #image: ImageData | null = null;
  #palette: { colors: string; pixels: Uint32Array } = { colors: "", pixels: new Uint32Array() };

  /** The grid covers so much of the context, from its origin. */
  draw(
    context: CanvasRenderingContext2D,
    { width, height, cells }: CheckedGrid,
    colors: Palette,
    across: number,
    down: number,
  ): void {
    this.#small ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const small = this.#small;
    if (!small) return;
    resize(small.canvas, Math.max(width, colors.length), height);
    if (this.#palette.colors !== colors.join())
      this.#palette = { colors: colors.join(), pixels: pixelsOf(colors, small) };
    const pixelByValue = this.#palette.pixels;
    if (this.#image?.width !== width || this.#image.height !== height)
      this.#image = new ImageData(width, height);
    const pixels = new Uint32Array(this.#image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = pixelByValue[cells[i]];
    small.putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(small.canvas, 0, 0, width, height, 0, 0, across, down);
  }
}

/** Setting a canvas's size allocates its pixels anew, even if the size is the same. */
export function resize(canvas: { width: number; height: number }, width: number, height: number): void {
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
