// The maps of Sturtevant's Moving AI benchmarks, from the reference answers.
import { referenceLines } from "../../../scripts/test/reference-data";

export const MAP_NAMES = ["Berlin_0_256", "brc202d", "den520d", "maze512-8-0", "random512-20-0"];
const HEADER_LINES = 4;

/** In `rows`, 1 is a wall. */
export function movingAiMap(name: string) {
  const lines = referenceLines(`paths/${name}.map`).slice(HEADER_LINES);
  const rows = lines.map((line) => Array.from(line.trim(), (sign) => Number(sign !== ".")));
  const problems = referenceLines(`paths/${name}.txt`).map((line) => {
    const [fromX, fromY, toX, toY, length] = line.split(" ").map(Number);
    return { from: [fromX, fromY] as const, to: [toX, toY] as const, length };
  });
  return { rows, problems };
}
