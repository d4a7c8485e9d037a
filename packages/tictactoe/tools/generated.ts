import { renameSync, writeFileSync } from "node:fs";

/** Writes bytes as base64 into `src/bots/NAME.generated.ts`. Tools run in the repository's root. */
export function writeGenerated(name: string, constant: string, tool: string, data: ArrayBufferView): void {
  const path = `packages/tictactoe/src/bots/${name}.generated.ts`;
  const base64 = Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString("base64");
  const source = `// Made by packages/tictactoe/tools/${tool}.ts. Do not edit.\nexport const ${constant}: string =\n  "${base64}";\n`;
  // A tool may be stopped at any moment, and must not leave half a module.
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, source);
  renameSync(draft, path);
}
