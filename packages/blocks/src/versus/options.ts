import { requireOptions } from "@games/grid/internal/arguments";
import { BLOCKS_OPTIONS, setUp, type BlocksOptions } from "../falling/options";
import { type Ruleset } from "../rules/ruleset";

export interface VersusOptions extends BlocksOptions {
  /** Where the second player's game differs from the first's. */
  readonly second?: Pick<BlocksOptions, "handling" | "gravity">;
}

export const SIDES = [0, 1] as const;

export type Side = (typeof SIDES)[number];

/** Checked, with the defaults filled in. Games made from the result are the same in every release. */
export function setUpMatch(options: VersusOptions): { stored: VersusOptions; rules: Ruleset } {
  const { stored: first, rules } = setUp(
    optionsOf(0, requireOptions(options, [...BLOCKS_OPTIONS, "second"])),
  );
  if (options.second === undefined) return { stored: first, rules };
  requireOptions(options.second, ["handling", "gravity"], "second player's options");
  const { handling = first.handling, gravity = first.gravity } = options.second;
  const second = setUp({ ...first, handling, gravity }).stored;
  return {
    stored: { ...first, second: { handling: second.handling ?? {}, gravity: second.gravity ?? true } },
    rules,
  };
}

export function optionsOf(side: Side, { second, ...common }: VersusOptions): BlocksOptions {
  return side ? { ...common, ...second } : common;
}
