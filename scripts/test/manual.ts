// The examples of a manual, and how they are checked: today's by the packaging tests, and the released one by the gate.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PACKAGES } from "../entries";
import { run } from "../release/smoke";

export interface Block {
  readonly name: string;
  readonly language: string;
  /** After its language, a block may name the file that it is, or say `page` if it is for a browser. */
  readonly tag: string;
  readonly code: string;
}

export const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...PACKAGES.map((name) => `packages/${name}/README.md`),
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export function blocksIn(page: string): Block[] {
  const fences = readFileSync(page, "utf8").matchAll(/^```(\w+) ?(.*)\n([^]*?)^```$/gm);
  return Array.from(fences, ([, language, tag, code], index) => {
    return { name: `${page.replace(/\W/g, "-")}-${index}`, language, tag, code };
  });
}

export const BLOCKS = PAGES.flatMap(blocksIn);

/** Whether a block is a whole program for Node. */
export const isProgram = ({ language, tag }: Block) => language === "ts" && !tag;

export function writeExamples(folder: string, blocks: readonly Block[]) {
  for (const { name, language, tag, code } of blocks) {
    if (tag.includes(".")) writeFileSync(join(folder, tag), code);
    else if (language === "ts") writeFileSync(join(folder, `${name}.mts`), code);
  }
}

/** Compiles all examples in a folder. Throws with the compiler's complaints. */
export function compileExamples(folder: string, module: string, moduleResolution: string) {
  const compilerOptions = {
    strict: true,
    target: "es2022",
    jsx: "react-jsx",
    module,
    moduleResolution,
    typeRoots: [resolve("node_modules/@types")],
    types: ["node"],
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  return run(folder, resolve("node_modules/.bin/tsc"));
}

/** Runs a compiled program. `printed` has those of its promised lines that came, in their order. */
export function runExample(folder: string, { name, code }: Block) {
  const output = run(folder, process.execPath, `${name}.mjs`);
  const lines = output.split("\n");
  const promised = Array.from(code.matchAll(/\/\/ => (.*)/g), ([, text]) => text);
  let next = 0;
  const printed = promised.filter((line) => {
    const index = lines.indexOf(line, next);
    if (index >= 0) next = index + 1;
    return index >= 0;
  });
  return { output, promised, printed };
}

/** The lines that call one of our commands, by whether they can run without a person. */
export function commandsIn(blocks: readonly Block[]) {
  const lines = blocks.flatMap(({ language, code }) => (language === "sh" ? code.split("\n") : []));
  const ours = lines.filter((line) => /^(life|tictactoe|blocks) /.test(line));
  const needsPerson = (line: string) => /^\w+ (play|versus|watch|console|replay|tbp|gomocup)/.test(line);
  return { batch: ours.filter((line) => !needsPerson(line)), interactive: ours.filter(needsPerson) };
}

/** As GitHub makes it of a heading. */
export function anchorOf(title: string): string {
  return title
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}

export function anchorsOf(page: string) {
  return [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) => anchorOf(title));
}
