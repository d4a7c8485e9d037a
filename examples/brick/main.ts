// The Brick Game console: main.ts [records file]
import { cartridges } from "@games/blocks";
import { botCartridge } from "@games/blocks/bots";
import { runConsole } from "@games/blocks/terminal";
import { runCommand } from "@games/grid/terminal";

runCommand(() => runConsole({ cartridges: [...cartridges, botCartridge()], recordsPath: process.argv[2] }));
