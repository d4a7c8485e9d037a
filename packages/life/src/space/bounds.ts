// Places on a plane that has no edge, and so needs bigints.
import { bitsIn } from "@games/grid/internal/bits";

export interface Bounds {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: bigint;
  readonly height: bigint;
}

export type Cell = readonly [x: bigint, y: bigint, state: number];

export interface Position {
  readonly x: bigint;
  readonly y: bigint;
}

export const ORIGIN: Position = { x: 0n, y: 0n };

/** How many binary digits a number has that is not negative. */
export function bitLength(value: bigint): number {
  return value < 2n ** 32n ? bitsIn(Number(value)) : value.toString(2).length;
}
