// What holds for all three commands.
import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runSource, runUnread, testFolder } from "../../scripts/test/run-source";
import { COMMANDS } from "../run-command";

const root = testFolder();
const programOf = (name: string) => `packages/${name}/src/bin.ts`;
const census = join(root, "census.json");
writeFileSync(census, JSON.stringify({ soups: 0, objects: [], unsettled: [] }));

const WRITERS = [
  ["life run acorn -g 5206 -o", "ash.rle"],
  ["life census -n 2 --workers 0 --report", "report.html"],
  ["life merge CENSUS --report", "report.html"],
  ["blocks match one-piece one-piece --pieces 2 --save", "match.json"],
  ["tictactoe play -x random -o random --save", "game.json"],
];

function argumentsOf(line: string, path: string): [string, string[]] {
  const [name, ...args] = line.split(" ");
  return [programOf(name), [...args.map((word) => (word === "CENSUS" ? census : word)), path]];
}

test.each(WRITERS)("%s writes its file although nobody reads what it prints", async (line, name) => {
  const path = join(mkdtempSync(join(root, "case-")), name);
  expect(await runUnread(...argumentsOf(line, path))).toEqual({ status: 0, stderr: "" });
  expect(existsSync(path)).toBe(true);
});

test.each([...WRITERS, ["life render acorn -g 9 -o", "acorn.png"]])(
  "%s refuses a path that cannot be written, before its work",
  (line, name) => {
    const { status, stdout, stderr } = runSource(...argumentsOf(line, join(root, "missing", name)));
    expect([status, stdout, stderr]).toEqual([
      1,
      "",
      expect.stringMatching(/^error: cannot write .*no such file/),
    ]);
  },
);

test.each(COMMANDS)("%s repeats an unknown option without its escapes", (name) => {
  expect(runSource(programOf(name), ["--\x1b[2Jx"]).stderr).toBe("error: unknown option '--\ufffd[2Jx'\n");
});

test("a program that ends while its work still waits has failed", () => {
  const path = join(root, "waiting.mts");
  const terminal = new URL("../../packages/grid/src/terminal/index.ts", import.meta.url);
  writeFileSync(
    path,
    `import { runCommand } from "${terminal.href}"; runCommand(() => new Promise(() => {}));`,
  );
  expect(runSource(path)).toMatchObject({
    status: 1,
    stderr: "error: the program has ended before its work was done\n",
  });
});
