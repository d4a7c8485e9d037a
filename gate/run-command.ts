import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

interface Manifest {
  readonly publishConfig: { readonly bin: Record<string, string> };
}

/** Each is named after its package. */
export const COMMANDS = ["life", "tictactoe", "blocks"] as const;

/** The built file that the package's manifest names as its command. */
export function programOf(name: string): string {
  const manifest = createRequire(import.meta.url).resolve(`@games/${name}/package.json`);
  const { publishConfig } = JSON.parse(readFileSync(manifest, "utf8")) as Manifest;
  return join(dirname(manifest), publishConfig.bin[name]);
}

/** Runs a line such as `life run acorn`. */
export function runCommand(line: string, input = ""): SpawnSyncReturns<string> {
  const [name, ...args] = line.split(" ");
  return spawnSync(process.execPath, [programOf(name), ...args], { input, encoding: "utf8" });
}

export function inScratchFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "games-gate-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
