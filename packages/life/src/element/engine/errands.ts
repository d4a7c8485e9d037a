// Work on a pattern that may take long. It gets a worker of its own, which can be ended without harm to the pattern.
import { GameError } from "@games/grid";
import { ruleOf } from "../../api/life";
import type { RuleFiles } from "../../api/rule-files";
import { patternsInZip } from "../../formats/zip";
import { onPlane, pack, unpack } from "./packing";

export interface SavedFile {
  readonly name: string;
  readonly content: string | Blob;
}

/** RLE lists every run of cells, so that more of them take minutes, and make a file that no program opens. */
const MAX_RLE_CELLS = 2n ** 24n;
/** No more cells fit a link as RLE, unless they are one solid block. */
const MAX_LINK_CELLS = 100_000n;
const MAX_RLE_EXTENT = 2n ** 30n;

export const errands = {
  /** The packed pattern of a file, or if it is a zip of several, their names. */
  read(name: string, bytes: Uint8Array, ruleFiles: RuleFiles, entry?: string): string | string[] {
    const entries = patternsInZip(bytes);
    if (entries.length > 1 && entry === undefined) return entries;
    const life = unpack(bytes, { ruleFiles, entry });
    life.name ??= entry ?? name;
    return pack(life);
  },

  /** Throws if a rule file is faulty. One that only holds colors for others cannot be tried alone. */
  check(ruleFiles: RuleFiles): void {
    for (const rule of Object.keys(ruleFiles))
      if (!rule.endsWith("-shared")) unpack("!", { rule, ruleFiles });
  },

  /** RLE holds its rule file. Golly takes none in a macrocell, so that has it beside. A Blob is not copied on its way. */
  files(pattern: string, format: "rle" | "mc"): SavedFile[] {
    const life = unpack(pattern);
    if (format === "rle" && life.population > MAX_RLE_CELLS)
      throw new GameError("limit", "this pattern has too many cells for RLE. Save it as macrocell");
    const text = format === "rle" ? life.toRle() : life.toMacrocell();
    const file = { name: `pattern.${format}`, content: new Blob([text]) };
    const ruleFile = format === "mc" && ruleOf(life).file;
    return ruleFile
      ? [file, { name: `${onPlane(life.rule)}.rule`, content: `${String(ruleFile).trim()}\n` }]
      : [file];
  },

  /** The shorter of its two forms, with and without any rule file. There are none if its cells alone are too long. */
  shortest(pattern: string, maxLength: number): { whole: string; bare: string } | null {
    const life = unpack(pattern);
    const extent = (life.bounds?.width ?? 0n) + (life.bounds?.height ?? 0n);
    const rle = life.population <= MAX_LINK_CELLS && extent < MAX_RLE_EXTENT ? life.toRle() : pattern;
    const whole = rle.length <= pattern.length ? rle : pattern;
    const [bare] = whole.split(/\n(?:#\|)?@RULE /);
    return bare.length <= maxLength ? { whole, bare } : null;
  },
};

export type Errands = typeof errands;
