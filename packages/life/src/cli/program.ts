// The commands and flags of `life`.
import { integerFlag, runCommand, SAFE_OUTPUT, startWith } from "@games/grid/internal/command";
import { Command, Option } from "commander";
import { version } from "../../package.json";
import { SOUP_SYMMETRIES } from "../census/symmetries";
import type { CensusFlags, MergeFlags, SoupFlags } from "./census";
import type { IdentifyFlags } from "./identify";
import type { RenderFlags } from "./render";
import { convert, info, run } from "./run";
import { parseCount, type InputFlags } from "./shared";
import { ENGINES } from "../engines/choices";
import { FORMATS } from "../node/files";
import { MAX_THREADS } from "../wasm/helpers";

const program = new Command("life")
  .description("Conway's Game of Life and its relatives")
  .version(version)
  .configureOutput(SAFE_OUTPUT)
  .addHelpText(
    "before",
    startWith([
      ["life play", "watch a pattern, or draw your own"],
      ["life run r-pentomino -g 50", "see what it has become after 50 generations"],
      ["life identify gosper-gun", "learn what kind of object it is"],
    ]),
  );

function withPattern(name: string, description: string, pattern = "<pattern>"): Command {
  return program
    .command(name)
    .description(description)
    .argument(pattern, "a file, - for standard input, a name such as acorn, or an apgcode")
    .option("-g, --generations <count>", "run this long first: 1000, 1e6 or 2^30", parseCount)
    .option("-r, --rule <rule>", "in place of the file's, such as B36/S23")
    .option(
      "--rule-folder <folder>",
      "look here for .rule files; may be repeated",
      (folder, earlier: string[] = []) => [...earlier, folder],
    )
    .option("--keep-marks", "keep the marked states of a History or Super rule (the default)")
    .option("--no-keep-marks", "drop them, which runs faster")
    .option("--entry <name>", "which pattern of a zip")
    .addOption(new Option("--engine <engine>", "auto unless given").choices(ENGINES))
    .option("--max-memory <mb>", "1024 unless given", integerFlag("--max-memory", 1))
    .option(
      "--threads <count>",
      "one a core unless given, where that pays",
      integerFlag("--threads", 1, MAX_THREADS),
    );
}

const format = (): Option =>
  new Option("--format <format>", "in place of the name's ending").choices(FORMATS);
const parseSmallCount = (text: string): number => Number(parseCount(text));
const JSON_FLAG = ["--json", "print JSON"] as const;
const MAX_PERIOD = [
  "--max-period <count>",
  "the longest period to look for",
  integerFlag("--max-period", 1),
] as const;
const MAX_GENERATIONS = [
  "--max-generations <count>",
  "how long to wait for settling or steady growth; 100,000 unless given",
  parseSmallCount,
] as const;

// Only `run`, `info` and `convert` are loaded at the start, which keeps them quick.
withPattern("play", "watch a pattern in the terminal, or draw one", "[pattern]").action(
  async (source: string | undefined, flags: InputFlags) => (await import("./play")).play(source, flags),
);

withPattern("run", "step a pattern, and print its generation, population and bounds")
  .option(
    "-o, --output <file>",
    "save the result as .rle, .mc, .cells or .mcl, or with .gz; - is standard output",
  )
  .addOption(format())
  .option(...JSON_FLAG)
  .action(run);

withPattern("info", "print a pattern's name, rule, size and comments")
  .option(...JSON_FLAG)
  .action(info);

withPattern("convert", "save a pattern in another format")
  .argument("[output]", "a new .rle, .mc, .cells or .mcl file, or with .gz; without it, standard output")
  .option("-o, --output <file>", "in place of [output], a file that may be replaced")
  .addOption(format())
  .action(convert);

withPattern("identify", "name a still life, oscillator, spaceship, gun, puffer or rake")
  .option("--settle", "run until it settles, and list the objects")
  .addOption(
    new Option("--period <count>", "try only this period and its divisors")
      .argParser(parseSmallCount)
      .conflicts("settle"),
  )
  .option(...MAX_PERIOD)
  .option(...MAX_GENERATIONS)
  .option(...JSON_FLAG)
  .action(async (source: string, flags: IdentifyFlags) =>
    (await import("./identify")).identify(source, flags),
  );

withPattern("render", "draw a picture, an animation or a population plot")
  .requiredOption("-o, --output <file>", "a .png, .svg or .gif file")
  .option("--size <pixels>", "the longer side, at most", integerFlag("--size", 16, 8000), 800)
  .option("--frames <count>", "of a GIF", integerFlag("--frames", 1, 10_000), 60)
  .addOption(
    new Option("--step <count>", "generations between frames").argParser(parseCount).default(1n, "1"),
  )
  .option(
    "--delay <ms>",
    "between frames; less than 20 counts as 20",
    integerFlag("--delay", 10, 60_000),
    100,
  )
  .option("--plot", "plot the population over --generations (1,000 unless given), as SVG")
  .action(async (source: string, flags: RenderFlags) => (await import("./render")).render(source, flags));

function withSoups(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option("--root <text>", "make Catagolue's soups, for this text followed by each seed")
    .addOption(
      new Option("--symmetry <name>", "of soups with a root; C1 unless given").choices(SOUP_SYMMETRIES),
    )
    .addOption(
      new Option("--width <cells>", "of each square soup without a root")
        .argParser(integerFlag("--width", 1, 1024))
        .default(16)
        .conflicts("root"),
    )
    .option("-r, --rule <rule>", "a two-state rule", "B3/S23");
}

const REPORT = ["--report <file>", "write a page of HTML, with a picture of each object"] as const;

withSoups("census", "count the objects that random soups settle into")
  .option("-n, --soups <count>", "how many", parseSmallCount, 1000)
  .option("--seed <number>", "of the first soup", parseSmallCount, 0)
  .option("-o, --output <file>", "save as it goes; if the file is there, go on from it")
  .option(...REPORT)
  .option("--workers <count>", "threads; one a core unless given", integerFlag("--workers", 0, 256))
  .option(...MAX_PERIOD)
  .option(...MAX_GENERATIONS)
  .option(...JSON_FLAG)
  .action(async (flags: CensusFlags) => (await import("./census")).census(flags));

program
  .command("merge")
  .description("add up censuses of different seeds, or show one")
  .argument("<files...>", "saved by life census --output")
  .option("-o, --output <file>", "save the sum")
  .option(...REPORT)
  .option(...JSON_FLAG)
  .action(async (files: string[], flags: MergeFlags) => (await import("./census")).merge(files, flags));

withSoups("soup", "print one soup of a census, as RLE")
  .option("--seed <number>", "of the soup", parseSmallCount, 0)
  .action(async (flags: SoupFlags) => (await import("./census")).printSoup(flags));

runCommand(() => program.parseAsync());
