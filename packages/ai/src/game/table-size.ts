import { requireInteger } from "@games/grid/internal/arguments";

const DEFAULT_SIZE = 2 ** 20;
const MAX_SIZE = 2 ** 24;

/** The option `tableSize`, which is the same for every kind of transposition table. */
export function tableSizeOf(given: number = DEFAULT_SIZE): number {
  return requireInteger("tableSize", given, 2, MAX_SIZE);
}
