import { expect, test } from "vitest";
import { findPath } from "../../src";
import { MAP_NAMES, movingAiMap } from "../moving-ai";

test.each(MAP_NAMES)("the paths of %s have their lengths", (name) => {
  const { rows, problems } = movingAiMap(name);
  const map = { width: rows[0].length, height: rows.length, cells: Uint8Array.from(rows.flat()) };
  expect(problems).toHaveLength(100);
  // The lengths have six digits.
  for (const { from, to, length } of problems)
    expect(findPath(map, from, to, { adjacency: "diagonal" })!.cost / length).toBeCloseTo(1, 4);
});
