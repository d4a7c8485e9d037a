// What a census gives.
import type { SoupKind } from "./soup";

/** All that decides a census, apart from its seeds. */
export type CensusSearch = SoupKind & {
  /** In Golly's spelling. */
  readonly rule: string;
  readonly maxGenerations: number;
  readonly maxPeriod: number;
  /** Of the soups and the codes: 2 today. A census of release 0.2.0 has none, which counts as 1. */
  readonly edition?: number;
};

/** So many soups, whose seeds count up from `seed`. */
export interface SeedRange {
  readonly seed: number;
  readonly soups: number;
}

export interface Census {
  readonly soups: number;
  /** The commonest first. `seed` is that of the first soup that left one. */
  readonly objects: readonly { readonly apgcode: string; readonly count: number; readonly seed: number }[];
  /** The seeds of soups that neither settled nor were seen to grow within the budget. */
  readonly unsettled: readonly number[];
  /** What was searched. Only a census that an earlier release has stored may lack this and `ranges`. */
  readonly search?: CensusSearch;
  /** The seeds that were searched, in order. */
  readonly ranges?: readonly SeedRange[];
}

export function countOfAll({ objects }: Census): number {
  return objects.reduce((sum, { count }) => sum + count, 0);
}

/** Such as "31.2%" or "1 in 4,500". */
export function formatFrequency(count: number, all: number): string {
  const percent = (100 * count) / all;
  return percent >= 1 ? `${percent.toFixed(1)}%` : `1 in ${formatCount(Math.round(all / count))}`;
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

type Entry = Census["objects"][number];

/** Adds up objects by their apgcodes. */
export class Tally {
  readonly #entries = new Map<string, Entry>();

  add({ apgcode, count, seed }: Entry): void {
    const before = this.#entries.get(apgcode) ?? { count: 0, seed };
    this.#entries.set(apgcode, { apgcode, count: before.count + count, seed: Math.min(before.seed, seed) });
  }

  commonestFirst(): Entry[] {
    return [...this.#entries.values()].sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
  }
}
