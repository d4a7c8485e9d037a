// Publishes each built package whose version is not on the registry yet, so that a run that was cut off can be repeated:
//
//   pnpm publish-packages [flags for npm, such as --dry-run]
//
// pnpm packs, since only it applies `publishConfig` and the versions of the workspace. npm publishes, since it is npm that a
// trusted publisher's identity, or a person's second factor, logs in.
import { join } from "node:path";
import spawn from "cross-spawn";
import { scratchFolder } from "../bench/measure";
import { manifestOf, PACKAGES } from "../entries";
import { packInto, tarballOf } from "./smoke";

const flags = process.argv.slice(2);
const folder = scratchFolder();
packInto(folder);

// A package comes after those that it depends on.
for (const name of PACKAGES) {
  const release = `@games/${name}@${manifestOf(`packages/${name}`).version}`;
  const known = spawn.sync("npm", ["view", release, "version", ...flags], { encoding: "utf8" });
  if (known.status === 0 && known.stdout.trim()) {
    console.log(`${release} is published already.`);
    continue;
  }
  const tarball = join(folder, tarballOf(name));
  const { status } = spawn.sync("npm", ["publish", tarball, "--access", "public", ...flags], {
    stdio: "inherit",
  });
  if (status !== 0) throw new Error(`${release} was not published`);
}
