// The option `ruleFiles`, as a place to look for a rule.
import { describe, requireObject, wrongArgument } from "@games/grid/internal/arguments";
import { fileNamesOf, type RuleSources } from "../rules/search";

export type RuleFiles = Readonly<Record<string, string | Uint8Array | ArrayBuffer>>;

/** They come before the other sources. */
export function withRuleFiles(sources: RuleSources, files?: RuleFiles): RuleSources {
  if (files === undefined) return sources;
  if (requireObject("ruleFiles", files) instanceof Map)
    throw wrongArgument("ruleFiles", "a plain object, such as Object.fromEntries makes", files);
  const read = (name: string): string | Uint8Array | undefined => {
    const key = [name, name.replaceAll("/", "_"), `${name}.rule`, ...fileNamesOf(name)].find((each) =>
      Object.hasOwn(files, each),
    );
    if (key === undefined) return undefined;
    const file = files[key];
    if (typeof file === "string" || file instanceof Uint8Array) return file;
    if (file instanceof ArrayBuffer) return new Uint8Array(file);
    throw wrongArgument(`the rule file ${describe(key)}`, "text or bytes", file);
  };
  return { ...sources, first: [{ place: "ruleFiles", read }, ...sources.first] };
}
