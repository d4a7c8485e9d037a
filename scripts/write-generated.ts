import { renameSync, writeFileSync } from "node:fs";

/** Writes bytes as a module with one constant in base64. Both paths begin at the repository's root, where tools run. */
export function writeGenerated(path: string, constant: string, tool: string, data: ArrayBufferView): void {
  const base64 = Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString("base64");
  const source = `// Made by ${tool}. Do not edit.\nexport const ${constant}: string =\n  "${base64}";\n`;
  // A tool may be stopped at any moment, and must not leave half a module.
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, source);
  renameSync(draft, path);
}
