import { spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import * as promises from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { testFolder } from "../../../scripts/test/run-source";
import { requireSavable, saveFile, updateFile } from "../src/node/files";
import { withLock } from "../src/node/lock";

vi.mock("node:fs/promises", async (original) => {
  const real = await original<typeof promises>();
  return { ...real, rename: vi.fn(real.rename) };
});

const root = testFolder();
const newFolder = () => mkdtempSync(join(root, "case-"));
const NOTE = {
  name: "a note",
  maxBytes: 100,
  matches: (bytes: Uint8Array) => String(bytes).startsWith("note"),
};
/** Windows has no modes, and its links and signals are of another kind. */
const onUnix = test.skipIf(process.platform === "win32");

test("a file of another kind stays, and an empty one is of any kind", async () => {
  const path = join(newFolder(), "file");
  writeFileSync(path, "");
  await saveFile(path, NOTE, () => "a letter");
  for (const refused of [requireSavable, saveFile, updateFile])
    await expect(refused(path, NOTE, () => "note")).rejects.toThrow("is not a note");
  expect([readFileSync(path, "utf8"), readdirSync(dirname(path))]).toEqual(["a letter", ["file"]]);
});

test("an output that cannot be written is known before, and the check leaves nothing", async () => {
  const folder = newFolder();
  await expect(requireSavable(join(folder, "missing", "file"), NOTE)).rejects.toThrow("no such file");
  await expect(requireSavable(folder, NOTE)).rejects.toThrow("names a folder");
  await requireSavable(join(folder, "file"), NOTE);
  expect(readdirSync(folder)).toEqual([]);
});

onUnix("a link that leads to no file yet is written through, and stays a link", async () => {
  const folder = newFolder();
  mkdirSync(join(folder, "data"));
  symlinkSync("second", join(folder, "first"));
  symlinkSync("data/file", join(folder, "second"));
  await saveFile(join(folder, "first"), NOTE, () => "note");
  expect(readFileSync(join(folder, "data/file"), "utf8")).toBe("note");
  expect(["first", "second"].map((name) => lstatSync(join(folder, name)).isSymbolicLink())).toEqual([
    true,
    true,
  ]);
});

test("a rename that is refused for a moment is tried again", async () => {
  const path = join(newFolder(), "file");
  for (const code of ["EPERM", "EBUSY"])
    vi.mocked(promises.rename).mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  await saveFile(path, NOTE, () => "note");
  expect(readFileSync(path, "utf8")).toBe("note");
});

/** Saves in another process, which gets a signal once the draft is written. */
function saveUntil(signal: string, save: string, path: string, before = "") {
  const program = `
    import promises from "node:fs/promises";
    import { syncBuiltinESMExports } from "node:module";
    const { rename } = promises;
    promises.rename = async (...names) => {
      process.kill(process.pid, "${signal}");
      await new Promise((resolve) => setTimeout(resolve, 300));
      return rename(...names);
    };
    syncBuiltinESMExports();
    ${before}
    const files = await import("./packages/grid/src/node/files.ts");
    await files.${save}(process.argv[1], { maxBytes: 100, matches: () => true }, () => "note 2");`;
  writeFileSync(path, "note 1");
  return spawnSync(process.execPath, ["--import=tsx", "--input-type=module", "--eval", program, path]);
}

onUnix.each([
  ["SIGINT", "saveFile"],
  ["SIGTERM", "updateFile"],
])("%s during %s ends the program, and leaves the old file alone in its folder", (signal, save) => {
  const path = join(newFolder(), "file");
  expect(saveUntil(signal, save, path).signal).toBe(signal);
  expect([readdirSync(dirname(path)), readFileSync(path, "utf8")]).toEqual([["file"], "note 1"]);
});

onUnix("a signal that comes just as a save ends is not lost", () => {
  const program = `
    import { withCleanUp } from "./packages/grid/src/node/leftovers.ts";
    await withCleanUp(() => process.kill(process.pid, "SIGINT"), async () => {});`;
  const { signal } = spawnSync(process.execPath, ["--import=tsx", "--input-type=module", "--eval", program]);
  expect(signal).toBe("SIGINT");
});

onUnix("a program that handles the signal goes on, and so does its save", () => {
  const path = join(newFolder(), "file");
  expect(saveUntil("SIGINT", "saveFile", path, `process.once("SIGINT", () => {});`).status).toBe(0);
  expect(readFileSync(path, "utf8")).toBe("note 2");
});

onUnix("the draft of a program that was killed goes with the next save", async () => {
  const path = join(newFolder(), "file");
  saveUntil("SIGKILL", "saveFile", path);
  expect(readdirSync(dirname(path))).toHaveLength(2);
  await saveFile(path, NOTE, () => "note 3");
  expect(readdirSync(dirname(path))).toEqual(["file"]);
});

test("a writer that stalls until its lock is taken over cannot undo what the other wrote", async () => {
  const folder = newFolder();
  const path = join(folder, "file");
  writeFileSync(path, "");
  let attempts = 0;
  await withLock(path, async (draft) => {
    const text = `${readFileSync(path, "utf8")} slow`;
    if (++attempts === 1) {
      utimesSync(dirname(draft), 0, 0);
      // By another spelling of the path it does not wait in line, just as another process would not.
      await withLock(`${folder}/./file`, () => promises.writeFile(path, "quick"));
    }
    writeFileSync(draft, text);
    await promises.rename(draft, path);
  });
  expect(readFileSync(path, "utf8")).toBe("quick slow");
});

onUnix("a lock is as open to other users as its folder, so that they can take it over", async () => {
  const folder = newFolder();
  chmodSync(folder, 0o777);
  let modes: number[] = [];
  await withLock(join(folder, "file"), (draft) => {
    modes = [dirname(draft), dirname(dirname(draft))].map((path) => statSync(path).mode & 0o777);
    return Promise.resolve();
  });
  expect(modes).toEqual([0o777, 0o777]);
});
