/** A leaf is 16x16 cells: for each plane, 16 rows of 16 bits with the leftmost lowest. */
export const LEAF_LEVEL = 4;
/** The least level of a root, so that it has grandchildren. */
export const MIN_LEVEL = 6;
export const MAX_LEVEL = 4096;

/** A square of 2^level cells a side, whose southeast quarter begins at x, y. A root of 0 is empty. */
export interface Tree {
  readonly root: number;
  readonly level: number;
  readonly x: bigint;
  readonly y: bigint;
}

/** A tree as plain arrays that never change: what readers make, writers take, and patterns share. */
export interface Snapshot extends Tree {
  /** For each plane, the rows of every leaf. Leaves are numbered from 1, and leaf 0 is empty. */
  readonly planes: readonly Uint16Array[];
  /** Four children for every node, numbered from 1. Those of a level 5 node are leaves. */
  readonly nodes: ArrayLike<number>;
}

export interface Bounds {
  readonly x: bigint;
  readonly y: bigint;
  readonly width: bigint;
  readonly height: bigint;
}

export function halfSide(level: number): bigint {
  return 1n << BigInt(level - 1);
}

export function bitLength(value: bigint): number {
  return value < 0x100000000n ? 32 - Math.clz32(Number(value)) : value.toString(2).length;
}

/** The least level of a tree with this center that holds the area. */
export function levelToHold(center: { x: bigint; y: bigint }, { x, y, width, height }: Bounds): number {
  const reaches = [
    center.x - x - 1n,
    center.y - y - 1n,
    x + width - center.x - 1n,
    y + height - center.y - 1n,
  ];
  return Math.max(MIN_LEVEL, ...reaches.map((reach) => (reach > 0n ? bitLength(reach) + 1 : 0)));
}
