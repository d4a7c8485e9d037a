import { requireFinite, requireInteger, requireNumber, requireOptions } from "@games/grid/internal/arguments";
import { bitLength, type Bounds } from "../space/bounds";
import { MAX_LEVEL } from "../tree/tree";
import { toBounds } from "./coordinates";

/** A place to look from, for a screen of pixels. It turns panning and zooming into the area for `Life.view`. */
export class Camera {
  /** The cell in the middle. */
  x = 0n;
  y = 0n;
  /** A cell is 2^zoom pixels wide, so below 0 a pixel covers many cells. */
  zoom = 0;
  width: number;
  height: number;
  readonly #maxZoom: number;
  /** Pixels of panning that did not yet add up to a cell. */
  #slack = [0, 0];

  /** For a screen of so many pixels, at one pixel a cell. By default it zooms in as far as 32 pixels a cell. */
  constructor(width: number, height: number, options: { readonly maxZoom?: number } = {}) {
    const { maxZoom = 5 } = requireOptions(options, ["maxZoom"]);
    this.width = requireInteger("width", width, 1);
    this.height = requireInteger("height", height, 1);
    this.#maxZoom = requireInteger("maxZoom", maxZoom, 0, 16);
  }

  /** The pixels that one cell of the view takes, at most: the screen shows whole cells, stretched over all of it. */
  get cellSize(): number {
    return 2 ** Math.max(this.zoom, 0);
  }

  /** What covers the screen, from its top left corner. */
  get area(): Bounds & { readonly scale: bigint } {
    const shift = BigInt(Math.max(-this.zoom, 0));
    const [columns, rows] = [this.width, this.height].map((size) => BigInt(this.#cellsAlong(size)));
    return {
      x: ((this.x >> shift) - columns / 2n) << shift,
      y: ((this.y >> shift) - rows / 2n) << shift,
      width: columns << shift,
      height: rows << shift,
      scale: 1n << shift,
    };
  }

  /** Returns the cell that `GridCanvas` draws at a pixel, which is counted from the screen's top left corner. */
  cellAt(pixelX: number, pixelY: number): [x: bigint, y: bigint] {
    const { x, y, scale } = this.area;
    const cellsTo = (pixel: number, side: number): bigint =>
      BigInt(Math.floor(((Math.floor(pixel) + 0.5) * this.#cellsAlong(side)) / side)) * scale;
    return [
      x + cellsTo(requireFinite("pixelX", pixelX), this.width),
      y + cellsTo(requireFinite("pixelY", pixelY), this.height),
    ];
  }

  /** Moves the camera, by pixels. */
  pan(dx: number, dy: number): void {
    const pixels = [requireFinite("dx", dx) + this.#slack[0], requireFinite("dy", dy) + this.#slack[1]];
    const cellSizes = [this.width, this.height].map((side) => side / this.#cellsAlong(side));
    const cells = pixels.map((distance, axis) => Math.trunc(distance / cellSizes[axis]));
    const [right, down] = cells.map((count) => BigInt(count) * this.area.scale);
    this.#slack = pixels.map((distance, axis) => distance - cells[axis] * cellSizes[axis]);
    this.x += right;
    this.y += down;
  }

  /** Each step in doubles the size of cells. The cell under the given pixel stays there. */
  zoomBy(steps: number, pixelX = this.width / 2, pixelY = this.height / 2): void {
    requireNumber("steps", steps, -Infinity);
    const [x, y] = this.cellAt(pixelX, pixelY);
    this.zoom = Math.max(Math.min(this.zoom + Math.trunc(steps), this.#maxZoom), -MAX_LEVEL);
    const [movedX, movedY] = this.cellAt(pixelX, pixelY);
    this.x += x - movedX;
    this.y += y - movedY;
  }

  /** Shows all of `bounds`, as large as can be. */
  fit(bounds: Bounds | null): void {
    const { x, y, width, height } = toBounds(bounds ?? { x: 0, y: 0, width: 1, height: 1 });
    this.x = x + width / 2n;
    this.y = y + height / 2n;
    const shows = (area: Bounds): boolean =>
      area.x <= x && area.y <= y && area.x + area.width >= x + width && area.y + area.height >= y + height;
    const longest = bitLength(width > height ? width : height);
    // No screen is 2^32 pixels wide, so any closer zoom would be too close.
    this.zoom = Math.min(this.#maxZoom, 33 - longest);
    while (this.zoom > -longest && !shows(this.area)) this.zoom--;
  }

  /** How many cells of the view lie along a side of the screen. */
  #cellsAlong(pixels: number): number {
    return Math.ceil(pixels / this.cellSize);
  }
}
