import { toJson } from "@games/grid/internal/command";
import { toTable } from "@games/grid/terminal";
import { nameUnder } from "../analysis/names";
import { isSeparable } from "../analysis/objects";
import { growth, identify as identifyPattern, objects, stabilize } from "../api/analysis";
import { patternOf, type Life } from "../api/life";
import { formatFacts, openPattern, type InputFlags } from "./shared";

export interface IdentifyFlags extends InputFlags {
  readonly settle?: boolean;
  readonly maxPeriod?: number;
  readonly maxGenerations?: number;
}

interface Count {
  readonly apgcode: string | null;
  readonly kind: string;
  readonly period: number;
  readonly count: number;
  readonly name?: string;
}

const DOES_NOT_RECUR = "neither recurs nor grows steadily within the budget; try --settle or --max-period";
const DOES_NOT_SETTLE =
  "does not settle or grow steadily within the budget; see --max-generations and --max-period";

export async function identify(source: string, flags: IdentifyFlags): Promise<void> {
  const life = await openPattern(source, flags);
  const { maxPeriod, maxGenerations } = flags;
  if (flags.settle && stabilize(life, { maxPeriod, maxGenerations }) !== null)
    return printSettled(life, flags);
  const found =
    (flags.settle ? null : identifyPattern(life, { maxPeriod })) ?? growth(life, { maxGenerations });
  if (found) console.log(formatFacts({ ...found, name: nameIn(life, found.apgcode) }, flags.json));
  else if (flags.json) console.log("null");
  else console.log(flags.settle ? DOES_NOT_SETTLE : DOES_NOT_RECUR);
}

function nameIn(life: Life, apgcode: string | null): string | undefined {
  return nameUnder(life.rule, apgcode) ?? undefined;
}

function printSettled(life: Life, flags: IdentifyFlags): void {
  const { generation, population } = life;
  const counts = new Map<string, Count>();
  // On a bounded grid, and under some rules, the pattern recurs as a whole and is not split.
  const parts = isSeparable(patternOf(life).rule) ? objects(life, { maxPeriod: flags.maxPeriod }) : null;
  for (const { apgcode, kind, period } of parts ?? []) {
    const key = apgcode ?? `${kind} ${period}`;
    const count = (counts.get(key)?.count ?? 0) + 1;
    counts.set(key, { apgcode, kind, period, count, name: nameIn(life, apgcode) });
  }
  const found = [...counts.values()].sort((a, b) => b.count - a.count);
  if (flags.json) return console.log(toJson({ generation, population, objects: found }));
  console.log(formatFacts({ "settles at generation": generation, population }));
  const rows = found.map(({ count, apgcode, kind, period, name }) => [
    count,
    kind,
    period,
    apgcode ?? "-",
    name ?? "",
  ]);
  if (rows.length) console.log(toTable([["count", "kind", "period", "apgcode", "name"], ...rows]));
}
