// The console with one more game: main.ts [records file]
import { cartridges } from "@games/blocks";
import { runConsole } from "@games/blocks/terminal";
import { runCommand } from "@games/grid/terminal";
import { snake } from "./snake";

runCommand(() => runConsole({ cartridges: [snake, ...cartridges], recordsPath: process.argv[2] }));
