// The versus bot's networks. Each was trained under the ruleset of its name, by packages/blocks/tools/versus/train.ts.
import { fromBase64 } from "@games/grid/internal/wasm";
import type { Ruleset } from "../../rules/ruleset";
import { WEIGHTS as CLASSIC } from "./classic.generated";
import { WEIGHTS as GUIDELINE } from "./guideline.generated";
import { WEIGHTS as LEAGUE } from "./league.generated";

export const NETWORK_NAMES = ["guideline", "league", "classic"] as const;

export type NetworkName = (typeof NETWORK_NAMES)[number];

export function weightsOf(name: NetworkName): Int8Array {
  const texts = { guideline: GUIDELINE, league: LEAGUE, classic: CLASSIC };
  return new Int8Array(fromBase64(texts[name]).buffer);
}

/** What is worth building depends most on which spins count. */
export function networkFor({ spins, immobileSpins }: Ruleset): NetworkName {
  if (immobileSpins) return "league";
  return spins ? "guideline" : "classic";
}
