// The rules and the game that a command is given.
import { existsSync } from "node:fs";
import { GameError } from "@games/grid";
import { readBytes } from "@games/grid/internal/files";
import { decodeText } from "@games/grid/internal/text";
import { presets, type TicTacToeOptions } from "../game/rules";
import { MAX_GAME_LENGTH } from "../text/formats";

export interface RuleFlags extends TicTacToeOptions {
  readonly game: keyof typeof presets;
}

export function rulesOf({ game, width, height, k, gravity, misere, exact }: RuleFlags): TicTacToeOptions {
  const given = Object.entries({ width, height, k, gravity, misere, exact }).filter(
    ([, value]) => value !== undefined,
  );
  return { ...presets[game], ...Object.fromEntries(given) };
}

/** No list of moves and no board ends like the name of a file, but `..` is a board as well as a folder. */
export function isPath(argument: string): boolean {
  return /\.(psq|json|txt)$/i.test(argument) || (/[^xo\d._/-]/i.test(argument) && existsSync(argument));
}

/** The argument itself, the file that it names, or for "-" standard input. */
export async function textOf(argument = ""): Promise<string> {
  if (argument !== "-" && !isPath(argument)) return argument;
  const text = decodeText(await readBytes(argument, MAX_GAME_LENGTH));
  if (!text.trim()) throw new GameError("malformed", "expected a game or a position, found an empty input");
  return text;
}
