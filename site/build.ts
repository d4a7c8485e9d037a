// Builds the manual as a static site in site/dist, with its examples, the API reference and the arcade. The packages must be built.
// SITE_BASE is the path under which it will be served, such as /games/.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build as buildWithVite } from "vite";
import { build } from "vitepress";
import { buildExamples } from "./examples";
import { writePages } from "./pages";

const work = join(import.meta.dirname, ".cache");
const pages = join(work, "pages");
/** VitePress copies this folder as it is. */
const files = join(pages, "public");

rmSync(work, { recursive: true, force: true });
const live = await buildExamples(join(work, "examples"), join(files, "live"));
writePages(pages, live);
cpSync("docs/images", join(pages, "docs/images"), { recursive: true });
cpSync("docs/reference", join(files, "reference"), { recursive: true });
cpSync("examples/arcade/public/icon.svg", join(files, "icon.svg"));
await buildWithVite({
  configFile: "examples/arcade/vite.config.ts",
  logLevel: "error",
  build: { outDir: join(files, "arcade") },
});
await build(import.meta.dirname);
