// A census in a file is its JSON, with the version of the format. Version 2 has added the `edition` of its search.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { readBytes, updateFile, type FileKind } from "@games/grid/internal/files";
import { decodeText } from "@games/grid/internal/text";
import { mergeCensuses } from "../census/merge";
import type { Census } from "../census/result";

const VERSION = 2;
const MAX_BYTES = 2 ** 28;

/** One that is damaged or of a newer version counts too, so that reading it says what is wrong. */
const CENSUS_FILE: FileKind = {
  name: "a census",
  maxBytes: MAX_BYTES,
  matches: (bytes) => /^\s*\{[^]*"soups"/.test(decodeText(bytes)),
};

/**
 * Reads what `saveTo`, `life merge` or `life census --json` has written. The path "-" is standard input.
 * @throws `io` if it cannot be read, `malformed` if it is damaged, and `unsupported` if it is of no version that we know.
 */
export async function loadCensus(path: string): Promise<Census> {
  return readCensus(await readBytes(path, MAX_BYTES), path);
}

/** Replaces what the file holds, if anything, by what `change` makes of it. No other program writes it in between. */
export async function updateCensus(path: string, change: (saved: Census | null) => Census): Promise<Census> {
  if (path === "-")
    throw new GameError("invalid-argument", "a census is saved to a file; for standard output, use --json");
  let census: Census | undefined;
  await updateFile(path, CENSUS_FILE, (old) => {
    const saved = old && readCensus(old, path);
    census = inFile(path, () => change(saved));
    return `${JSON.stringify({ version: VERSION, ...census })}\n`;
  });
  return census as Census;
}

function readCensus(bytes: Uint8Array, path: string): Census {
  return inFile(path, () => {
    const saved = JSON.parse(decodeText(bytes)) as (Census & { version?: unknown }) | null;
    const version = saved?.version ?? VERSION;
    if (version !== 1 && version !== VERSION)
      throw new GameError(
        "unsupported",
        `expected a census of version 1 or ${VERSION}, found ${describe(version)}`,
      );
    return mergeCensuses([saved as Census]);
  });
}

/** Names the file in any error of the work. */
export function inFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof GameError) throw new GameError(cause.code, `${path}: ${cause.message}`, { cause });
    if (cause instanceof SyntaxError)
      throw new GameError("malformed", `${path} is not a census: it is not JSON, or it is cut short`, {
        cause,
      });
    throw cause;
  }
}
