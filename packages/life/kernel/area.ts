// What the bridge imports from a kernel that has a memory of its own, with a copy of the scratch area.

export declare function putVectors(at: u32, first: v128, second: v128, third: v128, fourth: v128): void;
export declare function vectorAt(at: u32): v128;
/** As `stepBlocks` of rule.ts, for one lane. */
export declare function stepOwnLane(generations: u32, phase: u32, height: u32, lane: u32): void;
/** As `stepSquare` of rule.ts. */
export declare function stepOwnSquare(generations: u32, phase: u32): void;
