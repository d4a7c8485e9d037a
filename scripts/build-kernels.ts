// Compiles each AssemblyScript kernel into a committed TypeScript module. With --check, fails if one is out of date.
// Any other argument is a part of the paths of the kernels to compile.
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import asc from "assemblyscript/asc";

const KERNELS: Readonly<Record<string, string>> = {
  "packages/ai/kernel/index.ts": "packages/ai/src/learn/kernel.generated.ts",
  "packages/life/kernel/tiles/index.ts": "packages/life/src/engines/tiles.generated.ts",
  "packages/life/kernel/hashlife/index.ts": "packages/life/src/tree/hashlife.generated.ts",
  "packages/life/kernel/runs/index.ts": "packages/life/src/formats/runs.generated.ts",
  "packages/life/kernel/range/index.ts": "packages/life/src/engines/range.generated.ts",
  "packages/life/kernel/census/index.ts": "packages/life/src/census/kernel.generated.ts",
  "packages/life/kernel/states/index.ts": "packages/life/src/compiler/states.generated.ts",
  "packages/life/kernel/lookup/index.ts": "packages/life/src/compiler/lookup.generated.ts",
  "packages/life/kernel/bridge.ts": "packages/life/src/compiler/bridge.generated.ts",
  "packages/blocks/kernel/index.ts": "packages/blocks/src/placements/kernel.generated.ts",
  "packages/blocks/kernel/versus/index.ts": "packages/blocks/src/bots/versus/kernel.generated.ts",
  "packages/tictactoe/kernel/solver/index.ts": "packages/tictactoe/src/bots/solver/kernel.generated.ts",
  "packages/tictactoe/kernel/gomoku/index.ts": "packages/tictactoe/src/bots/gomoku/kernel.generated.ts",
};

const FLAGS = [
  "-O3",
  "--noAssert",
  "--runtime",
  "stub",
  "--enable",
  "simd",
  "--importMemory",
  "--noExportMemory",
  "--use",
  "abort=",
  // It warns that JavaScript could not pass a vector, but the functions that take one are called from another kernel.
  "--disableWarning",
  "112",
];

/** Optimizes again and again, until nothing improves. */
const CONVERGE = "--converge";

/** For a kernel that may run on several threads. packages/life/src/compiler/sharing.ts makes its other form. */
const SHARED = [CONVERGE, "--enable", "threads", "--sharedMemory", "--maximumMemory", "65536"];

const OWN_FLAGS: Readonly<Record<string, string[] | undefined>> = {
  // The gomoku search can be suspended in the middle, as its host explains. That pass may run only once.
  "packages/tictactoe/kernel/gomoku/index.ts": ["--runPasses", "asyncify"],
  // The census passes functions as values, which takes a few bytes of memory. They must lie below the scratch area.
  "packages/life/kernel/census/index.ts": [CONVERGE, "--memoryBase", "16"],
  "packages/life/kernel/tiles/index.ts": SHARED,
  "packages/life/kernel/range/index.ts": SHARED,
  "packages/life/kernel/bridge.ts": SHARED,
};

/** The kernels are written so that TypeScript's tools can read them too. That takes two changes, which are undone here. */
function toAssemblyScript(text: string): string {
  // AssemblyScript's decorators are not TypeScript, so they stand in comments.
  const decorated = text.replace(/\/\* (@inline|@unmanaged) \*\//g, "$1");
  // A layout, which the kernel's host imports as well, declares the number types that AssemblyScript has built in.
  return decorated.replace(/^type (u32|i32|usize) = number;$/gm, "");
}

async function compile(entry: string): Promise<Uint8Array> {
  let binary: Uint8Array = new Uint8Array();
  // Names show in profiles, and cost a few hundred bytes.
  const names = process.argv.includes("--names") ? ["--debug"] : [];
  const flags = [...FLAGS, ...(OWN_FLAGS[entry] ?? [CONVERGE]), ...names];
  const { error } = await asc.main([entry, "--outFile", "kernel.wasm", ...flags], {
    stderr: process.stderr,
    readFile: (name, folder) => readFile(resolve(folder, name), "utf8").then(toAssemblyScript, () => null),
    writeFile(_, contents) {
      binary = contents as Uint8Array;
    },
  });
  if (error) throw error;
  return binary;
}

const filters = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));
for (const [entry, target] of Object.entries(KERNELS)) {
  if (!filters.every((filter) => entry.includes(filter))) continue;
  const base64 = Buffer.from(await compile(entry)).toString("base64");
  const source = `// Made from ${entry} by \`pnpm kernels\`. Do not edit.\nexport const KERNEL: string =\n  "${base64}";\n`;
  if (!process.argv.includes("--check")) await writeFile(target, source);
  else if ((await readFile(target, "utf8")) !== source)
    throw new Error(`${target} is out of date: run pnpm kernels`);
}
