// Builds the root package when npm installs it from git. Work in the repository itself, through pnpm, needs no build.
import { execSync } from "node:child_process";
import process from "node:process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) execSync("tsup", { stdio: "inherit" });
