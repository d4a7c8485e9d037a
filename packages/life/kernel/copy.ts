// The far end of bridge.ts.
import { VECTOR_BYTES } from "./scratch";

/** Sets four vectors of the scratch area. */
export function putVectors(at: u32, first: v128, second: v128, third: v128, fourth: v128): void {
  v128.store(at, first);
  v128.store(at, second, VECTOR_BYTES);
  v128.store(at, third, 2 * VECTOR_BYTES);
  v128.store(at, fourth, 3 * VECTOR_BYTES);
}

export function vectorAt(at: u32): v128 {
  return v128.load(at);
}
