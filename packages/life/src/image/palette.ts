import { requireInteger } from "@games/grid/internal/arguments";

/** White, near black for live cells, and from orange to pale yellow for the dying states of a Generations rule. */
export function paletteFor(states: number): string[] {
  const dying = Array.from({ length: requireInteger("states", states, 2, 256) - 2 }, (_, age) => {
    const blend = (from: number, to: number): string =>
      Math.round(from + ((to - from) * age) / Math.max(states - 3, 1))
        .toString(16)
        .padStart(2, "0");
    return `#${blend(217, 253)}${blend(72, 230)}${blend(15, 138)}`;
  });
  return ["#ffffff", "#1b1f24", ...dying];
}
