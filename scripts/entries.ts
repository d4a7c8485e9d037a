import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const PACKAGES = ["grid", "ai", "life", "tictactoe", "blocks"] as const;

/** Modules that are loaded by their file's name, beside the code that asks for them. */
const PROGRAMS = {
  "census-worker": "src/node/census-job.ts",
  "arena-worker": "src/node/arena-job.ts",
  "learn-worker": "src/node/learn-job.ts",
  "player-worker": "src/node/player-job.ts",
  contestants: "src/cli/contestants.ts",
};

export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly exports: Record<string, { "@games/source"?: string }>;
  readonly dependencies?: Record<string, string>;
}

export interface Entry {
  /** Such as `/bots`, or empty for the main entry. */
  readonly subpath: string;
  /** Of its files in `dist`. */
  readonly name: string;
  readonly source: string;
  /** The others are not published, but built into the packages that use them. */
  readonly isPublic: boolean;
}

export function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}

export function entriesOf(folder: string): Entry[] {
  return Object.entries(manifestOf(folder).exports).flatMap(([path, { "@games/source": source }]) =>
    source
      ? [
          {
            subpath: path.slice(1),
            name: path.slice(2) || "index",
            source: join(folder, source),
            isPublic: !path.includes("internal"),
          },
        ]
      : [],
  );
}

/** Sources by the name of their files in `dist`. */
export function programsOf(folder: string, binName: string): Record<string, string> {
  const named = Object.entries({ [binName]: "src/bin.ts", ...PROGRAMS });
  return Object.fromEntries(
    named.map(([name, path]) => [name, join(folder, path)] as const).filter(([, path]) => existsSync(path)),
  );
}
