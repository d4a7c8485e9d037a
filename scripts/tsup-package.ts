import { existsSync, readFileSync } from "node:fs";
import type { Options } from "tsup";

interface Manifest {
  exports: Record<string, { "@games/source"?: string }>;
}

/** The build of the package in the working directory. Its entries are those of its `exports`. */
export function packageBuild(): Options {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as Manifest;
  const entries: Record<string, string> = {};
  for (const [path, { "@games/source": source }] of Object.entries(exports)) {
    if (source) entries[path === "." ? "index" : path.slice(2)] = source;
  }
  const programs = Object.entries({
    bin: "src/bin.ts",
    worker: "src/node/worker.ts",
    contestants: "src/cli/contestants.ts",
  }).filter(([, path]) => existsSync(path));
  return {
    entry: { ...entries, ...Object.fromEntries(programs) },
    dts: { entry: entries },
    format: ["esm", "cjs"],
    target: "es2022",
    splitting: true,
    // Without it, shared CommonJS chunks go through Sucrase, which makes a closure of every ?? and ?.
    treeshake: true,
    shims: true,
    clean: true,
    silent: true,
    removeNodeProtocol: false,
  };
}
