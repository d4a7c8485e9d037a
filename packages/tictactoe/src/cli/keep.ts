// `tictactoe play --save`: keeps the game in a file as it goes.
import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { GameError } from "@games/grid";
import { replaceFile } from "@games/grid/internal/files";
import type { TicTacToe } from "../game/tictactoe";
import { saveGame, type GameFormat } from "../text/formats";

const FORMATS: Readonly<Record<string, GameFormat | undefined>> = { ".psq": "psq", ".txt": "moves" };

/** Returns what writes the game. `source` is the command's argument: no file but that one is ever replaced. */
export function keeperOf(game: TicTacToe, path: string | undefined, source = ""): () => Promise<void> {
  if (path === undefined) return () => Promise.resolve();
  if (existsSync(path) && resolve(path) !== resolve(source))
    throw new GameError("io", `${path} exists already; to go on with it, also give it as the position`);
  const format = FORMATS[extname(path).toLowerCase()];
  // A format that cannot hold this game is refused before anyone has moved.
  saveGame(game, format);
  return () => replaceFile(path, saveGame(game, format));
}
