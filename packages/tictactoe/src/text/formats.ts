// One door in and one out for whole games, in any of their formats.
import { GameError } from "@games/grid";
import { requireOptions, wrongArgument } from "@games/grid/internal/arguments";
import { decodeText } from "@games/grid/internal/text";
import { History } from "../game/history";
import { RULE_OPTIONS, type TicTacToeOptions } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";
import type { ListedGame } from "./listed-game";
import { fromMoveList, toMoveList } from "./move-list";
import { isOffsets, listOffsets } from "./offsets";
import { fromPosition } from "./position-text";
import { fromPsq, isPsq, toPsq } from "./psq";
import { isRif, listRif } from "./rif";
import { fromSavedGame, toSavedGame } from "./saved-game";
import { listSgf } from "./sgf";
import { isSgf } from "./sgf-tree";
import { toSgf } from "./sgf-writer";

/** Only `json` holds any rules, and the moves that a `History` has ahead of the position shown. */
export type GameFormat = "json" | "psq" | "sgf" | "moves";

/** The longest game takes about 15 kB. */
const MAX_GAME_LENGTH = 2 ** 20;
/** For the formats that hold many games. */
export const MAX_FILE_LENGTH = 2 ** 26;

/** Whether a text begins with a row of a board, and not with a move. */
export function isBoard(text: string): boolean {
  return /^\s*[xo._-]+(\s|\/|$)/i.test(text);
}

/**
 * Reads what `saveGame` writes, a Piskvork `.psq`, an SGF, a record of the Renju International Federation, Gomocup's offsets,
 * moves as players paste them (`4453`, `1. h8 i9`), or a board as `fromPosition` takes it. Of several games it gives the main
 * line of the first; `listGames` has them all. `defaults` supplies the rules that the text does not state. An illegal move throws
 * an error with the code `illegal-move` that gives its number. A last move that renju forbids loses the game.
 * @returns A history, whose `game` is the position.
 * @throws Also `malformed` for a damaged file, and `unsupported` for a file of a newer version.
 */
export function loadGame(source: string | Uint8Array, defaults: TicTacToeOptions = {}): History {
  return listGames(source, defaults)[0].load();
}

/**
 * All games and variations of what `loadGame` reads, in the order of the file. There is at least one.
 * @throws `malformed` for a damaged file, and `limit` past 64 MB or 1,000,000 games and branches, or 1 MB in a format that holds only one game.
 */
export function listGames(source: string | Uint8Array, defaults: TicTacToeOptions = {}): ListedGame[] {
  requireOptions(defaults, RULE_OPTIONS);
  if (typeof source !== "string" && !ArrayBuffer.isView(source))
    throw wrongArgument("source", "text or bytes", source);
  requireShort("a file of games", source, MAX_FILE_LENGTH);
  const text = typeof source === "string" ? source : decodeText(source);
  // An empty list of moves is a new game, but an empty file is what a failed download leaves.
  if (typeof source !== "string" && !text.trim())
    throw new GameError("malformed", "expected a game, found an empty file");
  if (isSgf(text)) return listSgf(text, defaults);
  if (isRif(text)) return listRif(text);
  if (isOffsets(text, defaults)) return listOffsets(text, defaults);
  requireShort("a game", source, MAX_GAME_LENGTH);
  return [{ game: 0, variation: 0, title: "", load: () => loadOnlyGame(text, defaults) }];
}

function requireShort(kind: string, { length }: string | Uint8Array, most: number): void {
  if (length > most) throw new GameError("limit", `${kind} has at most ${most} characters, found ${length}`);
}

function loadOnlyGame(text: string, defaults: TicTacToeOptions): History {
  if (text.trimStart().startsWith("{")) return fromSavedGame(text.trim());
  if (isPsq(text)) return fromPsq(text, defaults);
  return new History(isBoard(text) ? fromPosition(text, defaults) : fromMoveList(text, defaults));
}

/**
 * A game as text that `loadGame` reads. The format is `json` by default, and the others hold the moves up to the position shown.
 * A history that came from a `.psq` keeps its names, times and header in `psq`. One from an SGF keeps that whole file in `sgf`.
 * @throws `unsupported` for a game that `psq` or `sgf` cannot hold.
 */
export function saveGame(game: TicTacToe | History, format: GameFormat = "json"): string {
  const history = isHistory(game) ? game : new History(game);
  if (format === "json") return toSavedGame(history);
  if (format === "psq") return toPsq(history);
  if (format === "sgf") return toSgf(history);
  if (format === "moves") return toMoveList(history.game);
  throw wrongArgument("format", '"json", "psq", "sgf" or "moves"', format);
}

/** By shape, so that one from another copy of this package is welcome. */
function isHistory(game: TicTacToe | History): game is History {
  return typeof (game as History | null)?.travel === "function";
}
