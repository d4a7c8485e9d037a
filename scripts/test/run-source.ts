import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** The command that runs a TypeScript program of this repository. */
export const sourceCommand = (path: string) => [
  process.execPath,
  "--conditions=@games/source",
  "--import=tsx",
  path,
];

export function runSource(path: string, args: string[] = [], input: string | Uint8Array = "") {
  const [node, ...flags] = sourceCommand(path);
  return spawnSync(node, [...flags, ...args], {
    input,
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: "1" },
  });
}

/** A folder that is removed after the file's tests. */
export function testFolder() {
  const folder = mkdtempSync(join(tmpdir(), "games-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
