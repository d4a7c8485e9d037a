import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { manifestOf, PACKAGES } from "../../entries";
import { installInto, publicEntries, tryInstallation } from "../../release/smoke";
import { NEWEST_NODE, nodeOf, OLDEST_NODE } from "../nodes";
import { testFolder } from "../run-source";

const folder = testFolder();

test("the root repeats the version, the entries and the outside dependencies of the packages", () => {
  const { version, exports, dependencies } = manifestOf(".");
  const needed = PACKAGES.flatMap((name) =>
    Object.entries(manifestOf(`packages/${name}`).dependencies ?? {}),
  );
  expect(dependencies).toEqual(Object.fromEntries(needed.filter(([name]) => !name.startsWith("@games/"))));
  expect(version).toBe(manifestOf("packages/grid").version);
  expect(Object.keys(exports)).toEqual(publicEntries("."));
});

test("the root pins no pnpm, which any other pnpm would have to download and check", () => {
  expect(manifestOf(".")).not.toHaveProperty("packageManager");
});

test("the last commit installs from a git URL, and runs on the oldest Node and on the newest", () => {
  installInto(folder, "--allow-git=root", `git+${pathToFileURL(process.cwd()).href}`);
  for (const version of [OLDEST_NODE, NEWEST_NODE])
    expect(() => tryInstallation(folder, "games", nodeOf(version))).not.toThrow();
});
