/** Of the versus bot in the console. A stronger one takes fewer ticks for a piece, and looks at more placements. */
export const STRENGTHS = [
  { pace: 180, nodes: 100 },
  { pace: 120, nodes: 300 },
  { pace: 80, nodes: 1000 },
  { pace: 55, nodes: 3000 },
  { pace: 36, nodes: 8000 },
  { pace: 24, nodes: 20_000 },
] as const;
