// The states kernel steps rules that read their neighbors' states, a cell at a time. It has a memory of its own, for its
// cache of the rule's answers. HashLife hands it a small square in the arguments of a call, and for tiles, ../bridge.ts
// brings it the scratch area and takes it back.
import { VECTOR_BYTES } from "../scratch";
import { stepLane } from "./blocks";
import { forgetAnswers, maskOfOuterRows } from "./cache";
import { OUTER_MASK, OWNER, QUIET } from "./layout";
import { quietStates, ruleNumber } from "./rule";
import { stepQuarters } from "./square";

export { putVectors, vectorAt } from "../copy";

/** See ../area.ts. */
export function stepOwnLane(generations: u32, _phase: u32, height: u32, lane: u32): void {
  if (load<u32>(OWNER) !== ruleNumber) takeOver();
  stepLane(generations, height, lane);
}

/** See ../rule.ts. */
export function stepSmallSquare(nw: v128, ne: v128, sw: v128, se: v128, generations: u32): v128 {
  if (load<u32>(OWNER) !== ruleNumber) takeOver();
  return stepQuarters(nw, ne, sw, se, generations);
}

function takeOver(): void {
  if (load<u32>(OWNER)) forgetAnswers();
  for (let state: u32 = 0; state < 2 * VECTOR_BYTES; state++)
    store<u8>(state, -((quietStates >> state) & 1), QUIET);
  store<u64>(OUTER_MASK, maskOfOuterRows());
  store<u32>(OWNER, ruleNumber);
}
