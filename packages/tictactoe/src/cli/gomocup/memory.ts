// Keeps the process within a manager's `max_memory`. The kernel has about 3 MB and its transposition table what is
// left over. The rest is Node, and what V8 takes to run faster, which can be given up step by step.
import { setFlagsFromString } from "node:v8";
import { GameError } from "@games/grid";

const MB = 2 ** 20;
/** We always play within this limit, whatever Node itself takes. */
const LEAST_PROMISED_BYTES = 64_000_000;
const LEAST_TABLE_BYTES = MB / 2;

/** How much the process grows in a long game under each set of flags, measured on Node 20 and rounded up. */
const ECONOMIES = [
  { growth: 40 * MB, flags: [] },
  { growth: 16 * MB, flags: ["--semi-space-growth-factor=1", "--no-turbo-inlining"] },
  { growth: 11 * MB, flags: ["--semi-space-growth-factor=1", "--no-opt", "--no-maglev", "--no-sparkplug"] },
];

let startBytes: number | undefined;

/** Call it before each move. It returns the bytes that the transposition table may take. A limit of 0 is none. */
export function keepWithin(maxBytes: number): number {
  startBytes ??= process.memoryUsage.rss();
  const start = startBytes;
  if (maxBytes <= 0) return Infinity;
  const leanest = ECONOMIES[ECONOMIES.length - 1];
  const neededBytes = Math.min(start + leanest.growth, LEAST_PROMISED_BYTES);
  if (maxBytes < neededBytes)
    throw new GameError(
      "unsupported",
      `this brain needs ${neededBytes} bytes, and max_memory is ${maxBytes}`,
    );
  const { flags, growth } = ECONOMIES.find(({ growth }) => start + growth <= maxBytes) ?? leanest;
  for (const flag of flags) setFlagsFromString(flag);
  return Math.max(LEAST_TABLE_BYTES, maxBytes - start - growth);
}
