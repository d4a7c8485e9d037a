import { createInterface } from "node:readline";
import { Brain } from "./brain";

export async function gomocup(): Promise<void> {
  const brain = new Brain();
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (/^\s*END\b/i.test(line)) break;
    const reply = await brain.answer(line);
    if (reply !== null) console.log(reply);
  }
  process.stdin.destroy();
}
