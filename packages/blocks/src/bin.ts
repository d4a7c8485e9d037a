#!/usr/bin/env node
import { integerFlag, numberFlag, runCommand, SAFE_OUTPUT, startWith } from "@games/grid/internal/command";
import { Command, Option } from "commander";
import { version } from "../package.json";
import { WEIGHTS } from "./bots/features";
import { MAX_LINES } from "./bots/perfect-clear/field";
import { STRENGTHS } from "./bots/strengths";
import { BOTS } from "./cli/bot-names";
import { DIFFICULTIES } from "./data/difficulty";
import { MODES } from "./falling/options";
import { RECORD_COLUMNS } from "./records/sort";
import { INITIAL_MODES } from "./rules/handling";
import { rulesets, type RulesetName } from "./rules/rulesets";

const program = new Command("blocks")
  .description("Falling blocks, and the Brick Game console")
  .version(version)
  .configureOutput(SAFE_OUTPUT)
  .addHelpText(
    "before",
    startWith([
      ["blocks play", "play falling blocks"],
      ["blocks console", "choose a game, such as tanks"],
      ["blocks perfect-clear v115@RhF8DeF8NeAgH OO", "clear a stack with two Os"],
    ]),
  );

const SEED = ["--seed <number>", "the same seed gives the same game", integerFlag("--seed", 0)] as const;
const SAVE = ["--save <file>", "write a replay of the last game"] as const;
const RECORDS = ["--records <file>", "in place of records.dat in your data folder"] as const;
const ENCODING = [
  "--encoding <name>",
  "of the records' lines that are not UTF-8, such as windows-1251",
] as const;
const JSON_FLAG = ["--json", "print JSON"] as const;

const TIME = [
  "--time <ms>",
  "for each piece of the versus bot; 20 unless given",
  integerFlag("--time", 1, 60_000),
] as const;
const NODES = [
  "--nodes <count>",
  "in place of a time, so that its games repeat",
  integerFlag("--nodes", 1),
] as const;

/** A command's code is loaded only when it is called, since loading all of it would take longer than most answers. */
function onDemand<Words extends unknown[]>(
  load: () => Promise<(...words: Words) => unknown>,
): (...words: Words) => Promise<void> {
  return async (...words) => {
    const action = await load();
    await action(...words);
  };
}

function rulesOption(usual: RulesetName): Option {
  return new Option("--rules <name>", `${usual} unless given`).choices(Object.keys(rulesets));
}

function withGame(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(rulesOption("guideline"))
    .addOption(new Option("--mode <mode>", "endless unless given").choices(MODES))
    .addOption(new Option("--difficulty <name>", "easy unless given").choices(DIFFICULTIES))
    .option("--level <number>", "to start at", integerFlag("--level", 0))
    .option("--width <cells>", "from 4 to 32", integerFlag("--width", 4))
    .option("--height <cells>", "from 4 to 1,000", integerFlag("--height", 4))
    .option(...SEED);
}

function withPlayer(command: Command): Command {
  return command
    .option("--das <ticks>", "before a held shift repeats, from 1 to 20", numberFlag("--das"))
    .option("--arr <ticks>", "between repeats, from 0 to 5", numberFlag("--arr"))
    .option(
      "--das-cut <ticks>",
      "by which a turn or a new piece holds a blocked shift back",
      numberFlag("--das-cut"),
    )
    .option("--soft-drop <factor>", "times gravity, from 5 to 40; 41 is instant", numberFlag("--soft-drop"))
    .addOption(new Option("--initial-turn <mode>", "a new piece turns at once").choices(INITIAL_MODES))
    .addOption(new Option("--initial-hold <mode>", "a new piece is held at once").choices(INITIAL_MODES))
    .option("--name <name>", "for the record")
    .option(...RECORDS)
    .option(...ENCODING)
    .option(...SAVE);
}

function withQueue(command: Command): Command {
  return command
    .option("--hold <piece>", "the piece on hold")
    .option("--no-hold", "play without hold")
    .addOption(rulesOption("guideline"))
    .option("--time <ms>", "after which it gives up", integerFlag("--time", 1), 60_000)
    .option(...JSON_FLAG);
}

function withBot(command: Command): Command {
  return command
    .addOption(new Option("--bot <name>", "who plays").choices(BOTS).default("look-ahead"))
    .addOption(
      new Option("--weights <name>", "of its features").choices(Object.keys(WEIGHTS)).default("dt20"),
    )
    .option(...TIME)
    .option(...NODES);
}

withPlayer(withGame("play", "play falling blocks")).action(
  onDemand(async () => (await import("./cli/play")).play),
);

program
  .command("console")
  .description("choose among Build, Tanks, Racing and more")
  .option(...SEED)
  .option(...RECORDS)
  .option(...ENCODING)
  .option(...SAVE)
  .action(onDemand(async () => (await import("./cli/play")).openConsole));

const versusCommand = program
  .command("versus")
  .description("play against the bot")
  .option(
    "--strength <number>",
    `from 1 to ${STRENGTHS.length}`,
    integerFlag("--strength", 1, STRENGTHS.length),
    2,
  )
  .addOption(rulesOption("league"))
  .option(...SEED);
withPlayer(versusCommand).action(onDemand(async () => (await import("./cli/play")).versus));

