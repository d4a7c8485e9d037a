import { tmpdir } from "node:os";
import { run } from "../release/smoke";

export const OLDEST_NODE = "20.12.2";
export const NEWEST_NODE = "26";

/** The path of that version of Node, which npm installs. */
export const nodeOf = (version: string) =>
  run(tmpdir(), "npx", "-y", "--prefer-offline", `node@${version}`, "--print", "process.execPath").trim();
