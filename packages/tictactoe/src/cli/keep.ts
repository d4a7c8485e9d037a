// `tictactoe play --save`: keeps the game in a file as it goes.
import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { GameError } from "@games/grid";
import { replaceFile } from "@games/grid/internal/files";
import { isGomoku } from "../game/rules";
import type { TicTacToe } from "../game/tictactoe";
import { saveGame, type GameFormat } from "../text/formats";

/** Returns what writes the game if it has changed. `source` is the command's argument: no file but that is ever replaced. */
export function keeperOf(game: TicTacToe, path: string | undefined, source = ""): () => Promise<void> {
  if (path === undefined) return () => Promise.resolve();
  const format = formatFor(game, path);
  if (existsSync(path) && resolve(path) !== resolve(source))
    throw new GameError("io", `${path} exists already; to go on with it, also give it as the position`);
  // The file may hold more than the position, such as moves that were taken back. That stays until someone moves.
  let kept = existsSync(path) ? saveGame(game, format) : "";
  return async () => {
    const text = saveGame(game, format);
    if (text !== kept) await replaceFile(path, text);
    kept = text;
  };
}

/** Only a format from which the game goes on under the same rules will do. */
function formatFor({ rules }: TicTacToe, path: string): GameFormat {
  const ending = extname(path).toLowerCase();
  if (ending === ".json") return "json";
  if (ending === ".psq" && isGomoku(rules) && !rules.exact && !rules.renju) return "psq";
  throw new GameError(
    "invalid-argument",
    `--save takes a .json file, or for freestyle gomoku a .psq, found ${path}`,
  );
}
