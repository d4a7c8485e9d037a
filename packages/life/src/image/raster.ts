// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- gifenc ships no types
/// <reference path="./gifenc.d.ts" />
import { GameError, Grid } from "@games/grid";
import {
  describe,
  requireInteger,
  requireIterable,
  requireNumber,
  requireOptions,
  requireTexts,
} from "@games/grid/internal/arguments";
import { encode } from "fast-png";
import * as gifenc from "gifenc";

export interface ImageOptions {
  /** Pixels a cell; 1 by default. */
  readonly cellSize?: number;
  /** `#rrggbb` colors by state. A state past the end takes the last. */
  readonly palette?: readonly string[];
}

export interface GifOptions extends ImageOptions {
  /** For each frame; 100 by default. Less than 20 counts as 20, the least that browsers honor. */
  readonly delayMs?: number;
}

const IMAGE_OPTIONS = ["cellSize", "palette"] as const;
const MAX_PIXELS = 2 ** 26;
const MAX_SIDE = 65_535;
/** A browser shows a frame with a shorter delay for 100 ms. */
const MIN_DELAY_MS = 20;
/** A GIF counts hundredths of a second in 16 bits. */
const MAX_DELAY_MS = 655_350;

/** White, near black for live cells, and from orange to pale yellow for the dying states of a Generations rule. */
export function paletteFor(states: number): string[] {
  const dying = Array.from({ length: requireInteger("states", states, 2, 256) - 2 }, (_, age) => {
    const blend = (from: number, to: number): string =>
      Math.round(from + ((to - from) * age) / Math.max(states - 3, 1))
        .toString(16)
        .padStart(2, "0");
    return `#${blend(217, 253)}${blend(72, 230)}${blend(15, 138)}`;
  });
  return ["#ffffff", "#1b1f24", ...dying];
}

/**
 * Returns the bytes of a PNG file. By default a cell is one pixel.
 * @throws `limit` past 2^26 pixels.
 */
export function toPng(grid: Grid, options: ImageOptions = {}): Uint8Array {
  const { pixels, width, height, palette } = rasterize(grid, requireOptions(options, IMAGE_OPTIONS));
  const channels = 3;
  const data = new Uint8Array(pixels.length * channels);
  pixels.forEach((color, pixel) => {
    for (let channel = 0; channel < channels; channel++)
      data[pixel * channels + channel] = palette[color][channel];
  });
  return encode({ width, height, data, channels });
}

/**
 * An animation that loops. Its frames have one size.
 * @returns The bytes of the file. By default a cell is one pixel, and a frame lasts 100 ms.
 * @throws `limit` past 2^26 pixels.
 */
export function toGif(frames: Iterable<Grid>, options: GifOptions = {}): Uint8Array {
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
  grid: Grid,
  options: ImageOptions,
): { pixels: Uint8Array; width: number; height: number; palette: number[][] } {
  const { cellSize = 1, palette = paletteFor(2) } = options;
  if (!(grid instanceof Grid))
    throw new GameError(
      "invalid-argument",
      `an image is made from a Grid, such as life.view(life.bounds); found ${describe(grid)}`,
    );
  requireInteger("cellSize", cellSize, 1);
  requireInteger("the number of colors", requireTexts("palette", palette).length, 1, 256);
  const [width, height] = [grid.width, grid.height].map((cells) =>
    requireInteger("an image's side", cells * cellSize, 1, MAX_SIDE),
  );
  const pixels = new Uint8Array(requireInteger("an image's pixels", width * height, 1, MAX_PIXELS));
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / cellSize) * grid.width;
    for (let x = 0; x < width; x++)
      pixels[y * width + x] = Math.min(grid.cells[row + Math.floor(x / cellSize)], palette.length - 1);
  }
  return { pixels, width, height, palette: palette.map(channelsOf) };
}

function channelsOf(color: string): number[] {
  if (!/^#[\da-f]{6}$/i.test(color))
    throw new GameError("invalid-argument", `an image's color is written #rrggbb, found ${describe(color)}`);
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}
