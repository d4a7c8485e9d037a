// The rules and the game that a command is given.
import { existsSync } from "node:fs";
import { GameError } from "@games/grid";
import { readBytes } from "@games/grid/internal/files";
import { decodeText } from "@games/grid/internal/text";
import type { History } from "../game/history";
import { presets, type TicTacToeOptions } from "../game/rules";
import { listGames, MAX_FILE_LENGTH } from "../text/formats";

export interface RuleFlags extends TicTacToeOptions {
  readonly game: keyof typeof presets;
}

export interface GameFlags extends RuleFlags {
  /** Counts from 1. */
  readonly pick?: number;
}

export function rulesOf({ game, width, height, k, gravity, misere, exact }: RuleFlags): TicTacToeOptions {
  const given = Object.entries({ width, height, k, gravity, misere, exact }).filter(
    ([, value]) => value !== undefined,
  );
  return { ...presets[game], ...Object.fromEntries(given) };
}

/** No list of moves and no board ends like the name of a file, but `..` is a board as well as a folder. */
export function isPath(argument: string): boolean {
  return (
    /\.(psq|json|txt|sgf|rif|xml)$/i.test(argument) || (/[^xo\d._/-]/i.test(argument) && existsSync(argument))
  );
}

/** The argument itself, the file that it names, or for "-" standard input. */
export async function textOf(argument = ""): Promise<string> {
  if (argument !== "-" && !isPath(argument)) return argument;
  const text = decodeText(await readBytes(argument, MAX_FILE_LENGTH));
  if (!text.trim()) throw new GameError("malformed", "expected a game or a position, found an empty input");
  return text;
}

/** The game that `--pick` chooses. Without that it is the first, and a note says if there are more. */
export function chosenGame(text: string, flags: GameFlags): History {
  const { pick } = flags;
  const games = listGames(text, rulesOf(flags));
  if (pick === undefined && games.length > 1)
    console.error(
      `This is the first of ${games.length} games and variations. "tictactoe list" shows them, and --pick chooses one.`,
    );
  const chosen = games.at((pick ?? 1) - 1);
  if (!chosen)
    throw new GameError(
      "invalid-argument",
      `--pick must be at most ${games.length} for this file, found ${pick}`,
    );
  return chosen.load();
}
