// Our own format for a whole game: JSON with its rules, all its moves, and how many of them lead to the position shown.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { History } from "../game/history";
import type { TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";
import { playNumbered } from "./move-list";

const FORMAT = "games-tictactoe";
const VERSION = 1;

export function toSavedGame({ game, moves, index }: Pick<History, "game" | "moves" | "index">): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, rules: game.rules, moves, index })}\n`;
}

export function fromSavedGame(text: string): History {
  const { format, version, rules, moves, index } = parse(text);
  if (format !== FORMAT) throw malformed("format", `"${FORMAT}"`, format);
  if (typeof version === "number" && version > VERSION)
    throw new GameError(
      "unsupported",
      `this game is saved in version ${version}, and this release reads up to ${VERSION}`,
    );
  if (version !== VERSION) throw malformed("version", String(VERSION), version);
  if (!Array.isArray(moves)) throw malformed("moves", "a list", moves);
  if (typeof index !== "number" || !Number.isInteger(index) || index < 0 || index > moves.length)
    throw malformed("index", `a whole number from 0 to ${moves.length}`, index);

  const game = gameWith(rules);
  for (const move of moves) playNumbered(game, () => move as number);
  const history = new History(game);
  history.travel(index - moves.length);
  return history;
}

function parse(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch (cause) {
    throw new GameError("malformed", "expected a saved game, found JSON that is broken or cut short", {
      cause,
    });
  }
}

function gameWith(rules: unknown): TicTacToe {
  const { width, height, k } = Object(rules) as TicTacToeOptions;
  // The defaults would quietly make it another game.
  if ([width, height, k].includes(undefined))
    throw malformed("rules", "an object with width, height and k", rules);
  try {
    return new TicTacToe(rules as TicTacToeOptions);
  } catch (cause) {
    throw new GameError("malformed", `in a saved game's rules, ${(cause as Error).message}`, { cause });
  }
}

function malformed(field: string, expected: string, found: unknown): GameError {
  return new GameError(
    "malformed",
    `expected a saved game's ${field} to be ${expected}, found ${describe(found)}`,
  );
}
