// One door in and one out for whole games, in any of their formats.
import { GameError } from "@games/grid";
import { requireOptions, wrongArgument } from "@games/grid/internal/arguments";
import { decodeText } from "@games/grid/internal/text";
import { History } from "../game/history";
import { RULE_OPTIONS, type TicTacToeOptions } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";
import { fromMoveList, toMoveList } from "./move-list";
import { fromPosition } from "./position-text";
import { fromPsq, isPsq, toPsq } from "./psq";
import { fromSavedGame, toSavedGame } from "./saved-game";

/** Only `json` holds the rules, and the moves that a `History` has ahead of the position shown. */
export type GameFormat = "json" | "psq" | "moves";

/** The longest game takes about 15 kB. */
export const MAX_GAME_LENGTH = 2 ** 20;

/** Whether a text begins with a row of a board, and not with a move. */
export function isBoard(text: string): boolean {
  return /^\s*[xo._-]+(\s|\/|$)/i.test(text);
}

/**
 * Reads what `saveGame` writes, a Piskvork `.psq`, moves as players paste them (`4453`, `1. h8 i9`), or a board as
 * `fromPosition` takes it. `defaults` supplies the rules that the text does not state. An illegal move throws an error
 * with the code `illegal-move` that gives its number.
 * @returns A history, whose `game` is the position.
 * @throws Also `malformed` for a damaged file, and `unsupported` for a file of a newer version.
 */
export function loadGame(source: string | Uint8Array, defaults: TicTacToeOptions = {}): History {
  requireOptions(defaults, RULE_OPTIONS);
  if (typeof source !== "string" && !ArrayBuffer.isView(source))
    throw wrongArgument("source", "text or bytes", source);
  if (source.length > MAX_GAME_LENGTH)
    throw new GameError("limit", `a game has at most ${MAX_GAME_LENGTH} characters, found ${source.length}`);
  const text = typeof source === "string" ? source : decodeText(source);
  // An empty list of moves is a new game, but an empty file is what a failed download leaves.
  if (typeof source !== "string" && !text.trim())
    throw new GameError("malformed", "expected a game, found an empty file");
  if (text.trimStart().startsWith("{")) return fromSavedGame(text.trim());
  if (isPsq(text)) return fromPsq(text, defaults);
  return new History(isBoard(text) ? fromPosition(text, defaults) : fromMoveList(text, defaults));
}

/**
 * A game as text that `loadGame` reads. `psq` and `moves` hold the moves up to the position shown, and no rules. A
 * history that came from a `.psq` keeps its names, times and header in `psq`. The format is `json` by default.
 * @throws `unsupported` for a game that `psq` cannot hold.
 */
export function saveGame(game: TicTacToe | History, format: GameFormat = "json"): string {
  const history = isHistory(game) ? game : new History(game);
  if (format === "json") return toSavedGame(history);
  if (format === "psq") return toPsq(history);
  if (format === "moves") return toMoveList(history.game);
  throw wrongArgument("format", '"json", "psq" or "moves"', format);
}

/** By shape, so that one from another copy of this package is welcome. */
function isHistory(game: TicTacToe | History): game is History {
  return typeof (game as History | null)?.travel === "function";
}
