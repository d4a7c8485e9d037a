import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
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

/** Starts a program, for a test that goes on meanwhile. `ended` gives its exit code and its standard error. */
export function startSource(path: string, args: string[]) {
  const [node, ...flags] = sourceCommand(path);
  const child = spawn(node, [...flags, ...args]);
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += String(chunk)));
  const ended = once(child, "close").then(([status]) => ({ status: status as number, stderr }));
  return { child, ended };
}

/** As `program | true` does. */
export function runUnread(path: string, args: string[]) {
  const { child, ended } = startSource(path, args);
  child.stdout.destroy();
  child.stdin.end();
  return ended;
}

/** A folder that is removed after the file's tests. */
export function testFolder() {
  const folder = mkdtempSync(join(tmpdir(), "games-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
