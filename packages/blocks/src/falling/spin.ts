import type { Point } from "@games/grid";

export type Spin = "none" | "mini" | "full";

const FIFTH_KICK = 4;

/** The spin of a T that has just turned into `cells`, by the kick of that index. It holds with y up or down. */
export function spinOf(
  cells: readonly Point[],
  kick: number,
  isFilled: (x: number, y: number) => boolean,
): Spin {
  const center = cells.find(([x, y]) => cells.every(([u, v]) => Math.abs(x - u) + Math.abs(y - v) <= 1));
  if (!center) return "none";
  const [x, y] = center;
  // The two arms cancel out, which leaves the direction of the point.
  const [pointX, pointY] = cells.reduce(([dx, dy], [u, v]) => [dx + u - x, dy + v - y], [0, 0]);
  let corners = 0;
  let front = 0;
  for (const dx of [-1, 1]) {
    for (const dy of [-1, 1]) {
      if (!isFilled(x + dx, y + dy)) continue;
      corners++;
      if (dx === pointX || dy === pointY) front++;
    }
  }
  return corners < 3 ? "none" : front === 2 || kick === FIFTH_KICK ? "full" : "mini";
}
