import type { Grid } from "@games/grid";
import { toGif, toPng } from "@games/grid/image";
import { progressLine } from "@games/grid/internal/command";
import { pictureKindOf, requireSavable, saveFile, type PictureEnding } from "@games/grid/internal/files";
import { toSvg } from "@games/grid/svg";
import { Camera } from "../api/camera";
import type { Life } from "../api/life";
import { toPopulationPlot } from "../image/plot";
import { paletteFor } from "../image/palette";
import type { Bounds } from "../space/bounds";
import { openPattern, type InputFlags } from "./shared";

export interface RenderFlags extends InputFlags {
  readonly output: string;
  readonly size: number;
  readonly frames: number;
  readonly step: bigint;
  readonly delay: number;
  readonly plot?: boolean;
}

const MAX_SAMPLES = 1000n;

export async function render(source: string, flags: RenderFlags): Promise<void> {
  const picture = pictureKindOf(flags.output, flags.plot ? [".svg"] : undefined);
  await requireSavable(flags.output, picture);
  const life = await openPattern(source, flags.plot ? { ...flags, generations: 0n } : flags);
  const content = flags.plot
    ? plot(life, flags.generations ?? MAX_SAMPLES)
    : draw(life, picture.ending, flags);
  await saveFile(flags.output, picture, () => content);
}

function draw(life: Life, kind: PictureEnding, flags: RenderFlags): string | Uint8Array {
  const times = Array.from(
    { length: kind === ".gif" ? flags.frames : 1 },
    (_, frame) => BigInt(frame) * flags.step,
  );
  const bounds = Array.from(visit(life.clone(), times), (shown) => shown.bounds).reduce(union);
  const { area, cellSize } = frameFor(bounds ?? { x: 0n, y: 0n, width: 1n, height: 1n }, flags.size);
  const options = { cellSize, palette: life.colors ?? paletteFor(life.states) };
  const pictureOf = (shown: Life): Grid => shown.view(area, { states: life.colors !== null });
  function* frames(): Generator<Grid> {
    for (const shown of visit(life, times)) yield pictureOf(shown);
  }
  if (kind === ".gif") return toGif(frames(), { ...options, delayMs: flags.delay });
  return kind === ".png"
    ? toPng(pictureOf(life), options)
    : toSvg(pictureOf(life), { ...options, title: life.name });
}

function plot(life: Life, generations: bigint): string {
  const intervals = generations < MAX_SAMPLES ? generations || 1n : MAX_SAMPLES;
  // Equal steps let HashLife use again what it has learned.
  const step = (generations + intervals - 1n) / intervals;
  const times = Array.from({ length: Number(intervals) }, (_, i) => BigInt(i) * step).filter(
    (time) => time < generations,
  );
  return toPopulationPlot(
    Array.from(visit(life, [...times, generations]), ({ generation, population }) => ({
      generation,
      population,
    })),
  );
}

/** Steps through `times`, which count from the pattern's generation. */
function* visit(life: Life, times: readonly bigint[]): Generator<Life> {
  const start = life.generation;
  const progress = progressLine();
  for (const time of times) {
    life.goTo(start + time);
    progress.show(() => `generation ${life.generation} of ${start + times[times.length - 1]}`);
    yield life;
  }
  progress.clear();
}

function union(a: Bounds | null, b: Bounds | null): Bounds | null {
  if (!a || !b) return a ?? b;
  const least = (p: bigint, q: bigint): bigint => (p < q ? p : q);
  const most = (p: bigint, q: bigint): bigint => (p > q ? p : q);
  const x = least(a.x, b.x);
  const y = least(a.y, b.y);
  return {
    x,
    y,
    width: most(a.x + a.width, b.x + b.width) - x,
    height: most(a.y + a.height, b.y + b.height) - y,
  };
}

/** The bounds with a margin, in a picture of about `size` pixels on its longer side at most. */
function frameFor(bounds: Bounds, size: number): { area: Bounds & { scale: bigint }; cellSize: number } {
  const camera = new Camera(size, size, { maxZoom: 0 });
  camera.fit(bounds);
  const { scale } = camera.area;
  const width = bounds.width + 2n * scale;
  const height = bounds.height + 2n * scale;
  const cells = Number((width > height ? width : height) / scale);
  return {
    area: { x: bounds.x - scale, y: bounds.y - scale, width, height, scale },
    cellSize: Math.min(Math.max(Math.floor(size / cells), 1), 24),
  };
}
