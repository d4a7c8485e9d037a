import { createInterface } from "node:readline";
import { Brain } from "./brain";

/** Speaks the protocol on standard input and output. It goes on reading while the brain thinks, so as to hear END. */
export async function gomocup({ verbose }: { verbose?: boolean }): Promise<void> {
  const brain = new Brain((text) => verbose && console.log(`MESSAGE ${text}`));
  const reader = createInterface({ input: process.stdin, crlfDelay: Infinity });
  const isEnd = (line: string): boolean => /^\s*END\b/i.test(line);
  reader.on("line", (line) => {
    if (isEnd(line)) brain.end();
  });
  for await (const line of reader) {
    if (isEnd(line)) break;
    const reply = await brain.answer(line);
    if (reply !== null) console.log(reply);
  }
  process.stdin.destroy();
}
