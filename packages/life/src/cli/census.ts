import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { GameError } from "@games/grid";
import { requireInteger } from "@games/grid/internal/arguments";
import { progressLine, toJson } from "@games/grid/internal/command";
import { requireSavable, saveFile, type FileKind } from "@games/grid/internal/files";
import { decodeText } from "@games/grid/internal/text";
import { toTable } from "@games/grid/terminal";
import { nameUnder } from "../analysis/names";
import { Life } from "../api/life";
import { requireCurrent } from "../census/editions";
import { endOf, hasSeedsOf, mergeCensuses, rangesLeft } from "../census/merge";
import { countOfAll, formatCount, formatFrequency, type Census } from "../census/result";
import { soup, type SoupOptions } from "../census/soup";
import { toCensusReport } from "../image/census-report";
import { census as runCensus, type ThreadedCensusOptions } from "../node/census";
import { inFile, loadCensus, updateCensus } from "../node/census-file";
import { formatFacts } from "./shared";

export interface MergeFlags {
  readonly output?: string;
  readonly report?: string;
  readonly json?: boolean;
}

export interface CensusFlags extends ThreadedCensusOptions, MergeFlags {
  readonly seed: number;
}

export interface SoupFlags extends SoupOptions {
  readonly rule: string;
}

const REPORT_FILE: FileKind = {
  name: "the report of a census",
  maxBytes: 2 ** 30,
  matches: (bytes) => decodeText(bytes).includes("<title>A census"),
};

/** What a shell reports for a program that these have ended. */
const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };

export async function census(flags: CensusFlags): Promise<void> {
  const { output, report, json, ...options } = withoutDefaultWidth(flags);
  await requireReportFile(flags);
  const progress = progressLine();
  const signal = output === undefined ? undefined : signalOfInterrupt();
  const showProgress = progressText(flags);
  try {
    const result = await runCensus({
      ...options,
      saveTo: output,
      signal,
      onProgress: (sofar) => showProgress(sofar, progress),
    }).finally(() => progress.clear());
    await show(result, { json, report });
  } catch (error) {
    if (!(error instanceof GameError && error.code === "aborted")) throw error;
    console.error("Stopped and saved. The same command goes on from here.");
  }
}

export async function merge(files: readonly string[], flags: MergeFlags): Promise<void> {
  await requireReportFile(flags);
  let total = mergeCensuses([]);
  for (const file of files) {
    const part = await loadCensus(file);
    total = inFile(file, () => mergeCensuses([total, part]));
  }
  if (flags.output !== undefined) await updateCensus(flags.output, (saved) => replacing(saved, total));
  await show(total, flags);
}

export function printSoup({ rule, ...flags }: SoupFlags): void {
  requireInteger("--seed", flags.seed, 0);
  process.stdout.write(Life.from(soup(withoutDefaultWidth(flags)), { rule }).toRle());
}

/** Else `--report part-*.json`, with its name forgotten, would write over a census. */
async function requireReportFile({ report, output }: MergeFlags): Promise<void> {
  if (report === undefined) return;
  if (!/\.html?$/i.test(report) || resolve(report) === resolve(output ?? ""))
    throw new GameError(
      "invalid-argument",
      `--report needs a name of its own that ends in .html, found ${report}`,
    );
  await requireSavable(report, REPORT_FILE);
}

/** `--width` has a default, which soups with a root do not take. */
function withoutDefaultWidth<Flags extends SoupOptions>(flags: Flags): Flags {
  return flags.root === undefined ? flags : { ...flags, width: undefined };
}

/** Ctrl-C, or a scheduler's request to stop, aborts it. A second one ends the program at once. */
function signalOfInterrupt(): AbortSignal {
  const controller = new AbortController();
  for (const [name, code] of Object.entries(EXIT_CODES)) {
    process.once(name, () => {
      process.exitCode = code;
      controller.abort();
    });
  }
  return controller.signal;
}

function progressText(wanted: CensusFlags): (sofar: Census, line: ReturnType<typeof progressLine>) => void {
  // The pace is taken from the first report on, since that may count soups of an earlier run.
  let first: { time: number; done: number } | undefined;
  return (sofar, line) => {
    const left = rangesLeft(wanted, sofar.ranges ?? []).reduce((sum, { soups }) => sum + soups, 0);
    const done = wanted.soups - left;
    const time = performance.now();
    first ??= { time, done };
    const pace = Math.round((1000 * (done - first.done)) / (time - first.time));
    const paceText = pace > 0 ? `, ${formatCount(pace)} a second` : "";
    line.show(() => `${done} of ${wanted.soups} soups${paceText}, ${sofar.objects.length} kinds of object`);
  };
}

/** A census may have taken days, so a sum replaces a file only if it has all of that file's soups. */
function replacing(saved: Census | null, total: Census): Census {
  if (!saved || isDeepStrictEqual(saved, total)) return total;
  const isSameSearch = isDeepStrictEqual({ ...saved.search, edition: 0 }, { ...total.search, edition: 0 });
  if (!saved.search || !isSameSearch || !hasSeedsOf(total, saved))
    throw new GameError("io", "it may hold soups that the sum lacks; merge it too, or choose another name");
  // The same seeds may have been other soups in an earlier edition.
  if (saved.search.edition !== total.search?.edition) requireCurrent(saved, saved.search);
  return total;
}

async function show(result: Census, { json, report }: MergeFlags): Promise<void> {
  if (json) console.log(toJson(result));
  else printCensus(result);
  if (report !== undefined) await saveFile(report, REPORT_FILE, () => toCensusReport(result));
}

function printCensus(result: Census): void {
  const all = countOfAll(result);
  const rows = result.objects.map(({ count, seed, apgcode }) => {
    const name = result.search && nameUnder(result.search.rule, apgcode);
    return [count, seed, apgcode, formatFrequency(count, all), name ?? ""];
  });
  console.log(toTable([["count", "first seed", "apgcode", "frequency", "name"], ...rows]));
  const seeds = result.ranges?.map((range) => `${range.seed} to ${endOf(range) - 1}`).join(", ");
  const unsettled = result.unsettled.join(" ") || null;
  console.log(
    formatFacts({ soups: result.soups, seeds: result.soups ? seeds : null, "unsettled seeds": unsettled }),
  );
}
