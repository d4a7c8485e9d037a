// Draws a frame through a lens. The frame may be of a slightly older view, and is then drawn where its cells belong.
import { CellPixels, hexCorners, resize, ROW_PITCH } from "@games/grid/internal/painting";
import type { Place } from "./engine/edges";
import type { Frame } from "./engine/world";
import type { Lens } from "./lens";

/** From so many pixels on, cells have lines between them. */
const LINED_CELL = 8;
/** Smaller hexagons are drawn as sheared squares, which look the same. */
const SHAPED_CELL = 5;
/** The share of its place that a hexagon fills. */
const HEXAGON_SIZE = 0.92;
/** Hues that are so many degrees apart stay distinct for the longest: it is the golden angle. */
const HUE_STEP = 137.5;
const LINE_COLOR = "#8883";
const OUTSIDE_COLOR = "#8886";

type Line = bigint | null;

/** The canvas's own style gives the colors of the theme. */
export function paletteOf({ colors, states }: Frame, canvas: Element): string[] {
  const { backgroundColor, color } = getComputedStyle(canvas);
  const others = Array.from({ length: states - 2 }, (_, index) => `hsl(${20 + HUE_STEP * index} 75% 50%)`);
  return colors ?? [backgroundColor, color, ...others];
}

export class Painter {
  readonly canvas: HTMLCanvasElement;
  readonly #lens: Lens;
  readonly #context: CanvasRenderingContext2D;
  readonly #pixels = new CellPixels();

  constructor(canvas: HTMLCanvasElement, lens: Lens) {
    this.canvas = canvas;
    this.#lens = lens;
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** With `showsCursor`, the cell in the middle is outlined. */
  paint(frame: Frame, showsCursor: boolean): void {
    const lens = this.#lens;
    const context = this.#context;
    const palette = paletteOf(frame, this.canvas);
    resize(
      this.canvas,
      Math.round(lens.width * devicePixelRatio),
      Math.round(lens.height * devicePixelRatio),
    );
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.fillStyle = palette[0];
    context.fillRect(0, 0, lens.width, lens.height);
    this.#paintCells(frame, palette);

    const accent = getComputedStyle(this.canvas).outlineColor;
    const { marked, edges } = frame;
    if (edges.left !== null || edges.top !== null) {
      const after = (last: Line): Line => (last === null ? null : last + 1n);
      const outside = this.#outline(edges.left, edges.top, after(edges.right), after(edges.bottom));
      outside.rect(0, 0, lens.width, lens.height);
      context.fillStyle = OUTSIDE_COLOR;
      context.fill(outside, "evenodd");
    }
    context.strokeStyle = accent;
    context.lineWidth = 2;
    const [x, y] = lens.center;
    if (showsCursor) context.stroke(this.#outline(x, y, x + 1n, y + 1n));
    if (!marked) return;
    const area = this.#outline(marked.x, marked.y, marked.x + marked.width, marked.y + marked.height);
    context.save();
    context.setLineDash([6, 4]);
    context.stroke(area);
    context.fillStyle = accent;
    context.globalAlpha = 0.18;
    context.fill(area);
    context.restore();
  }

  #paintCells({ view, cells }: Frame, palette: readonly string[]): void {
    const lens = this.#lens;
    const context = this.#context;
    const grid = { width: Number(view.width / view.scale), height: Number(view.height / view.scale), cells };
    const [left, top] = lens.spotsOf([view.x, view.y]);
    const [right, bottom] = lens.spotsOf([view.x + view.width, view.y + view.height]);
    if (![left, top, right, bottom].every(Number.isFinite)) return;
    const matrix = new DOMMatrix(lens.matrix).translate(left, top);
    // On whole pixels, all cells are sharp and equally large.
    matrix.e = Math.round(matrix.e);
    matrix.f = Math.round(matrix.f);
    const isSharp = view.scale === 1n && !lens.shift;
    context.save();
    context.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
    if (isSharp && lens.isHexagonal && lens.spotSize >= SHAPED_CELL)
      this.#paintHexagons(grid.width, cells, palette);
    else this.#pixels.draw(context, grid, palette, right - left, bottom - top);
    if (isSharp && !lens.isHexagonal && lens.spotSize >= LINED_CELL) {
      context.fillStyle = LINE_COLOR;
      for (let x = 0; x < grid.width; x++) context.fillRect(x, 0, 1 / lens.spotSize, grid.height);
      for (let y = 0; y < grid.height; y++) context.fillRect(0, y, grid.width, 1 / lens.spotSize);
    }
    context.restore();
  }

  /** In the sheared space of the cells. Empty ones are faint, and drawn only where they are large. */
  #paintHexagons(width: number, cells: Uint8Array, palette: readonly string[]): void {
    const corners = hexCorners(HEXAGON_SIZE).map(([x, y]) => [
      0.5 + x + y / ROW_PITCH / 2,
      0.5 + y / ROW_PITCH,
    ]);
    const showsEmpty = this.#lens.spotSize >= 2 * LINED_CELL;
    const paths = new Map<number, Path2D>();
    cells.forEach((state, index) => {
      if (!state && !showsEmpty) return;
      const path = paths.get(state) ?? new Path2D();
      paths.set(state, path);
      corners.forEach(([x, y], corner) =>
        path[corner ? "lineTo" : "moveTo"]((index % width) + x, Math.floor(index / width) + y),
      );
    });
    for (const [state, path] of paths) {
      this.#context.fillStyle = state ? palette[state] : LINE_COLOR;
      this.#context.fill(path);
    }
  }

  /** The cells between a left, top, right and bottom line, in pixels. A line that is null or far away is put just out of view. */
  #outline(left: Line, top: Line, right: Line, bottom: Line): Path2D {
    const lens = this.#lens;
    const reach = lens.width + lens.height;
    const along = (line: Line, axis: 0 | 1, far: number): number =>
      line === null ? far : Math.max(-reach, Math.min(lens.spotsOf([line, line] as Place)[axis], reach));
    const x = along(left, 0, -reach);
    const y = along(top, 1, -reach);
    const rectangle = new Path2D();
    rectangle.rect(x, y, along(right, 0, reach) - x, along(bottom, 1, reach) - y);
    const path = new Path2D();
    path.addPath(rectangle, new DOMMatrix(lens.matrix));
    return path;
  }
}
