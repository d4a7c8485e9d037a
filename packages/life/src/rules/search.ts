// Looks for a rule by its name, in files and among the built-in rules.
import { GameError } from "@games/grid";
import { decodeText, printable } from "@games/grid/internal/text";
import { colorsFrom, headingOfBare, readRuleFile, type RuleFile } from "./files/rule-file";
import { defineByStates, type Refuse, type Rule } from "./model/rule";

/** A place where rule files may be. */
export interface RuleSource {
  /** For errors, as in "not found in ...". */
  readonly place: string;
  /** Whether this is the pattern's own file or zip. */
  readonly isOwn?: boolean;
  /** Whether this is the folder in which Golly keeps a user's own rules. */
  readonly isUsers?: boolean;
  /** The file of the rule with this name, if it is here. */
  read(name: string): string | Uint8Array | undefined;
}

export interface RuleSources {
  /** Those that are asked before the built-in rules, and those after. */
  readonly first: readonly RuleSource[];
  readonly last: readonly RuleSource[];
  /** How to give a rule that was not found. */
  readonly advice: string;
}

/** The names that a rule's file may have, in the order in which Golly tries them. The last two are older forms. */
export function fileNamesOf(name: string): string[] {
  return ["rule", "table", "tree"].map((ending) => `${name.replace(/[/\\]/g, "_")}.${ending}`);
}

export const NO_SOURCES: RuleSources = {
  first: [],
  last: [],
  advice: "Give the text of its .rule file in the option ruleFiles",
};

/** The first rule found. Its colors are the first found too, so a file without a table can color a rule from elsewhere. */
export function findRule(
  name: string,
  sources: RuleSources,
  builtIn: () => Rule | null,
  refuse: Refuse,
): Rule | null {
  let colorLines: RuleFile["colorLines"] = null;
  let ownFile: Rule["ownFile"];

  const ruleIn = (places: readonly RuleSource[]): Rule | null => {
    for (const file of filesIn(places, name)) {
      colorLines ??= file.colorLines;
      if (file.isOwn && (file.behavior || ownFile === undefined)) ownFile = file.file;
      if (!file.behavior) continue;
      const shared = colorLines ? null : sharedColors(name, sources);
      if (file.isOwn && shared) ownFile = withColors(file.file, shared);
      const colors = colorsFrom(colorLines ?? shared, file.behavior.states);
      return {
        ...defineByStates({ ...file.behavior, name, colors }, refuse),
        ownFile,
        file: file.file,
      };
    }
    return null;
  };
  const recolored = (rule: Rule | null): Rule | null =>
    rule && colorLines
      ? {
          ...rule,
          ownFile: ownFile ?? rule.ownFile,
          colors: colorsFrom(colorLines, rule.states, rule.colors),
        }
      : rule;

  const given = ruleIn(sources.first);
  if (given) return given;
  let known: Rule | null;
  try {
    known = builtIn();
  } catch (error) {
    // A name such as Maple looks like a faulty MAP rule, and may still be that of a file.
    const installed = ruleIn(sources.last);
    if (installed) return installed;
    throw error;
  }
  return recolored(known) ?? ruleIn(sources.last);
}

/** Rules such as Worm-1 and Worm-2 may keep their colors in Worm-shared. */
function sharedColors(name: string, { first, last }: RuleSources): RuleFile["colorLines"] {
  if (!name.includes("-")) return null;
  for (const { colorLines } of filesIn([...first, ...last], name.replace(/[^-]*$/, "shared"))) {
    if (colorLines) return colorLines;
  }
  return null;
}

/** A rule that travels with its pattern takes its shared colors along. */
function withColors(file: string | Uint8Array, colorLines: readonly (readonly number[])[]): string {
  const text = typeof file === "string" ? file : decodeText(file);
  return [
    headingOfBare(text),
    text.trimEnd(),
    "@COLORS",
    ...colorLines.map((numbers) => numbers.join(" ")),
  ].join("\n");
}

function* filesIn(
  sources: readonly RuleSource[],
  name: string,
): Generator<RuleFile & Required<Pick<Rule, "file">> & Pick<RuleSource, "isOwn">> {
  for (const source of sources) {
    const content = source.read(name);
    if (content === undefined) continue;
    yield {
      ...readNamed(content, printable(`${name}.rule in ${source.place}`)),
      isOwn: source.isOwn,
      file: content,
    };
  }
}

function readNamed(content: string | Uint8Array, title: string): RuleFile {
  try {
    return readRuleFile(content);
  } catch (error) {
    if (error instanceof GameError) error.message = `${title}: ${error.message}`;
    throw error;
  }
}
