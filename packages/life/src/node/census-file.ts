// A census in a file is its JSON, with the version of the format.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { readBytes, replaceFile } from "@games/grid/internal/files";
import { decodeText } from "@games/grid/internal/text";
import { mergeCensuses } from "../census/merge";
import type { Census } from "../census/result";

const VERSION = 1;
const MAX_BYTES = 2 ** 28;

/**
 * Reads what `saveTo`, `life merge` or `life census --json` has written. The path "-" is standard input.
 * @throws `io` if it cannot be read, `malformed` if it is damaged, and `unsupported` if it is of no version that we know.
 */
export async function loadCensus(path: string): Promise<Census> {
  const text = decodeText(await readBytes(path, MAX_BYTES));
  return inFile(path, () => {
    const saved = JSON.parse(text) as (Census & { version?: unknown }) | null;
    if ((saved?.version ?? VERSION) !== VERSION)
      throw new GameError(
        "unsupported",
        `expected a census of version ${VERSION}, found ${describe(saved?.version)}`,
      );
    return mergeCensuses([saved as Census]);
  });
}

export async function saveCensus(census: Census, path: string): Promise<void> {
  if (path === "-")
    throw new GameError("invalid-argument", "a census is saved to a file; for standard output, use --json");
  await replaceFile(path, `${JSON.stringify({ version: VERSION, ...census })}\n`);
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
