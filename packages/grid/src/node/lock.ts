// A lock between processes that stays safe when a writer dies or stalls.
//
//   records.dat.lock/            exists while the lock is held
//   records.dat.lock/<id>/       its holder's claim, under a name that is never used again, and touched every second
//   records.dat.lock/<id>/draft  the holder's new content, which it renames over the file
//
// To take over a stale lock, a writer moves the stale claim away by its name, so it cannot touch a claim that another
// writer has made since. The draft goes with it, so a holder that was only stalled can no longer replace the file:
// its rename fails, and it begins again. This is fencing, with the folder as the token.
//
// Not proper-lockfile: it lets two writers take over one stale lock, and it installs signal handlers when imported.
import { rmdirSync } from "node:fs";
import { chmod, lstat, mkdir, readdir, rename, stat, unlink, utimes } from "node:fs/promises";
import { dirname, join } from "node:path";
import { GameError } from "../errors/error";
import { remove, withCleanUp } from "./leftovers";
import { systemCodeOf } from "./read";

/** A claim that has not been touched for this long was left by a writer that died. */
const STALE_MS = 5000;
const TOUCH_MS = 1000;
const WAIT_MS = 30_000;
/** Writers pause for a random time up to this, so that they do not keep meeting. */
const MAX_PAUSE_MS = 60;

/** By path, the last of this process's writers. They wait in line, since in a crowd at the lock some would never get it. */
const lastInLine = new Map<string, Promise<void>>();

/** Runs `write` while no other writer does. It must replace the file by way of `draft`, and may be run again. */
export async function withLock(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const takeTurn = (): Promise<void> => writeWhenFree(path, write);
  const turn = lastInLine.get(path)?.then(takeTurn, takeTurn) ?? takeTurn();
  lastInLine.set(path, turn);
  try {
    await turn;
  } finally {
    if (lastInLine.get(path) === turn) lastInLine.delete(path);
  }
}

async function writeWhenFree(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  const lock = `${path}.lock`;
  const deadline = Date.now() + WAIT_MS;
  while (!(await tryToWrite(lock, write))) {
    if (Date.now() > deadline)
      throw new GameError("io", `cannot write ${path}: another program holds its lock`);
    await removeIfStale(lock);
    await new Promise((resolve) => setTimeout(resolve, MAX_PAUSE_MS * Math.random()));
  }
}

/** False if another writer has the lock, or took it over. */
async function tryToWrite(lock: string, write: (draft: string) => Promise<void>): Promise<boolean> {
  if (!(await succeeds(makeSharedFolder(lock), "EEXIST"))) return false;
  const claim = join(lock, crypto.randomUUID());
  const touch = (): void => void utimes(claim, new Date(), new Date()).catch(() => undefined);
  const timer = setInterval(touch, TOUCH_MS);
  const cleanUp = (): void => {
    clearInterval(timer);
    release(lock, [claim]);
  };
  return withCleanUp(cleanUp, () => claimAndWrite(claim, write));
}

async function claimAndWrite(claim: string, write: (draft: string) => Promise<void>): Promise<boolean> {
  try {
    // While it was empty, the lock may have been removed, and made again by another writer. So we claim it, and then
    // look for other claims: of two writers that both got this far, at least one sees the other.
    if (!(await succeeds(makeSharedFolder(claim), "ENOENT")) || (await readdir(dirname(claim))).length > 1)
      return false;
    await write(join(claim, "draft"));
    return true;
  } catch (error) {
    if (systemCodeOf(error) === "ENOENT" && !(await succeeds(lstat(claim), "ENOENT"))) return false;
    throw error;
  }
}

async function removeIfStale(lock: string): Promise<void> {
  try {
    if (!(await lstat(lock)).isDirectory()) return (await isStale(lock)) ? await unlink(lock) : undefined;
    const claims = (await readdir(lock)).map((name) => join(lock, name));
    // A writer that was killed between making the lock and claiming it has left it empty.
    const verdicts = await Promise.all((claims.length ? claims : [lock]).map(isStale));
    if (verdicts.every(Boolean)) release(lock, await Promise.all(claims.map(revoke)));
  } catch {
    // Another writer got here first. If the lock cannot be removed at all, the wait for it ends in an error.
  }
}

/** Takes a claim and its draft from their holder in one step, which removing them would not. Returns the new path. */
async function revoke(claim: string): Promise<string> {
  const revoked = join(dirname(claim), crypto.randomUUID());
  await rename(claim, revoked);
  return revoked;
}

/** It is as open as the folder that it lies in, so that any user who may write there can clear it away. */
async function makeSharedFolder(path: string): Promise<void> {
  const { mode } = await stat(dirname(path));
  await mkdir(path);
  // Not every file system has modes.
  await chmod(path, mode).catch(() => undefined);
}

/** The lock itself goes only if no other claim is in it. What cannot be removed now will go stale. */
function release(lock: string, claims: readonly string[]): void {
  for (const claim of claims) remove(claim);
  try {
    rmdirSync(lock);
  } catch {
    return;
  }
}

/** A time far in the future counts too: the clock was set back since. */
async function isStale(path: string): Promise<boolean> {
  const { mtimeMs } = await lstat(path);
  return Math.abs(Date.now() - mtimeMs) > STALE_MS;
}

/** False if the work fails with the expected code. */
async function succeeds(work: Promise<unknown>, expectedCode: string): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (systemCodeOf(error) === expectedCode) return false;
    throw error;
  }
}
