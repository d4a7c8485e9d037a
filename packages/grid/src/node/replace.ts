// Replaces a file in one step, so that a failure leaves the old one whole. The content is written to a draft on the same
// file system, which is then renamed over the file.
//
// Not write-file-atomic: it takes a short write, as on a disk that fills up, for success, and renames the stump.
import type { Stats } from "node:fs";
import {
  access,
  constants,
  open,
  readdir,
  readlink,
  realpath,
  rename,
  stat,
  writeFile,
} from "node:fs/promises";
import { hostname } from "node:os";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { GameError } from "../errors/error";
import { remove, withCleanUp } from "./leftovers";
import { systemCodeOf } from "./read";

/** A draft's name tells the machine and the process that write it. */
const DRAFT_NAME = /^\.games-(\w*)-(\d+)-\w+\.tmp$/;
const MAX_MACHINE_LENGTH = 64;
/** Windows refuses a rename with one of these while a virus scanner or an indexer has the file open. */
const PASSING_REFUSALS = ["EPERM", "EACCES", "EBUSY"];
/** Before each new try. Together they come to about two seconds. */
const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640, 640];

const sweptFolders = new Set<string>();

/** Where a file lies, and what is there now. */
export interface Target {
  /** With every link followed, also one that leads to no file yet. */
  readonly path: string;
  readonly existing: Stats | null;
}

/** Throws unless a file may be written there. */
export async function targetOf(path: string): Promise<Target> {
  const existing = await stat(path).catch((error: unknown) => {
    if (systemCodeOf(error) === "ENOENT") return null;
    throw error;
  });
  if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep) || !path)
    throw new GameError("io", `cannot write ${path || '""'}: it names a folder, and no file`);
  if (existing) {
    // Renaming would pass over a file's protection.
    await access(path, constants.W_OK);
    return { path: existing.isFile() ? await realpath(path) : path, existing };
  }
  const folder = await realpath(dirname(path));
  const link = await readlink(path).catch(() => null);
  if (link === null) return { path: join(folder, basename(path)), existing };
  // `join` would resolve a ".." by its spelling, which is wrong after a link.
  return targetOf(isAbsolute(link) ? link : folder + sep + link);
}

/** Such as /dev/stdout. It is written to, since renaming would put a file in its place. */
export function isDeviceOrPipe({ existing }: Target): boolean {
  return existing !== null && !existing.isFile();
}

/** By default the draft is a new name beside the file. */
export async function replaceFile(
  target: Target,
  content: string | Uint8Array,
  draft?: string,
): Promise<void> {
  if (isDeviceOrPipe(target)) return writeFile(target.path, content);
  if (draft === undefined) await removeDeadDrafts(dirname(target.path));
  const temporary = draft ?? draftBeside(target);
  await withCleanUp(
    () => remove(temporary),
    async () => {
      await writeDraft(temporary, content, target.existing);
      await renamePatiently(temporary, target.path);
    },
  );
}

/** Only trying tells whether a folder takes new files. */
export async function tryDraft(target: Target): Promise<void> {
  if (isDeviceOrPipe(target)) return;
  const draft = draftBeside(target);
  await withCleanUp(
    () => remove(draft),
    () => writeFile(draft, "", { flag: "wx" }),
  );
}

function draftBeside({ path }: Target): string {
  return join(dirname(path), `.games-${machine()}-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
}

async function writeDraft(
  draft: string,
  content: string | Uint8Array,
  existing: Stats | null,
): Promise<void> {
  const file = await open(draft, "wx", existing?.mode);
  try {
    await file.writeFile(content);
    // Not every user or file system may set these.
    if (existing)
      await Promise.allSettled([file.chown(existing.uid, existing.gid), file.chmod(existing.mode)]);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function renamePatiently(draft: string, path: string): Promise<void> {
  for (const pause of PAUSES_MS) {
    try {
      return await rename(draft, path);
    } catch (error) {
      if (!PASSING_REFUSALS.includes(systemCodeOf(error) ?? "")) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  await rename(draft, path);
}

function machine(): string {
  return hostname().replace(/\W/g, "_").slice(0, MAX_MACHINE_LENGTH);
}

/** A process that is killed outright cannot remove its own. A folder may be huge, so this process looks through it once. */
async function removeDeadDrafts(folder: string): Promise<void> {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  for (const name of await readdir(folder).catch(() => [])) {
    const [, itsMachine, processId] = DRAFT_NAME.exec(name) ?? [];
    if (processId && itsMachine === machine() && !isRunning(Number(processId))) remove(join(folder, name));
  }
}

function isRunning(processId: number): boolean {
  try {
    // The signal 0 only asks.
    return process.kill(processId, 0);
  } catch (error) {
    return systemCodeOf(error) !== "ESRCH";
  }
}
