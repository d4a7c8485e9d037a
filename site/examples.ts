// Builds the manual's examples for a browser from the very code that it shows.
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { BLOCKS, writeExamples } from "../scripts/test/manual";

/** These need React, and a game server. */
const NOT_LIVE = ["react.html", "online.html"];

/** Returns the names of the pages. */
export async function buildExamples(folder: string, outDir: string): Promise<string[]> {
  mkdirSync(folder, { recursive: true });
  // The examples name files in the node_modules beside them.
  symlinkSync(join(import.meta.dirname, "node_modules"), join(folder, "node_modules"), "junction");
  writeExamples(folder, BLOCKS);
  execFileSync(process.execPath, ["--import=tsx", "train.ts"], { cwd: folder });
  const pages = BLOCKS.filter(({ language, tag }) => language === "html" && !NOT_LIVE.includes(tag)).map(
    ({ tag }) => tag,
  );
  const input = pages.map((page) => join(folder, page));
  await build({
    root: folder,
    base: "./",
    configFile: false,
    logLevel: "error",
    build: { outDir, rollupOptions: { input } },
  });
  return pages;
}
