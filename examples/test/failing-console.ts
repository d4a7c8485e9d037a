// A console whose game throws, to see what becomes of the terminal.
import { cartridges } from "@games/blocks";
import { runConsole } from "@games/blocks/terminal";

function beforeTick() {
  throw new Error("a bug in the game");
}

await runConsole({ cartridges: [{ ...cartridges[0], beforeTick }], recordsPath: process.argv[2] });
