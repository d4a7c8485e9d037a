// Every file of a user's is written through here, so that none is ever replaced by a file of another kind.
import { readFile } from "node:fs/promises";
import { GameError } from "../errors/error";
import { requireText } from "../internal/arguments";
import { withLock } from "./lock";
import { fileError } from "./read";
import { isDeviceOrPipe, replaceFile, targetOf, tryDraft, type Target } from "./replace";

export interface FileKind {
  /** As in "it is not a census". */
  readonly name: string;
  /** A larger file is of another kind, and is not read. */
  readonly maxBytes: number;
  /** Whether a file with this content is of the kind. A `GameError` counts as no, and one of the code `unsupported` says why. */
  matches(bytes: Uint8Array): boolean;
}

type Content = string | Uint8Array;

/** Call it before the work, so that an output which cannot be written costs none. It leaves the file as it is. */
export function requireSavable(path: string, kind: FileKind): Promise<void> {
  return writing(path, async (target) => {
    await contentOf(target, path, kind);
    await tryDraft(target);
  });
}

/** Replaces the file in one step. `make` gets its content, or null if it has none, and may throw to keep it. */
export function saveFile(
  path: string,
  kind: FileKind,
  make: (old: Uint8Array | null) => Content,
): Promise<void> {
  return writing(path, async (target) => replaceFile(target, make(await contentOf(target, path, kind))));
}

/** As `saveFile`, for a file that others add to as well: none of them writes it in between. `make` may be called again. */
export function updateFile(
  path: string,
  kind: FileKind,
  make: (old: Uint8Array | null) => Content,
): Promise<void> {
  return writing(path, async (first) => {
    if (isDeviceOrPipe(first)) return replaceFile(first, make(null));
    await withLock(first.path, async (draft) => {
      // Another writer may have made the file while this one waited.
      const target = await targetOf(first.path);
      await replaceFile(target, make(await contentOf(target, path, kind)), draft);
    });
  });
}

async function writing(path: string, work: (target: Target) => Promise<void>): Promise<void> {
  requireText("path", path);
  try {
    await work(await targetOf(path));
  } catch (cause) {
    throw fileError("write", path, cause);
  }
}

/** Throws if it is of another kind. An empty file, as `mktemp` makes, is of any. */
async function contentOf(
  { path, existing }: Target,
  shownPath: string,
  kind: FileKind,
): Promise<Uint8Array | null> {
  if (!existing?.isFile() || !existing.size) return null;
  const bytes = existing.size <= kind.maxBytes && (await readFile(path));
  try {
    if (bytes && kind.matches(bytes)) return bytes;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    if (error.code === "unsupported")
      throw new GameError("unsupported", `${shownPath} is left as it is: ${error.message}`, { cause: error });
  }
  throw new GameError(
    "io",
    `cannot write ${shownPath}: the file that is there is not ${kind.name}; choose another name, or remove it first`,
  );
}
