// The folders in which Node looks for rule files.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import { GameError } from "@games/grid";
import { fileError } from "@games/grid/internal/files";
import { MAX_RULE_FILE_BYTES } from "../rules/files/rule-file";
import { fileNamesOf, type RuleSource, type RuleSources } from "../rules/search";

/** A pattern names its rule, so the name must not lead out of a folder or to a hidden file. */
const FILE_NAME = /^[^.\p{C}/\\][^\p{C}/\\]*$/u;
/** As a release of Golly unpacks: golly-4.3-win-64bit, golly-5.0-mac. */
const RELEASE = /^golly-\d/i;

/** These folders, then the built-in rules, and then Golly's folders, beginning with a release that one of these lies in. */
export function sourcesWith(folders: readonly string[]): RuleSources {
  const { users, installed, parents } = gollyFolders();
  const releases = [...folders.flatMap(releaseAround), ...parents.flatMap(releasesIn)];
  const bundled = new Set([...releases.map((release) => join(release, "Rules")), ...installed]);
  return {
    first: folders.map(ruleFolder),
    last: [{ ...ruleFolder(users), isUsers: true }, ...Array.from(bundled, ruleFolder)],
    advice:
      "Put its .rule file beside the pattern, or name that file's folder with --rule-folder or the option ruleFolders",
  };
}

function ruleFolder(folder: string): RuleSource {
  const read = (name: string): Uint8Array | undefined => {
    for (const file of fileNamesOf(name)) {
      const content = FILE_NAME.test(file) ? readIfThere(join(folder, file)) : undefined;
      if (content) return content;
    }
    return undefined;
  };
  return { place: folder, read };
}

/** Where Golly keeps a user's rules, where those are that it is installed with, and where people unpack its releases. */
function gollyFolders(): { users: string; installed: string[]; parents: string[] } {
  const home = homedir();
  const { APPDATA = home, ProgramFiles = home } = process.env;
  if (process.platform === "win32")
    return {
      users: join(APPDATA, "Golly", "Rules"),
      installed: [join(ProgramFiles, "Golly", "Rules")],
      parents: [home, ProgramFiles],
    };
  if (process.platform === "darwin")
    return {
      users: join(home, "Library/Application Support/Golly/Rules"),
      installed: ["/Applications/Golly/Rules"],
      parents: [home, "/Applications"],
    };
  return {
    users: join(home, ".golly/Rules"),
    installed: ["/usr/local/share/golly/Rules", "/usr/share/golly/Rules"],
    parents: [home, "/opt"],
  };
}

function releaseAround(folder: string): string[] {
  const parts = resolve(folder).split(sep);
  const depth = parts.findLastIndex((part) => RELEASE.test(part));
  return depth < 0 ? [] : [parts.slice(0, depth + 1).join(sep)];
}

/** The newest first. A folder that cannot be listed has none. */
function releasesIn(parent: string): string[] {
  try {
    const names = readdirSync(parent).filter((name) => RELEASE.test(name));
    return names
      .sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => join(parent, name));
  } catch {
    return [];
  }
}

function readIfThere(path: string): Uint8Array | undefined {
  try {
    const facts = statSync(path);
    if (facts.size > MAX_RULE_FILE_BYTES)
      throw new GameError("limit", `${path} is larger than the limit of ${MAX_RULE_FILE_BYTES / 2 ** 20} MB`);
    return facts.isFile() ? readFileSync(path) : undefined;
  } catch (cause) {
    const isAbsent = ["ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(
      (cause as NodeJS.ErrnoException).code ?? "",
    );
    if (isAbsent) return undefined;
    throw fileError("read", path, cause);
  }
}
