// Pictures of a fumen or a replay.
import { GameError, type Grid } from "@games/grid";
import { toGif, toPng } from "@games/grid/image";
import { pictureKindOf, readBytes, requireSavable, saveFile } from "@games/grid/internal/files";
import { toSvg } from "@games/grid/svg";
import { COLORS } from "../console/blocks-cartridge";
import { viewOfReplay } from "../console/replay-view";
import { TICKS_PER_SECOND, toClock } from "../data/time";
import { Playback } from "../playback/playback";
import { MAX_REPLAY_BYTES } from "../realtime/replay";
import { gridToStack, stackToGrid } from "../rules/stack";
import { lookOf, pagesOf } from "./pages";

export interface RenderFlags {
  readonly output: string;
  readonly cellSize: number;
  /** In milliseconds. */
  readonly delay: number;
  /** In seconds. */
  readonly from?: number;
  readonly to?: number;
}

interface Film {
  readonly frames: Iterable<Grid>;
  /** For cells that are not empty. */
  readonly colors: readonly string[];
  readonly delayMs: number;
}

const FUMEN_MARK = /[vmd]\d{3}(@|%40)/i;
const BACKGROUND = "#14181d";
const GHOST_COLOR = "#3a414a";
/** For a game that has no colors of its own. */
const PLAIN_COLOR = "#d8dce1";
const LEAST_ROWS = 4;
const FRAMES_A_SECOND = 10;
const MAX_FILM_SECONDS = 600;
/** Smaller cells have no room for a line between them. */
const LEAST_CELL_WITH_GAP = 6;

export async function render(source: string, flags: RenderFlags): Promise<void> {
  const { output, cellSize } = flags;
  const kind = pictureKindOf(output);
  await requireSavable(output, kind);
  const isMoving = kind.ending === ".gif";
  const { frames, colors, delayMs } = FUMEN_MARK.test(source)
    ? filmOfFumen(source, isMoving, flags)
    : filmOfReplay(new Playback(await readBytes(source, MAX_REPLAY_BYTES)), isMoving, flags);
  const options = { cellSize, gap: cellSize < LEAST_CELL_WITH_GAP ? 0 : 1, palette: [BACKGROUND, ...colors] };
  const drawStill = kind.ending === ".png" ? toPng : toSvg;
  const content = isMoving ? toGif(frames, { ...options, delayMs }) : drawStill([...frames][0], options);
  await saveFile(output, kind, () => content);
}

/** All frames have the rows that any page uses, and one more. */
function filmOfFumen(fumen: string, isMoving: boolean, { delay }: RenderFlags): Film {
  const pages = pagesOf(fumen);
  if (!isMoving && pages.length > 1)
    console.error(
      `This is the first of ${pages.length} pages. For another, put #2 after the fumen; a .gif has all.`,
    );
  const stacks = (isMoving ? pages : pages.slice(0, 1)).map((page) => gridToStack(lookOf(page)));
  const height = stacks.reduce((most, stack) => Math.max(most, stack.length + 1), LEAST_ROWS);
  const frames = stacks.map((stack) => stackToGrid(stack, pages[0].stack.width, height));
  return { frames, colors: COLORS, delayMs: delay };
}

/** It runs at the speed of the game. A still picture shows its last moment. */
function filmOfReplay(playback: Playback, isMoving: boolean, { from = 0, to = Infinity }: RenderFlags): Film {
  const end = Math.min(Math.round(to * TICKS_PER_SECOND), playback.length);
  const start = Math.round(from * TICKS_PER_SECOND);
  if (start > end)
    throw new GameError("invalid-argument", `--from is past the end, which is at ${toClock(end)}`);
  if (isMoving && end - start > MAX_FILM_SECONDS * TICKS_PER_SECOND)
    throw new GameError(
      "limit",
      `a GIF shows at most ${MAX_FILM_SECONDS} seconds, and this is ${toClock(end - start)}; choose a part with --from and --to`,
    );
  function frameAt(tick: number): Grid {
    playback.seek(tick);
    return viewOfReplay(playback).grid;
  }
  function* frames(): Generator<Grid> {
    if (isMoving)
      for (let tick = start; tick < end; tick += TICKS_PER_SECOND / FRAMES_A_SECOND) yield frameAt(tick);
    yield frameAt(end);
  }
  const { colors = [PLAIN_COLOR], ghost } = viewOfReplay(playback).cartridge;
  const shown = colors.map((color, index) => (index + 1 === ghost ? GHOST_COLOR : color));
  return { frames: frames(), colors: shown, delayMs: 1000 / FRAMES_A_SECOND };
}
