// Records the built packages as a release that all later ones are held to. docs/releasing.md says when to run it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../packages/grid/package.json";
import { BLOCKS } from "../scripts/test/manual";
import { PROGRAMS, STORED_FILES } from "./programs";
import { toPlainData } from "./programs/program";

const folder = join("gate/fixtures", version);
if (existsSync(folder)) throw new Error(`${folder} exists, and the record of a release never changes`);

function writeJson(name: string, data: unknown): void {
  writeFileSync(join(folder, name), `${JSON.stringify(toPlainData(data), null, 1)}\n`);
}

const results: Record<string, unknown> = {};
for (const [name, program] of Object.entries(PROGRAMS)) results[name] = await program();

mkdirSync(join(folder, "stored"), { recursive: true });
const contents: Record<string, unknown> = {};
for (const [name, file] of Object.entries(STORED_FILES)) {
  const path = join(folder, "stored", name);
  writeFileSync(path, await file.write());
  contents[name] = await file.open(readFileSync(path));
}

writeJson("results.json", results);
writeJson("stored.json", contents);

// Programs are held to the manual of the last release alone. Pages and React are left to the packaging tests.
for (const release of readdirSync("gate/fixtures"))
  rmSync(join("gate/fixtures", release, "manual.md"), { force: true });
const examples = BLOCKS.filter(({ language }) => ["ts", "js", "sh"].includes(language));
const fences = examples.map(
  ({ language, tag, code }) => `\`\`\`${`${language} ${tag}`.trim()}\n${code}\`\`\`\n`,
);
writeFileSync(join(folder, "manual.md"), fences.join("\n"));
