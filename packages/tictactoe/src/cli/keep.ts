// `tictactoe play --save`: keeps the game in a file as it goes.
import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { GameError } from "@games/grid";
import { requireSavable, updateFile, type FileKind } from "@games/grid/internal/files";
import { decodeText } from "@games/grid/internal/text";
import { History } from "../game/history";
import { isGomoku } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";
import { MAX_FILE_LENGTH, saveGame, type GameFormat } from "../text/formats";
import { isOffsets } from "../text/offsets";
import { isRif } from "../text/rif";

/** Each save checks that the file is just as it was left, which says more than its kind would. */
const GAME_FILE: FileKind = { name: "a saved game", maxBytes: MAX_FILE_LENGTH, matches: () => true };

/** What the command was given to begin with. */
export interface Source {
  readonly argument: string;
  readonly text: string;
  readonly history: History;
}

/** Returns what writes the game if it has changed. No file but the source is ever replaced, nor one that has changed since. */
export async function keeperOf(
  game: TicTacToe,
  path: string | undefined,
  source: Source,
): Promise<() => Promise<void>> {
  if (path === undefined) return () => Promise.resolve();
  const format = formatFor(game, path);
  const goesOn = resolve(path) === resolve(source.argument);
  if (existsSync(path) && !goesOn)
    throw new GameError("io", `${path} exists already; to go on with it, also give it as the position`);
  const { psqNotes, sgfNotes } = source.history;
  const hasOtherFormat = sgfNotes
    ? format !== "sgf"
    : isRif(source.text) || isOffsets(source.text, game.rules);
  if (goesOn && (hasOtherFormat || (psqNotes && format !== "psq")))
    throw new GameError(
      "io",
      `${path} is not in the format that its name says, and saving there would drop a part of it; choose a new name`,
    );
  await requireSavable(path, GAME_FILE);
  // Under a new name, the file holds this game alone.
  const notes = { psqNotes, sgfNotes: goesOn ? sgfNotes : null };
  const textNow = (): string => saveGame(Object.assign(new History(game), notes), format);
  // The file may hold more than the position, such as moves that were taken back. That stays until someone moves.
  const firstText = textNow();
  let kept = goesOn ? firstText : "";
  let inFile = goesOn ? source.text : "";
  return async () => {
    const text = textNow();
    if (text === kept) return;
    await updateFile(path, GAME_FILE, (old) => {
      if (old && decodeText(old) !== inFile) throw changedMeanwhile(game, path);
      return text;
    });
    kept = text;
    inFile = text;
  };
}

function changedMeanwhile(game: TicTacToe, path: string): GameError {
  const moves = saveGame(game, "moves").trim();
  return new GameError(
    "io",
    `another program has written ${path}, so this game is not saved there${moves && `; its moves are ${moves}`}`,
  );
}

/** Only a format from which the game goes on under the same rules will do. */
function formatFor({ rules }: TicTacToe, path: string): GameFormat {
  const ending = extname(path).toLowerCase();
  if (ending === ".json") return "json";
  if (ending === ".sgf" && isGomoku(rules)) return "sgf";
  if (ending === ".psq" && isGomoku(rules) && !rules.exact && !rules.renju) return "psq";
  throw new GameError(
    "invalid-argument",
    `--save takes a .json file, for five in a row an .sgf, or for freestyle gomoku a .psq, found ${path}`,
  );
}
