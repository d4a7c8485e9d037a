import { existsSync } from "node:fs";
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { progressLine, toJson } from "@games/grid/internal/command";
import { printable } from "@games/grid/internal/text";
import { catalog } from "../api/catalog";
import { lifeFrom, type Life, type LifeOptions, type LifeSource } from "../api/life";
import type { Engine } from "../engines/choices";
import { APGCODE } from "../formats/apgcode";
import { loadLife } from "../node/files";
import { sourcesWith } from "../node/rule-folders";

export interface InputFlags {
  readonly rule?: string;
  readonly ruleFolder?: readonly string[];
  readonly keepMarks?: boolean;
  readonly entry?: string;
  readonly engine?: Engine;
  readonly maxMemory?: number;
  readonly threads?: number;
  readonly generations?: bigint;
  readonly json?: boolean;
}

/** Reads `1000`, `1,000`, `1e6` and `2^30`. */
export function parseCount(text: string): bigint {
  const [, digits, operator, power] = /^(\d[\d_]*(?:,\d{3})*)(?:([e^])(\d{1,4}))?$/.exec(text) ?? [];
  if (!digits)
    throw new GameError(
      "invalid-argument",
      `expected a count such as 1000, 1e6 or 2^30, found ${describe(text)}`,
    );
  const base = BigInt(digits.replace(/[,_]/g, ""));
  return operator === "^" ? base ** BigInt(power) : base * 10n ** BigInt(power ?? 0);
}

/** Opens a file, or failing that a name or an apgcode, and runs it for `--generations`. `check` may refuse it first. */
export async function openPattern(
  source: string,
  flags: InputFlags,
  check?: (life: Life) => Promise<void>,
): Promise<Life> {
  const isFile = source === "-" || existsSync(source);
  const named = isFile ? undefined : await patternCalled(source);
  if (!isFile && !named && /^\w[\w' -]*$/.test(source))
    throw new GameError(
      "io",
      `there is no file ${source}, and no object of that name; some names are ${Object.keys(catalog).join(", ")}`,
    );
  const life = named
    ? lifeWith(named, flags)
    : await loadLife(source, { ...optionsOf(flags), ruleFolders: flags.ruleFolder ?? [] });
  await check?.(life);
  return runFor(life, flags);
}

export function lifeWith(source: LifeSource, flags: InputFlags): Life {
  return lifeFrom(source, optionsOf(flags), sourcesWith(flags.ruleFolder ?? []));
}

function optionsOf({ rule, keepMarks, entry, engine, maxMemory, threads }: InputFlags): LifeOptions {
  return { rule, keepMarks, entry, engine, maxMemoryMb: maxMemory, threads };
}

/** Runs a pattern for `--generations`. */
export async function runFor(life: Life, flags: InputFlags): Promise<Life> {
  const progress = progressLine();
  try {
    await life.stepAsync(flags.generations ?? 0, {
      onProgress: ({ generation, target }) => progress.show(() => `generation ${generation} of ${target}`),
    });
  } finally {
    progress.clear();
  }
  return life;
}

async function patternCalled(name: string): Promise<string | undefined> {
  if (Object.hasOwn(catalog, name)) return catalog[name as keyof typeof catalog];
  return APGCODE.exec(name)?.[0] ?? (await import("../analysis/names")).patternNamed(name);
}

export function stateOf(life: Life): Pick<Life, "generation" | "population" | "bounds"> {
  return { generation: life.generation, population: life.population, bounds: life.bounds };
}

type Fact = string | number | bigint | null | undefined | readonly string[] | Life["bounds"];

/** One `name: value` a line, or one JSON object. */
export function formatFacts(facts: Readonly<Record<string, Fact>>, json = false): string {
  if (json) return toJson(facts);
  const values = (fact: Fact): readonly (string | number | bigint)[] => {
    if (fact === null || fact === undefined) return fact === null ? ["none"] : [];
    if (typeof fact !== "object") return [fact];
    return "width" in fact ? [`${fact.width}x${fact.height} at ${fact.x},${fact.y}`] : fact;
  };
  return Object.entries(facts)
    .flatMap(([name, fact]) => values(fact).map((value) => `${name}: ${printable(String(value))}`))
    .join("\n");
}
