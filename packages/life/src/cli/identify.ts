import { toJson } from "@games/grid/internal/command";
import { toTable } from "@games/grid/terminal";
import { type Identity } from "../analysis/identify";
import { inCycle } from "../analysis/motion";
import { nameUnder } from "../analysis/names";
import { isSeparable } from "../analysis/objects";
import { canFollow } from "../analysis/periods";
import { hasRuleRange, ruleRangeOf } from "../analysis/rule-range";
import { statisticsOf } from "../analysis/statistics";
import { growth, identify as identifyPattern, objects, stabilize } from "../api/analysis";
import { patternOf, type Life } from "../api/life";
import { formatFacts, openPattern, type InputFlags } from "./shared";

export interface IdentifyFlags extends InputFlags {
  readonly settle?: boolean;
  readonly maxPeriod?: number;
  readonly period?: number;
  readonly maxGenerations?: number;
}

interface Count {
  readonly apgcode: string | null;
  readonly kind: string;
  readonly period: number;
  readonly count: number;
  readonly name?: string;
}

/** Cells times the period: about a second of work. */
const MAX_MEASURED_CELL_STEPS = 2 ** 20;
const DOES_NOT_RECUR = "neither recurs nor grows steadily within the budget; try --settle or --max-period";
const DOES_NOT_SETTLE =
  "does not settle or grow steadily within the budget; see --max-generations and --max-period";

export async function identify(source: string, flags: IdentifyFlags): Promise<void> {
  const life = await openPattern(source, flags);
  const { maxPeriod, period, maxGenerations, settle } = flags;
  if (settle && stabilize(life, { maxPeriod, maxGenerations }) !== null) return printSettled(life, flags);
  const identity = settle ? null : identifyPattern(life, { maxPeriod, period });
  const found = identity ?? (period === undefined ? growth(life, { maxGenerations }) : null);
  if (found) {
    const facts = {
      ...found,
      name: nameIn(life, found.apgcode),
      ...(identity && measuresOf(life, identity, flags.json)),
    };
    console.log(formatFacts(facts, flags.json));
  } else if (flags.json) console.log("null");
  else if (period !== undefined) console.log(`does not recur after ${period} generations`);
  else console.log(settle ? DOES_NOT_SETTLE : DOES_NOT_RECUR);
}

/** A ship's speed, and the statistics and the range of rules, where the pattern has them and they are quick to get. */
function measuresOf(
  life: Life,
  identity: Identity,
  isExact = false,
): Record<string, string | number | undefined> {
  const pattern = patternOf(life);
  const { period } = identity;
  const speed = speedOf(identity);
  if (Number(life.population) * period > MAX_MEASURED_CELL_STEPS || !canFollow(life.bounds)) return { speed };
  const measures = Object.entries<number>({ ...statisticsOf(pattern, identity) }).map(
    ([name, value]) => [name, isExact ? value : Number(value.toFixed(2))] as const,
  );
  const rules = hasRuleRange(pattern.rule) ? ruleRangeOf(inCycle(pattern, identity), period) : undefined;
  return { speed, ...Object.fromEntries(measures), minRule: rules?.min, maxRule: rules?.max };
}

/** As it is usually written: c/4 diagonal, 2c/4 orthogonal, (2,1)c/6. */
function speedOf({ dx, dy, period }: Identity): string | undefined {
  const far = Math.max(Math.abs(dx), Math.abs(dy));
  const near = Math.min(Math.abs(dx), Math.abs(dy));
  if (!far) return undefined;
  if (near && near < far) return `(${far},${near})c/${period}`;
  return `${far === 1 ? "" : far}c/${period} ${near ? "diagonal" : "orthogonal"}`;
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
