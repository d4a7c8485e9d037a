// The examples of the last release's manual, on today's build.
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { PACKAGES } from "../../../scripts/entries";
import { run } from "../../../scripts/release/smoke";
import {
  BLOCKS,
  blocksIn,
  commandsIn,
  compileExamples,
  isProgram,
  runExample,
  writeExamples,
} from "../../../scripts/test/manual";
import { testFolder } from "../../../scripts/test/run-source";
import { COMMANDS, programOf, runCommand } from "../../run-command";
import { CHANGED_RESULTS, UPGRADES } from "../../upgrades";
import { pathIn, RELEASES } from "./releases";

const folder = testFolder();
const [manual] = RELEASES.map((release) => pathIn(release, "manual.md")).filter(existsSync);
const edits = UPGRADES.flatMap((upgrade) => upgrade.edits);
const blocks = blocksIn(manual).map((block) => ({
  ...block,
  code: edits.reduce((code, [from, to]) => code.replaceAll(from, to), block.code),
}));

/** While today's manual has all these examples word for word, the packaging tests run them, and they need not run twice. */
const testIfChanged = test.skipIf(blocks.every(({ code }) => BLOCKS.some((today) => today.code === code)));

beforeAll(() => {
  symlinkSync(resolve("gate/node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  mkdirSync(join(folder, "bin"));
  for (const name of COMMANDS) {
    const script = `#!/bin/sh\nexec "${process.execPath}" "${programOf(name)}" "$@"\n`;
    writeFileSync(join(folder, "bin", name), script, { mode: 0o755 });
  }
  writeExamples(folder, blocks);
});

test.each([...UPGRADES, ...CHANGED_RESULTS])("the changelog has an upgrade step for $name", ({ name }) => {
  const logs = [
    ...readdirSync(".changeset").map((file) => join(".changeset", file)),
    ...PACKAGES.map((each) => `packages/${each}/CHANGELOG.md`),
  ];
  const lines = logs.flatMap((path) => readFileSync(path, "utf8").split("\n"));
  expect(lines.filter((line) => line.includes("**Upgrade:**") && line.includes(name))).not.toEqual([]);
});

testIfChanged("the examples compile", () => {
  expect(compileExamples(folder, "nodenext", "nodenext")).toBe("");
});

testIfChanged.each(blocks.filter(isProgram))("$name prints what its comments say", (block) => {
  const { output, promised, printed } = runExample(folder, block);
  expect(printed, block.code + output).toEqual(promised);
});

testIfChanged.each(commandsIn(blocks).batch)("%s runs", (line) => {
  expect(() => run(folder, "sh", "-c", `PATH="$PWD/bin:$PATH"; ${line}`)).not.toThrow();
});

// These need a person, so it must do that their help still has all that they name.
test.each(commandsIn(blocks).interactive)("%s is understood", (line) => {
  const [name, command, ...words] = line.split(" ");
  const help = runCommand(`${name} ${command} --help`).stdout.split(/[\s,]+/);
  expect(help.slice(0, 3)).toEqual(["Usage:", name, command]);
  expect(help).toEqual(expect.arrayContaining(words.filter((word) => /^--?[a-z]/.test(word))));
});
