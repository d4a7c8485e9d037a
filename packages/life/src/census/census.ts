// A census runs many random soups until they settle, and counts what they leave, as apgsearch does.
// The kernel counts nearly all soups. The few that it cannot prove settled, and all under a range, are run in hard-soup.ts.
import { GameError } from "@games/grid";
import { requireInteger, requireOptions } from "@games/grid/internal/arguments";
import { hasApgcodes } from "../analysis/identify";
import { DEFAULT_MAX_PERIOD, LONGEST_MAX_PERIOD } from "../analysis/objects";
import { DEFAULT_MAX_GENERATIONS, type StabilizeOptions } from "../analysis/stabilize";
import { isLifeLike, type Rule } from "../rules/model/rule";
import { LIFE, parseRule } from "../rules/parse";
import { NO_SOURCES } from "../rules/search";
import { codesOfHardSoup } from "./hard-soup";
import { kernelFor } from "./kernel";
import { Tally, type Census, type CensusSearch, type SeedRange } from "./result";
import { EDITION, kindOfSoup, SOUP_OPTIONS, soupsOf, type SoupOptions } from "./soup";

export interface CensusOptions extends Omit<SoupOptions, "seed">, StabilizeOptions {
  /** How many. Their seeds count up from `seed`, which is 0 by default. */
  readonly soups: number;
  readonly seed?: number;
  /** B3/S23 by default. */
  readonly rule?: string;
  /** So that the `search` of a census can be given again. Only today's edition can be searched. */
  readonly edition?: number;
}

export const CENSUS_OPTIONS = [
  ...SOUP_OPTIONS,
  "soups",
  "rule",
  "maxGenerations",
  "maxPeriod",
  "edition",
] as const;

/** Together they keep every seed a safe integer. */
const MAX_SOUPS = 2 ** 40;
const MAX_FIRST_SEED = 2 ** 52;

/**
 * Counts the objects that soups settle into. The result depends on the options alone. By default they are 16×16, under
 * B3/S23.
 * @returns The objects, the commonest first, and the seeds of soups that did not settle.
 * @throws `unsupported` for a rule that has more than two states, or a bounded grid.
 */
export function census(options: CensusOptions): Census {
  const range = rangeOf(requireOptions(options, CENSUS_OPTIONS));
  return searchSeeds({ search: searchOf(options), range });
}

export function rangeOf({ soups, seed = 0 }: CensusOptions): SeedRange {
  requireInteger("soups", soups, 0, MAX_SOUPS);
  return { seed: requireInteger("seed", seed, 0, MAX_FIRST_SEED), soups };
}

export function searchOf(options: Omit<CensusOptions, "soups">): CensusSearch {
  const { rule = LIFE, maxGenerations = DEFAULT_MAX_GENERATIONS, maxPeriod = DEFAULT_MAX_PERIOD } = options;
  return {
    rule: ruleOf(rule).name,
    ...kindOfSoup(options),
    maxGenerations: requireInteger("maxGenerations", maxGenerations, 0),
    maxPeriod: requireInteger("maxPeriod", maxPeriod, 1, LONGEST_MAX_PERIOD),
    edition: requireInteger("edition", options.edition ?? EDITION, EDITION, EDITION),
  };
}

export function searchSeeds({ search, range }: { search: CensusSearch; range: SeedRange }): Census {
  const rule = ruleOf(search.rule);
  const soupOf = soupsOf(search);
  const tally = new Tally();
  const unsettled: number[] = [];
  const hardSeeds = isLifeLike(rule)
    ? kernelFor(rule, search.maxPeriod).count(range, soupOf, search.maxGenerations, tally)
    : seedsIn(range);
  for (const seed of hardSeeds) {
    const codes = codesOfHardSoup(rule, soupOf(seed), search);
    if (!codes) unsettled.push(seed);
    for (const apgcode of codes ?? []) tally.add({ apgcode, count: 1, seed });
  }
  const ranges = range.soups ? [range] : [];
  return { soups: range.soups, objects: tally.commonestFirst(), unsettled, search, ranges };
}

function* seedsIn({ seed, soups }: SeedRange): Generator<number> {
  for (let count = 0; count < soups; count++) yield seed + count;
}

function ruleOf(text: string): Rule {
  const rule = parseRule(text, {
    keepMarks: false,
    sources: { ...NO_SOURCES, advice: "A census reads no rule files" },
  });
  if (hasApgcodes(rule) && !rule.topology) return rule;
  throw new GameError("unsupported", `a census needs two states and the open plane; found ${rule.name}`);
}
