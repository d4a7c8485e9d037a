// A `.rule` file is sections, each under a line such as `@TABLE`. Source: "Rule format" in Help/formats.html of Golly.
import { GameError } from "@games/grid";
import { decodeText, splitLines } from "@games/grid/internal/text";
import { colorOf, DARK_GRAY, gradient } from "../model/colors";
import type { Behavior, RuleLine } from "./lines";
import { readTable } from "./table";
import { readTree } from "./tree";

export const MAX_RULE_FILE_BYTES = 2 ** 26;

const RED = [255, 0, 0];
const YELLOW = [255, 255, 0];
const MAX_CHANNEL = 255;

export interface RuleFile {
  /** Null for a file that only gives colors to a rule from elsewhere. */
  readonly behavior: Behavior | null;
  /** The numbers on each line of @COLORS. Null without that section. */
  readonly colorLines: readonly (readonly number[])[] | null;
}

interface Section {
  readonly heading: RuleLine;
  readonly lines: RuleLine[];
}

export function readRuleFile(source: string | Uint8Array): RuleFile {
  if (source.length > MAX_RULE_FILE_BYTES)
    throw new GameError("limit", `a rule file is at most ${MAX_RULE_FILE_BYTES / 2 ** 20} MB`);
  const sections = sectionsOf(typeof source === "string" ? source : decodeText(source));
  const first = [...sections.keys()].find((name) => name === "@TABLE" || name === "@TREE");
  const colorLines = sections.get("@COLORS")?.lines.map(({ text }) => leadingNumbers(text)) ?? null;
  if (!first && !sections.has("@RULE"))
    throw new GameError("malformed", "expected @RULE, and then @TABLE or @TREE");
  if (!first) return { behavior: null, colorLines };
  const { heading, lines } = sections.get(first) as Section;
  return { behavior: first === "@TABLE" ? readTable(heading, lines) : readTree(heading, lines), colorLines };
}

/** An old `.table` or `.tree` file is one section without its heading. This gives that heading, or "" for any other text. */
export function headingOfBare(text: string): string {
  if (/^[ \t]*@[A-Z]/m.test(text)) return "";
  if (/^[ \t]*n_states\s*:/im.test(text)) return "@TABLE";
  return /^[ \t]*num_states\s*=/m.test(text) ? "@TREE" : "";
}

/** In the file's order. Of two with one name, the first counts. */
function sectionsOf(text: string): Map<string, Section> {
  const sections = new Map<string, Section>();
  const bare = headingOfBare(text);
  let section: Section | undefined = bare ? { heading: { text: bare, number: 1 }, lines: [] } : undefined;
  if (section) sections.set(bare, section);
  splitLines(text).forEach((whole, index) => {
    const line = { text: whole.split("#", 1)[0].trim(), number: index + 1 };
    const name = /^@[A-Z]\S*/.exec(line.text)?.[0];
    if (name) {
      section = { heading: line, lines: [] };
      if (!sections.has(name)) sections.set(name, section);
    } else if (line.text) {
      section?.lines.push(line);
    }
  });
  return sections;
}

function leadingNumbers(text: string): number[] {
  return (/^[\d\s,]*/.exec(text)?.[0].match(/\d+/g) ?? []).map(Number);
}

/**
 * A color for each state. A line of four numbers colors one state, and one of six gives the live states a gradient. As in
 * Golly, other lines are passed over, and states without a color go from red to yellow.
 */
export function colorsFrom(
  lines: RuleFile["colorLines"],
  states: number,
  defaults?: readonly string[],
): string[] {
  let colors = [...(defaults ?? [DARK_GRAY, ...gradient(RED, YELLOW, states - 1)])];
  for (const numbers of lines ?? []) {
    const [state] = numbers;
    const channels = numbers.map((value) => Math.min(value, MAX_CHANNEL));
    if (numbers.length >= 6)
      colors = [colors[0], ...gradient(channels.slice(0, 3), channels.slice(3, 6), states - 1)];
    else if (numbers.length >= 4 && state < states) colors[state] = colorOf(channels.slice(1, 4));
  }
  return colors;
}
