// Work on a pattern that may take long. It has a worker of its own, which can be ended without harm to the pattern.
import {
  census,
  growth,
  identify,
  Life,
  mergeCensuses,
  nameOf,
  patternsInZip,
  soup,
  type Census,
  type RuleFiles,
} from "@games/life";
import { capitalized, type SavedFile } from "../../shared/model";
import { onPlane, pack, unpack } from "./packing";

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

const MAX_CODE_LENGTH = 200;
/** RLE lists every run of cells, so that more of them take minutes, and make a file that no program opens. */
const MAX_RLE_CELLS = 2n ** 24n;
/** No more cells fit a link as RLE, unless they are one solid block. */
const MAX_LINK_CELLS = 100_000n;
/** Growth is found by running the pattern for a long time. */
const MAX_GROWTH_CELLS = 10_000n;
const CENSUS_BATCH_MS = 300;

export const errands = {
  /** The packed pattern of a file, or if it is a zip of several, their names. */
  read(name: string, bytes: Uint8Array, ruleFiles: RuleFiles, entry?: string): string | string[] {
    const entries = patternsInZip(bytes);
    if (entries.length > 1 && entry === undefined) return entries;
    const life = unpack(bytes, { ruleFiles, entry });
    life.name ??= entry ?? name;
    return pack(life);
  },

  /** What it is, if it recurs. */
  period(pattern: string): string | null {
    const life = unpack(pattern);
    if (!life.population) return "There are no cells.";
    const found = identify(life);
    if (!found) return null;
    const period = found.kind === "still life" ? "" : ` of period ${found.period}`;
    const motion = found.kind === "spaceship" ? `, which moves by ${found.dx}, ${found.dy}` : "";
    return describe(life, found.kind + period + motion, found.apgcode);
  },

  growth(pattern: string): string {
    const life = unpack(pattern);
    if (life.population > MAX_GROWTH_CELLS)
      return "No period was found, and it is too large to be watched for growth.";
    const found = growth(life);
    if (!found) return "No period was found, and no steady growth. Run it until it settles, and ask again.";
    return describe(life, `${found.kind} of period ${found.period}, which grows for ever`, found.apgcode);
  },

  /** Throws if a rule file is faulty. One that only holds colors for others cannot be tried alone. */
  check(ruleFiles: RuleFiles): true {
    for (const rule of Object.keys(ruleFiles))
      if (!rule.endsWith("-shared")) unpack("!", { rule, ruleFiles });
    return true;
  },

  /** RLE holds its rule file. Golly takes none in a macrocell, so that has it beside. A Blob is not copied on its way. */
  files(pattern: string, format: "rle" | "mc"): SavedFile[] {
    const life = unpack(pattern);
    if (format === "rle" && life.population > MAX_RLE_CELLS)
      throw new Error("This pattern has too many cells for RLE. Save it as macrocell.");
    const text = format === "rle" ? life.toRle() : life.toMacrocell();
    const file = { name: `pattern.${format}`, text: new Blob([text]) };
    const ruleStart = format === "mc" ? pattern.search(/^@RULE/m) : -1;
    return ruleStart < 0
      ? [file]
      : [file, { name: `${onPlane(life.rule)}.rule`, text: pattern.slice(ruleStart) }];
  },

  /** The shorter of its two forms, or null if that has more than `maxLength` characters. */
  shortest(pattern: string, maxLength: number): string | null {
    const life = unpack(pattern);
    const fitsRle =
      life.population <= MAX_LINK_CELLS &&
      (life.bounds?.width ?? 0n) + (life.bounds?.height ?? 0n) < 2n ** 30n;
    const rle = fitsRle ? life.toRle() : pattern;
    const text = rle.length <= pattern.length ? rle : pattern;
    return text.length <= maxLength ? text : null;
  },

  /** Searches on for a moment. The finds are the rarest first. */
  census(rule: string, root: string, before: Census | null): { census: Census; finds: Find[] } {
    const end = performance.now() + CENSUS_BATCH_MS;
    let sum = before;
    let soups = 1;
    do {
      const part = census({ rule, root, seed: sum?.soups ?? 0, soups });
      sum = sum ? mergeCensuses([sum, part]) : part;
      soups *= 2;
    } while (performance.now() < end);
    const finds = sum.objects.map((object) => ({
      ...object,
      name: nameUnder(rule, object.apgcode),
      rows: rowsOf(object.apgcode),
    }));
    return { census: sum, finds: finds.reverse() };
  },

  soup(rule: string, root: string, seed: number): string {
    const life = Life.from(soup({ root, seed }), { rule });
    life.name = `Soup ${root}${seed}`;
    return pack(life);
  },
};

export type Errands = typeof errands;

/** The names are those of Conway's rule. */
function nameUnder(rule: string, apgcode: string | null): string | null {
  return onPlane(rule) === "B3/S23" ? nameOf(apgcode) : null;
}

function describe({ rule }: Life, kind: string, apgcode: string | null): string {
  const name = nameUnder(rule, apgcode);
  const sentence = `${capitalized(name ? `${name}: ${kind}` : kind)}.`;
  return apgcode && apgcode.length <= MAX_CODE_LENGTH ? `${sentence}\n${apgcode}` : sentence;
}

function rowsOf(apgcode: string): string[] {
  if (!apgcode.startsWith("x")) return [];
  const life = Life.from(apgcode);
  return life.bounds ? life.view(life.bounds).toRows() : [];
}
