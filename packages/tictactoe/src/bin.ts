#!/usr/bin/env node
import { LEVELS } from "@games/ai";
import { integerFlag, runCommand, SAFE_OUTPUT, startWith } from "@games/grid/internal/command";
import { Command, Option } from "commander";
import { version } from "../package.json";
import type { AnalyzeFlags } from "./cli/analyze";
import type { ArenaFlags } from "./cli/arena";
import type { RuleFlags } from "./cli/input";
import type { PlayFlags } from "./cli/play";
import { PLAYER_NAMES } from "./cli/player-names";
import { presets } from "./game/rules";

// Each command is loaded only when it is run, since the Gomocup brain has little memory to spare.
const program = new Command("tictactoe")
  .description("Tic-tac-toe, Connect Four and gomoku")
  .version(version)
  .configureOutput(SAFE_OUTPUT)
  .addHelpText(
    "before",
    startWith([
      ["tictactoe play", "play against the computer"],
      ["tictactoe play --game connect4 -o easy", "the same at Connect Four"],
      ['tictactoe analyze "b2 b1"', "who wins after these moves, and how"],
    ]),
  );

const POSITION =
  'moves such as "b2 a1", or 4453 under gravity; a board such as "X../.O./..."; or a saved game\'s file';
const TIME = ["--time <ms>", "a move, for search, mcts and gomoku", integerFlag("--time", 0), 100] as const;
const PICK = [
  "--pick <number>",
  "which game or variation of a file, as list numbers them",
  integerFlag("--pick", 1),
] as const;
const JSON_FLAG = ["--json", "print JSON, with moves counted from 0"] as const;

function withRules(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(
      new Option("--game <name>", "the rules to begin with")
        .choices(Object.keys(presets))
        .default("tictactoe"),
    )
    .option("--width <cells>", "up to 32", integerFlag("--width", 1, 32))
    .option("--height <cells>", "up to 32", integerFlag("--height", 1, 32))
    .option("-k, --k <stones>", "in a row", integerFlag("-k", 1, 32))
    .option("--gravity", "stones fall")
    .option("--misere", "whoever makes the line loses")
    .option("--exact", "a longer line does not count");
}

withRules("play", "play against a person or the computer")
  .argument("[position]", POSITION)
  .option(...PICK)
  .addOption(
    new Option("-x, --x <player>", "who moves first").choices(["human", ...PLAYER_NAMES]).default("human"),
  )
  .addOption(
    new Option("-o, --o <player>", "who moves second").choices(["human", ...PLAYER_NAMES]).default("hard"),
  )
  .option(...TIME)
  .option("--seed <number>", "repeats the computer's choices", integerFlag("--seed", 0))
  .option("--swap2", "begin gomoku with the swap2 opening; -x places the first three stones")
  .option(
    "--save <file>",
    "keep the game there as it goes: a .json, for five in a row an .sgf, or for freestyle gomoku a .psq",
  )
  .action(async (position: string | undefined, flags: PlayFlags) =>
    (await import("./cli/play")).play(position, flags),
  );

withRules("analyze", "find the exact value of a position, or where a game was lost")
  .argument("[position]", `${POSITION}; - reads it from standard input`)
  .option(...PICK)
  .option("--each-move", "also the value of every move")
  .option("--estimate", "in gomoku, the engine's line and score, in place of an exact value")
  .option("--review", "mark the mistakes, as is done anyway for a file or a finished game")
  .option("--time <ms>", "give up after this long; in a review, for each position", integerFlag("--time", 0))
  .option(...JSON_FLAG)
  .action(async (position: string | undefined, flags: AnalyzeFlags) =>
    (await import("./cli/analyze")).analyze(position, flags),
  );

withRules("list", "show the games and variations of a file")
  .argument("<file>", "such as an SGF, a renju database or Gomocup's openings; - is standard input")
  .action(async (path: string, flags: RuleFlags) => (await import("./cli/list")).list(path, flags));

withRules("arena", "hold a round robin, and print Elo ratings")
  .argument("[players...]", `two or more of ${PLAYER_NAMES.join(", ")}`, [...LEVELS])
  .option("--rounds <count>", "in each, every pair plays twice", integerFlag("--rounds", 1), 10)
  .option("--opening <plies>", "random moves that begin each game", integerFlag("--opening", 0), 2)
  .option(...TIME)
  .option("--seed <number>", "of the openings and the players", integerFlag("--seed", 0), 0)
  .option("--workers <count>", "threads; one a core unless given", integerFlag("--workers", 0, 256))
  .option(...JSON_FLAG)
  .action(async (names: string[], flags: ArenaFlags) => (await import("./cli/arena")).arena(names, flags));

program
  .command("gomocup")
  .description("be a gomoku brain for a Gomocup tournament manager")
  .option("--verbose", "send its thoughts as MESSAGE", true)
  .option("--no-verbose", "send nothing but its answers")
  .action(async (flags: { verbose?: boolean }) => (await import("./cli/gomocup/gomocup")).gomocup(flags));

runCommand(() => program.parseAsync());
