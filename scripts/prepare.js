// Builds the root package when npm installs it from git. Work in the repository itself, through pnpm, needs no build.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import process from "node:process";

// npm runs this twice in its fresh clone.
if (!process.env.npm_config_user_agent?.startsWith("pnpm") && !existsSync("dist"))
  execSync("tsup", { stdio: "inherit" });
