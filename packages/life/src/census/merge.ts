// Joins censuses of different seeds, and refuses those whose sum would mean nothing.
import { GameError } from "@games/grid";
import {
  describe,
  requireArray,
  requireInteger,
  requireObject,
  requireText,
} from "@games/grid/internal/arguments";
import { editionOf, requireCurrent } from "./editions";
import { Tally, type Census, type CensusSearch, type SeedRange } from "./result";
import { EDITION, kindOfSoup, type SoupKind } from "./soup";

/**
 * The census of several ranges of seeds together, in whatever order they come. It refuses parts of different searches,
 * parts that have seeds in common, and a stored one that does not say what was searched.
 */
export function mergeCensuses(parts: readonly Census[]): Census {
  requireArray("parts", parts).forEach(requireCensus);
  const tally = new Tally();
  for (const part of parts) for (const entry of part.objects) tally.add(entry);
  return {
    soups: parts.reduce((sum, part) => sum + part.soups, 0),
    objects: tally.commonestFirst(),
    unsettled: parts.flatMap((part) => part.unsettled).sort((a, b) => a - b),
    // A sum often begins with a census of nothing, which need not say what it is of.
    ...commonOrigin(parts.filter((part) => part.search !== undefined || part.soups > 0)),
  };
}

function commonOrigin(parts: readonly Census[]): Pick<Census, "search" | "ranges"> {
  const searches = parts.flatMap((part) => part.search ?? []);
  if (searches.length < parts.length && parts.length > 1)
    throw new GameError(
      "invalid-argument",
      "a census that does not say what was searched cannot be joined with another, whose rule or seeds it may not fit; search its seeds again",
    );
  if (!searches.length) return {};
  for (const other of searches) requireSameSearch(searches[0], other);
  // Censuses of one earlier edition fit each other, whatever has changed since.
  const current = searches.find((search) => editionOf(search) === EDITION);
  if (current) parts.forEach((part, index) => requireCurrent(part, searches[index]));
  return { search: current ?? searches[0], ranges: joinRanges(parts.flatMap((part) => part.ranges ?? [])) };
}

function requireSameSearch(search: CensusSearch, other: CensusSearch): void {
  const names = ["rule", "root", ...Object.keys(search)] as (keyof CensusSearch)[];
  const name = names.find((key) => key !== "edition" && search[key] !== other[key]);
  if (name) throw differing(name, search[name], other[name]);
}

function differing(name: string, ...values: unknown[]): GameError {
  const shown = values.map((value) => (value === undefined ? "none" : describe(value)));
  return new GameError("invalid-argument", `the censuses differ in their ${name}: ${shown.join(" and ")}`);
}

export function endOf({ seed, soups }: SeedRange): number {
  return seed + soups;
}

/** In order, with those that touch made one. */
function joinRanges(ranges: readonly SeedRange[]): SeedRange[] {
  const joined: SeedRange[] = [];
  for (const range of ranges.filter(({ soups }) => soups).sort((a, b) => a.seed - b.seed)) {
    const last = joined.at(-1);
    if (last && range.seed < endOf(last)) {
      const lastShared = Math.min(endOf(last), endOf(range)) - 1;
      throw new GameError("invalid-argument", `the censuses overlap in seeds ${range.seed} to ${lastShared}`);
    }
    if (last && range.seed === endOf(last))
      joined[joined.length - 1] = { ...last, soups: last.soups + range.soups };
    else joined.push(range);
  }
  return joined;
}

/** The parts of a range that are in none of some others, which are in order. */
export function rangesLeft(wanted: SeedRange, done: readonly SeedRange[]): SeedRange[] {
  const left: SeedRange[] = [];
  let seed = wanted.seed;
  for (const range of [...done, { seed: endOf(wanted), soups: 0 }]) {
    const soups = Math.min(range.seed, endOf(wanted)) - seed;
    if (soups > 0) left.push({ seed, soups });
    seed = Math.max(seed, endOf(range));
  }
  return left;
}

/** Whether a census has every seed of another. */
export function hasSeedsOf({ ranges = [] }: Census, other: Census): boolean {
  return (other.ranges ?? []).every((range) => !rangesLeft(range, ranges).length);
}

/** A census often comes from a file. */
function requireCensus(part: Census): void {
  requireInteger("a census's soups", requireObject("a census", part).soups, 0);
  for (const seed of requireArray("a census's unsettled", part.unsettled)) requireInteger("a seed", seed, 0);
  for (const entry of requireArray("a census's objects", part.objects)) {
    requireText("an object's apgcode", entry?.apgcode);
    requireInteger("an object's count", entry.count, 0);
    requireInteger("an object's seed", entry.seed, 0);
  }
  if (part.search === undefined) return;
  requireText("a search's rule", requireObject("a census's search", part.search).rule);
  requireSoups(part.search);
  editionOf(part.search);
  let soups = 0;
  for (const range of requireArray("a census's ranges", part.ranges as readonly SeedRange[])) {
    requireInteger("a range's seed", range?.seed, 0);
    soups += requireInteger("a range's soups", range.soups, 0);
  }
  if (soups !== part.soups)
    throw new GameError("invalid-argument", `a census of ${part.soups} soups has ranges of ${soups}`);
}

function requireSoups(kind: SoupKind): void {
  kindOfSoup(kind);
  if (kind.root !== undefined) return;
  requireInteger("a search's width", kind.width, 0);
  requireInteger("a search's height", kind.height, 0);
}
