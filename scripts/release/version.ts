// Turns the pending changesets into a new version and changelogs. The root, which a git URL installs, gets that version too.
import { manifestOf } from "../entries";
import { run } from "./smoke";

// In a shallow clone, changesets would fetch for ever to find the commit that added each changeset.
if (run(".", "git", "rev-parse", "--is-shallow-repository").trim() === "true")
  throw new Error("a version cannot be made in a shallow clone; run git fetch --unshallow first");
run(".", "npx", "changeset", "version");
const { version } = manifestOf("packages/grid");
run(".", "npm", "pkg", "set", `version=${version}`);
console.log(`The version is ${version}.`);
