// From a rule's text to its value: a name or a notation, which one of the families reads, and then a bounded grid.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { parseTopology } from "../space/topology";
import { countingRules } from "./families/counting";
import { largerThanLife, onGridOfRange } from "./families/larger-than-life";
import { asUnmarked, mapRules } from "./families/map";
import { vonNeumannRules } from "./families/von-neumann";
import { wireWorld } from "./families/wireworld";
import { wolframRules } from "./families/wolfram";
import { INVESTIGATOR, withInvestigator } from "./investigator";
import { withMarks } from "./marks";
import { isLifeLike, onGrid, type Family, type Refuse, type Rule } from "./model/rule";
import { ruleNamed, reasonNotToRun } from "./names";
import { findRule, NO_SOURCES, type RuleSources } from "./search";
import { marksOf, withoutMarks } from "./spelling";

/** They are asked in this order. The first to return a rule, or to throw, decides. */
const FAMILIES: readonly Family[] = [
  countingRules,
  mapRules,
  largerThanLife,
  wolframRules,
  wireWorld,
  vonNeumannRules,
];

export const LIFE = "B3/S23";
export const MAX_RULE_LENGTH = 2000;

export interface RuleOptions {
  /** With false, a History or Super rule is read as the rule that it runs. */
  readonly keepMarks?: boolean;
  readonly sources?: RuleSources;
  /** The rule of the pattern that is being copied. It is known by its name, as a built-in rule is. */
  readonly carried?: Rule;
}

/** Reading and compiling a rule takes longer than a small pattern's whole run, so those in use are kept. */
const remembered = new Map<string, Rule | null>();
const MAX_REMEMBERED = 128;

export function parseRule(text: string, options: RuleOptions = {}): Rule {
  const { keepMarks = true, sources = NO_SOURCES, carried } = options;
  if (typeof text !== "string" || text.length > MAX_RULE_LENGTH) {
    throw new GameError(
      "invalid-argument",
      `a rule is text of at most ${MAX_RULE_LENGTH} characters, such as "${LIFE}", found ${describe(text)}`,
    );
  }
  const refuse: Refuse = (reason, code = "malformed") =>
    new GameError(code, `rule ${describe(text)}: ${reason}`);
  const [, written, suffix = ""] = /^([^:]*)(?::(.*))?$/s.exec(text) ?? [];
  const name = written.trim();
  const known = (): Rule | null =>
    carried?.transition.name === name && (keepMarks || !carried.unmarked)
      ? onGrid(carried, null)
      : builtInRule(name, keepMarks, refuse);
  // Golly brings a LifeHistory.rule, which people keep beside their patterns. It must not bring the marks back.
  const dropsMarks = !keepMarks && marksOf(name) !== null;
  const inOrder = orderOfSources(sources, name, dropsMarks);
  const found = findRule(name, inOrder, known, refuse);
  if (!found) throw notFound(name, sources);
  const unmarked = keepMarks && marksOf(name) ? knownRule(name, { keepMarks: false }) : null;
  const rule = unmarked ? { ...found, unmarked } : found;

  if (/\d\s+\d/.test(suffix))
    throw refuse("the space parts two numbers of the grid; write them as in :T30,20");
  const grid = suffix.replace(/\s/g, "");
  if (rule.transition.kind === "range") return onGridOfRange(rule, rule.transition, grid, refuse);
  return grid ? onGrid(rule, parseTopology(grid, refuse)) : rule;
}

function orderOfSources(sources: RuleSources, name: string, dropsMarks: boolean): RuleSources {
  const { first, last } = sources;
  if (dropsMarks) return { ...sources, first: [], last: [...first, ...last] };
  // A name such as Snowflakes means a user's own file of that name, if they have one, as it does in Golly.
  const own = last.filter(({ isUsers }) => isUsers && ruleNamed(name));
  if (!own.length) return sources;
  return { ...sources, first: [...first, ...own], last: last.filter((source) => !own.includes(source)) };
}

/** Null if the text is no rule that we know. */
export function knownRule(text: string, options?: RuleOptions): Rule | null {
  try {
    return parseRule(text, options);
  } catch (error) {
    if (error instanceof GameError) return null;
    throw error;
  }
}

function builtInRule(name: string, keepMarks: boolean, refuse: Refuse): Rule | null {
  const key = `${keepMarks} ${name}`;
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  const rule = remembered.get(key) ?? readName(name, keepMarks, refuse);
  remembered.set(key, rule);
  return rule;
}

function readName(name: string, keepMarks: boolean, refuse: Refuse): Rule | null {
  const marks = marksOf(name);
  const stem = marks ? withoutMarks(name) : name.replace(INVESTIGATOR, "");
  const plain = stem === name ? name : asUnmarked(stem);
  const reason = reasonNotToRun(plain);
  if (reason) throw refuse(reason, "unsupported");
  const rule = readNotation(ruleNamed(plain) ?? plain, refuse);
  if (!rule || stem === name) return rule;
  if (rule.states > 2 || !isLifeLike(rule))
    throw refuse("only a rule of two states and range 1 has a History, Super or Investigator form");
  if (!marks) return withInvestigator(rule, refuse);
  return keepMarks ? withMarks(rule, marks, refuse) : rule;
}

function readNotation(notation: string, refuse: Refuse): Rule | null {
  for (const family of FAMILIES) {
    const rule = family.read(notation, refuse);
    if (rule) return rule;
  }
  return null;
}

function notFound(name: string, { first, last, advice }: RuleSources): GameError {
  const builtIn = `the built-in rules (${FAMILIES.flatMap((family) => family.titles).join(", ")})`;
  const places = [...first.map(({ place }) => place), builtIn, ...last.map(({ place }) => place)];
  const hint = name.endsWith(".rule") ? "A rule is named without its folder and its ending" : advice;
  return new GameError(
    "missing-rule",
    `the rule ${describe(name)} was not found in ${places.join("; ")}. ${hint}`,
    { subject: name },
  );
}
