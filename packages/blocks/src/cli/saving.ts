import { access, constants } from "node:fs/promises";
import { dirname } from "node:path";
import { fileError, replaceFile } from "@games/grid/internal/files";
import { printable } from "@games/grid/terminal";
import type { Replay } from "../realtime/replay";

/** This is found out at once, and not after the game has been played. */
export async function requireWritable(path: string | undefined): Promise<void> {
  if (!path) return;
  await access(dirname(path), constants.W_OK).catch((cause) =>
    Promise.reject(fileError("write", path, cause)),
  );
}

export async function saveReplay(path: string, game: { toReplay(): Replay }, isQuiet = false): Promise<void> {
  await replaceFile(path, `${JSON.stringify(game.toReplay())}\n`);
  if (!isQuiet) console.log(`The replay is saved as ${printable(path)}.`);
}
