// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- gifenc ships no types
/// <reference path="./gifenc.d.ts" />
import { encode } from "fast-png";
import * as gifenc from "gifenc";
import { GameError } from "../errors/error";
import {
  describe,
  requireGrid,
  requireInteger,
  requireIterable,
  requireNumber,
  requireOptions,
  requireTexts,
  type CheckedGrid,
} from "../internal/arguments";
import type { GridData } from "../model/grid";
import { hexAt, hexExtent, isHex, type ShapeOptions } from "../view/hexagons";
import { DEFAULT_PALETTE } from "../view/palette";

export interface ImageOptions extends ShapeOptions {
  /** The width of a cell in pixels; 1 by default, and 10 for hexagons. */
  readonly cellSize?: number;
  /** Pixels between squares, in the first color; 0 by default. */
  readonly gap?: number;
  /** `#rrggbb` colors by cell value. A value past the end takes the last. */
  readonly palette?: readonly string[];
}

export interface GifOptions extends ImageOptions {
  /** For each frame; 100 by default. Less than 20 counts as 20, the least that browsers honor. */
  readonly delayMs?: number;
}

const IMAGE_OPTIONS = ["cellSize", "gap", "palette", "adjacency"] as const;
const HEXAGON_PIXELS = 10;
const MAX_PIXELS = 2 ** 26;
const MAX_SIDE = 65_535;
/** A browser shows a frame with a shorter delay for 100 ms. */
const MIN_DELAY_MS = 20;
/** A GIF counts hundredths of a second in 16 bits. */
const MAX_DELAY_MS = 655_350;

/**
 * Returns the bytes of a PNG file. By default a cell is one pixel.
 * @throws `limit` past 2^26 pixels.
 */
export function toPng(grid: GridData, options: ImageOptions = {}): Uint8Array {
  const { pixels, width, height, palette } = rasterize(grid, requireOptions(options, IMAGE_OPTIONS));
  return encode({ width, height, data: pixels, channels: 1, palette });
}

/**
 * An animation that loops. Its frames have one size.
 * @returns The bytes of the file. By default a cell is one pixel, and a frame lasts 100 ms.
 * @throws `limit` past 2^26 pixels.
 */
export function toGif(frames: Iterable<GridData>, options: GifOptions = {}): Uint8Array {
  const wanted = requireNumber(
    "delayMs",
    requireOptions(options, [...IMAGE_OPTIONS, "delayMs"]).delayMs ?? 100,
    0,
  );
  if (wanted > MAX_DELAY_MS)
    throw new GameError("limit", `delayMs is at most ${MAX_DELAY_MS}, found ${wanted}`);
  const delay = Math.max(wanted, MIN_DELAY_MS);
  // Node finds no named exports in gifenc's CommonJS build.
  const { GIFEncoder } = "GIFEncoder" in gifenc ? gifenc : (gifenc as { default: typeof gifenc }).default;
  const gif = GIFEncoder();
  let size: string | undefined;
  for (const frame of requireIterable("frames", frames)) {
    const { pixels, width, height, palette } = rasterize(frame, options);
    gif.writeFrame(pixels, width, height, { palette: size ? undefined : palette, delay });
    const found = `${frame.width}x${frame.height}`;
    size ??= found;
    if (size !== found)
      throw new GameError("invalid-argument", `the first frame is ${size}, but another is ${found}`);
  }
  if (!size) throw new GameError("invalid-argument", "an animation needs a frame");
  gif.finish();
  return gif.bytes();
}

function rasterize(
  grid: GridData,
  options: ImageOptions,
): { pixels: Uint8Array; width: number; height: number; palette: number[][] } {
  const hasHexagons = isHex(options);
  const { cellSize = hasHexagons ? HEXAGON_PIXELS : 1, gap = 0, palette = DEFAULT_PALETTE } = options;
  const checked = requireGrid("grid", grid);
  const side = requireInteger("cellSize", cellSize, 1) - requireInteger("gap", gap, 0);
  requireInteger("the number of colors", requireTexts("palette", palette).length, 1, 256);
  const [width, height] = (hasHexagons ? hexExtent(grid) : [checked.width, checked.height]).map((extent) =>
    requireInteger("an image's side", Math.ceil(extent * cellSize), 1, MAX_SIDE),
  );
  const pixels = new Uint8Array(requireInteger("an image's pixels", width * height, 1, MAX_PIXELS));
  const cells = checked.cells.map((value) => Math.min(value, palette.length - 1));
  const colors = { width: checked.width, height: checked.height, cells };
  if (hasHexagons) paintHexagons(pixels, width, colors, cellSize);
  else paintSquares(pixels, colors, cellSize, side);
  return { pixels, width, height, palette: palette.map(channelsOf) };
}

/** It paints the top line of pixels of each row of cells, and copies that down. `side` is a square's size without its gap. */
function paintSquares(
  pixels: Uint8Array,
  { width, height, cells }: CheckedGrid,
  cellSize: number,
  side: number,
): void {
  const lineLength = width * cellSize;
  for (let row = 0; row < height; row++) {
    const top = row * cellSize * lineLength;
    for (let column = 0; column < width; column++) {
      const color = cells[row * width + column];
      const left = top + column * cellSize;
      for (let pixel = left; color && pixel < left + side; pixel++) pixels[pixel] = color;
    }
    for (let line = 1; line < side; line++) pixels.copyWithin(top + line * lineLength, top, top + lineLength);
  }
}

function paintHexagons(
  pixels: Uint8Array,
  lineLength: number,
  { width, height, cells }: CheckedGrid,
  cellSize: number,
): void {
  for (let y = 0; y < pixels.length / lineLength; y++) {
    for (let x = 0; x < lineLength; x++) {
      const [column, row] = hexAt((x + 0.5) / cellSize, (y + 0.5) / cellSize);
      const isOnBoard = column >= 0 && row >= 0 && column < width && row < height;
      if (isOnBoard) pixels[y * lineLength + x] = cells[row * width + column];
    }
  }
}

function channelsOf(color: string): number[] {
  if (!/^#[\da-f]{6}$/i.test(color))
    throw new GameError("invalid-argument", `an image's color is written #rrggbb, found ${describe(color)}`);
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}
