import { expect, test } from "vitest";
import { publicEntries } from "../../scripts/release/smoke";
import { BLOCKS, isProgram } from "../../scripts/test/manual";

/** The packaging tests run these, and compare what they print. */
const examples = BLOCKS.filter((block) => isProgram(block) && block.code.includes("// =>"));

function isShown(entry: string, name: string) {
  const imported = new RegExp(`import \\{[^}]*\\b${name}\\b[^}]*\\} from "${entry}"`);
  const called = new RegExp(`\\b${name}(<.*>)?\\(|\\b${name}\\.\\w+\\(|extends ${name}\\b`);
  return examples.some(({ code }) => imported.test(code) && called.test(code));
}

test("nine in ten public functions and classes are called in an example that shows its result", async () => {
  const all: [entry: string, name: string][] = [];
  for (const entry of publicEntries("@games")) {
    const exports = Object.entries((await import(entry)) as object);
    for (const [name, value] of exports) if (typeof value === "function") all.push([entry, name]);
  }
  const missing = all.filter(([entry, name]) => !isShown(entry, name)).map((pair) => pair.join(" "));
  expect(missing.length, `of ${all.length}: ${missing.join(", ")}`).toBeLessThanOrEqual(all.length / 10);
});
