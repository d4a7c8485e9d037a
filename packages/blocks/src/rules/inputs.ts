import type { Ruleset } from "./ruleset";

const COMMON_INPUTS = [
  "left",
  "right",
  "softDrop",
  "hardDrop",
  "clockwise",
  "counterclockwise",
  "hold",
] as const;

/**
 * Only rules with kicks for it have `halfTurn`. `lock` locks a piece that rests on something; only rules with a lock delay
 * and no hard drop have it.
 */
export type BlocksInput = (typeof COMMON_INPUTS)[number] | "halfTurn" | "lock";

/** What locks a resting piece with no tick between. Without a lock delay, a step down that fails does. */
export function lockingInput({ hardDrop, lockDelay }: Ruleset): BlocksInput {
  if (hardDrop) return "hardDrop";
  return lockDelay ? "lock" : "softDrop";
}

export function inputsOf(rules: Ruleset): readonly BlocksInput[] {
  const inputs: BlocksInput[] = [...COMMON_INPUTS];
  if (Object.values(rules.rotation).some(({ halfTurn }) => halfTurn)) inputs.push("halfTurn");
  if (lockingInput(rules) === "lock") inputs.push("lock");
  return inputs;
}
