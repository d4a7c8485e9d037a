import { statSync } from "node:fs";
import { GameError } from "@games/grid";
import { requireSavable } from "@games/grid/internal/files";
import { UNREADABLE } from "@games/grid/internal/text";
import { Life } from "../api/life";
import { formatOf, replaceableBy, saveLife, textOf, type Format } from "../node/files";
import { formatFacts, openPattern, stateOf, type InputFlags } from "./shared";

interface OutputFlags extends InputFlags {
  readonly output?: string;
  readonly format?: Format;
}

/** The command, its three facts and the next prompt stay in sight beside a picture. */
const OTHER_LINES = 5;

export async function run(source: string, flags: OutputFlags): Promise<void> {
  const { output } = flags;
  const report = (life: Life): void =>
    void (output === "-" ? process.stderr : process.stdout).write(
      `${formatFacts(stateOf(life), flags.json)}\n`,
    );
  if (output !== undefined) return runAndWrite(source, output, flags, { report });
  const life = await openPattern(source, flags);
  if (process.stdout.isTTY && !flags.json) await drawIfSmall(life);
  report(life);
}

/** A line of text shows two rows of cells. */
async function drawIfSmall(life: Life): Promise<void> {
  const { bounds } = life;
  const { columns, rows } = process.stdout;
  if (!bounds || bounds.width > columns || bounds.height > 2 * (rows - OTHER_LINES)) return;
  const { toHalfBlocks } = await import("@games/grid/terminal");
  console.log(toHalfBlocks(life.view(bounds, { states: true }), { palette: life.colors ?? undefined }));
}

export async function info(source: string, flags: InputFlags): Promise<void> {
  const life = await openPattern(source, flags);
  const { name, author, rule, states, comments } = life;
  console.log(formatFacts({ name, author, rule, states, ...stateOf(life), comments }, flags.json));
}

/** A bare second argument may be what a shell has made of `*.rle`, so only `--output` replaces a file. */
export async function convert(
  source: string,
  newFile: string | undefined,
  flags: OutputFlags,
): Promise<void> {
  if (newFile !== undefined && flags.output !== undefined)
    throw new GameError(
      "invalid-argument",
      "convert takes one pattern and one output, found two arguments and --output",
    );
  await runAndWrite(source, newFile ?? flags.output ?? "-", flags, { mustBeNew: newFile !== undefined });
}

/** All that can be known to stop the writing is found out first, and not after a long run. */
async function runAndWrite(
  source: string,
  path: string,
  flags: OutputFlags,
  { report, mustBeNew }: { report?: (life: Life) => void; mustBeNew?: boolean },
): Promise<void> {
  const format = flags.format ?? (path === "-" ? "rle" : formatOf(path));
  let frame = "";
  const life = await openPattern(source, flags, async (start) => {
    frame = withoutCells(start, flags.generations ?? 0n, format);
    if (path === "-") return;
    await requireSavable(path, replaceableBy(frame));
    if (mustBeNew && statSync(path, { throwIfNoEntry: false })?.isFile())
      throw new GameError("io", `${path} exists already; to replace it, name it with --output`);
  });
  report?.(life);
  if (path === "-") process.stdout.write(textOf(life, format));
  else await saveLife(life, path, { format });
  if (frame.includes(UNREADABLE))
    console.error(
      `warning: the file has bytes that are not UTF-8, and the copy has ${UNREADABLE} in their place`,
    );
}

/** All that will be written but the cells. Throws if the format cannot hold the rule, or the generation that the run will reach. */
function withoutCells(start: Life, generations: bigint, format: Format): string {
  const { life } = start.copy({ x: 0, y: 0, width: 0, height: 0 });
  const empty = Life.from(life, { rule: start.rule, generation: start.generation + generations });
  const { name, author, comments } = start;
  return textOf(Object.assign(empty, { name, author, comments }), format);
}