withBot(withGame("watch", "watch a bot play"))
  .option(...SAVE)
  .action(onDemand(async () => (await import("./cli/play")).watch));

program
  .command("replay")
  .description("verify a replay, and show it")
  .argument("<file>", "or - for standard input")
  .option("--verify", "only print how it ends")
  .option(...JSON_FLAG)
  .action(onDemand(async () => (await import("./cli/replay")).replay));

program
  .command("records")
  .description("print the table of records")
  .argument("[file]", "in place of records.dat in your data folder")
  .option("--game <id>", "such as build, tanks or racing")
  .addOption(
    new Option("--sort <column>", "names from A, the rest from the highest")
      .choices(RECORD_COLUMNS)
      .default("score"),
  )
  .option("--reverse", "the other way")
  .option(...ENCODING)
  .option(...JSON_FLAG)
  .action(onDemand(async () => (await import("./cli/records")).records));

program
  .command("render")
  .description("draw a fumen or a replay as a PNG, SVG or GIF")
  .argument("<source>", "a fumen, or a replay's file; #2 or #2:5 after a fumen chooses pages")
  .requiredOption("-o, --output <file>", "ending in .png, .svg or .gif")
  .option("--cell-size <pixels>", "of one cell", integerFlag("--cell-size", 1, 100), 20)
  .option("--delay <ms>", "for each page of a fumen in a GIF", integerFlag("--delay", 20, 60_000), 700)
  .option("--from <seconds>", "where the GIF of a replay begins", numberFlag("--from"))
  .option("--to <seconds>", "where it ends, or the moment of a still picture", numberFlag("--to"))
  .action(onDemand(async () => (await import("./cli/render")).render));

const perfectClearCommand = program
  .command("perfect-clear")
  .description("find the perfect clears of a queue, or their chance over a pattern of queues")
  .argument("<fumen>", "its first page is the stack, or the page that #2 after it chooses")
  .argument(
    "[queue]",
    'such as TIOS, or a pattern such as "T,*p4"; without it, the fumen\'s quiz or a new bag',
  )
  .option("--all", "give every solution of the pattern")
  .option("--minimal", "give the fewest solutions that solve as many orders")
  .option("--bag [pieces]", "give the chance, with these pieces or a new bag after the queue")
  .option(
    "--lines <count>",
    "at most; by default 4, or one more than a higher stack has",
    integerFlag("--lines", 1, MAX_LINES),
  )
  .addOption(
    new Option("--limit <count>", "of the solutions of one queue")
      .argParser(integerFlag("--limit", 1, 10_000))
      .default(100)
      .conflicts(["all", "minimal"]),
  );
withQueue(perfectClearCommand).action(
  onDemand(async () => (await import("./cli/perfect-clear")).perfectClear),
);

const coverCommand = program
  .command("cover")
  .description("count the queues of a pattern that can build a setup")
  .usage("[options] <fumen...> <pattern>")
  .argument(
    "<fumens-and-pattern...>",
    'setups, with a piece on each page or drawn in colors; then a pattern such as "*p7"',
  );
withQueue(coverCommand).action(onDemand(async () => (await import("./cli/cover")).cover));

withBot(withGame("bench", "let a bot play at full speed, and print how it did"))
  .option("--games <count>", "with successive seeds", integerFlag("--games", 1, 1_000_000), 3)
  .option("--pieces <count>", "at most, in each game", integerFlag("--pieces", 1), 1000)
  .option(...JSON_FLAG)
  .action(onDemand(async () => (await import("./cli/bench")).bench));

program
  .command("match")
  .description("let two bots play each other")
  .argument("<first>", `${BOTS.join(", ")}, or the command of a program that speaks the Tetris Bot Protocol`)
  .argument("<second>", "the same")
  .addOption(rulesOption("guideline"))
  .option(...SEED)
  .option("--games <count>", "with successive seeds", integerFlag("--games", 1, 1_000_000), 1)
  .option("--pieces <count>", "after which a game is a draw", integerFlag("--pieces", 1, 20_000), 5000)
  .option(TIME[0], "for each piece of the versus bot and of a program; 20 unless given", TIME[2])
  .option(...NODES)
  .option(
    "--timeout <ms>",
    "a program forfeits if it answers later",
    integerFlag("--timeout", 1, 3_600_000),
    5000,
  )
  .option(...SAVE)
  .option(...JSON_FLAG)
  .action(onDemand(async () => (await import("./cli/match")).match));

program
  .command("tbp")
  .description("be a bot for the Tetris Bot Protocol, in JSON lines on standard input and output")
  .addOption(new Option("--bot <name>", "who plays").choices(["versus", "look-ahead"]).default("versus"))
  .option(...TIME)
  .option(...NODES)
  .addOption(
    new Option("--depth <pieces>", "of the look-ahead bot, which then plays")
      .argParser(integerFlag("--depth", 1, 100))
      .default(5)
      .implies({ bot: "look-ahead" }),
  )
  .addOption(
    new Option("--beam-width <stacks>", "that the look-ahead bot keeps at each depth")
      .argParser(integerFlag("--beam-width", 1, 1_000_000))
      .default(30)
      .implies({ bot: "look-ahead" }),
  )
  .action(onDemand(async () => (await import("./cli/tbp")).tbp));

runCommand(() => program.parseAsync());
