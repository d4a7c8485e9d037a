import { bitsIn } from "@games/grid/internal/bits";

/** Near enough to `Math.log`, whose last bits differ between platforms and would change what a seed gives. */
export function logarithm(count: number): number {
  const exponent = bitsIn(count) - 1;
  return (exponent + count / (1 << exponent) - 1) * Math.LN2;
}
