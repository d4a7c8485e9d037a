import { GameError } from "@games/grid";
import { census, Life, mergeCensuses, nameOf, soup, type Census } from "@games/life";
import { expose } from "comlink";

/** A kind of object that a census has found. */
export interface Find {
  readonly apgcode: string;
  readonly name: string | null;
  readonly count: number;
  /** Of the first soup that makes it. */
  readonly seed: number;
  /** As `Grid.toRows` gives them. A gun or a puffer has none. */
  readonly rows: readonly string[];
}

const BATCH_MS = 300;

function rowsOf(apgcode: string): string[] {
  const life = Life.from(apgcode.startsWith("x") ? apgcode : "!");
  return life.bounds ? life.view(life.bounds).toRows() : [];
}

function batchOf(rule: string, root: string, seed: number, soups: number): Census {
  try {
    return census({ rule, root, seed, soups });
  } catch (cause) {
    const needsFile = cause instanceof GameError && cause.code === "missing-rule";
    throw needsFile ? new Error("A census cannot be taken under a rule file.", { cause }) : cause;
  }
}

const searcher = {
  /** Searches on for a moment. The finds are the rarest first. */
  search(rule: string, root: string, before: Census | null): { sum: Census; finds: Find[] } {
    const end = performance.now() + BATCH_MS;
    let sum = before ?? batchOf(rule, root, 0, 1);
    for (let soups = 1; performance.now() < end; soups *= 2)
      sum = mergeCensuses([sum, batchOf(rule, root, sum.soups, soups)]);
    // The names are those of Conway's rule.
    const named = (apgcode: string): string | null => (rule === "B3/S23" ? nameOf(apgcode) : null);
    const finds = sum.objects.map((object) => ({
      ...object,
      name: named(object.apgcode),
      rows: rowsOf(object.apgcode),
    }));
    return { sum, finds: finds.reverse() };
  },

  soup: (rule: string, root: string, seed: number): string =>
    `#N Soup ${root}${seed}\n${Life.from(soup({ root, seed }), { rule }).toRle()}`,
};

export type Searcher = typeof searcher;

expose(searcher);
