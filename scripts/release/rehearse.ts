// Rehearses a release of the last commit: versions, a dry run, publishing to a registry on loopback, and installing from it.
import { match } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "../bench/measure";
import { manifestOf, PACKAGES } from "../entries";
import { installInto, run, tryInstallation } from "./smoke";

const scratch = scratchFolder();
const clone = join(scratch, "clone");
const pnpm = (...args: string[]): string => run(clone, "npx", "-y", "pnpm@10", ...args);

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function startRegistry(host: string): Promise<() => void> {
  const config = {
    storage: "storage",
    auth: { htpasswd: { file: "htpasswd" } },
    uplinks: { upstream: { url: run(scratch, "npm", "config", "get", "registry").trim() } },
    // Our scope has no uplink, so nothing about it leaves this computer.
    packages: {
      "@games/*": { access: "$all", publish: "$all" },
      "**": { access: "$all", proxy: "upstream" },
    },
    log: { type: "stdout", level: "error" },
  };
  writeFileSync(join(scratch, "config.yaml"), JSON.stringify(config));
  const program = resolve("scripts/node_modules/verdaccio/bin/verdaccio");
  const child = spawn(
    process.execPath,
    [program, "--config", join(scratch, "config.yaml"), "--listen", host],
    { stdio: "inherit" },
  );
  process.on("exit", () => child.kill());
  while (!(await fetch(`http://${host}/-/ping`).catch(() => null))?.ok) {
    if (child.exitCode !== null) throw new Error("verdaccio did not start");
    await sleep(200);
  }
  return () => void child.kill();
}

run(".", "git", "clone", "--quiet", ".", clone);
// A version cannot be made in a shallow clone, and needs no history.
rmSync(join(clone, ".git"), { recursive: true });
run(clone, "git", "init", "--quiet");
pnpm("install", "--frozen-lockfile");
pnpm("version-packages");
pnpm("build");

const host = `127.0.0.1:${await freePort()}`;
const stopRegistry = await startRegistry(host);
const registry = [`--registry=http://${host}`, `--@games:registry=http://${host}`];
writeFileSync(join(clone, ".npmrc"), `@games:registry=http://${host}\n//${host}/:_authToken=rehearsal\n`);
for (const flags of [["--dry-run"], []]) pnpm("publish-packages", ...registry, ...flags);
match(pnpm("publish-packages", ...registry), /blocks@\S+ is published already/);

const releases = PACKAGES.map(
  (name) => `@games/${name}@${manifestOf(join(clone, "packages", name)).version}`,
);
installInto(join(scratch, "user"), registry[1], "--prefer-online", ...releases);
tryInstallation(join(scratch, "user"), "@games");
stopRegistry();
console.log(`Published to a registry on loopback, installed and ran: ${releases.join(", ")}`);
