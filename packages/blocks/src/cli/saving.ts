import { resolve } from "node:path";
import { GameError } from "@games/grid";
import { requireSavable, saveFile, type FileKind } from "@games/grid/internal/files";
import { printable } from "@games/grid/terminal";
import { defaultRecordsPath } from "../node/records";
import { MAX_REPLAY_BYTES, readReplay, type Replay } from "../realtime/replay";

const REPLAY: FileKind = {
  name: "a replay",
  maxBytes: MAX_REPLAY_BYTES,
  matches: (bytes) => Boolean(readReplay(bytes)),
};

/** This is found out at once, and not after the game has been played. */
export async function requireReplayPath(
  path: string | undefined,
  recordsPath = defaultRecordsPath(),
): Promise<void> {
  if (path === undefined) return;
  if (resolve(path) === resolve(recordsPath))
    throw new GameError("io", `cannot write ${path}: the records are kept there; choose another name`);
  await requireSavable(path, REPLAY);
}

export async function saveReplay(path: string, game: { toReplay(): Replay }, isQuiet = false): Promise<void> {
  await saveFile(path, REPLAY, () => `${JSON.stringify(game.toReplay())}\n`);
  if (!isQuiet) console.log(`The replay is saved as ${printable(path)}.`);
}
