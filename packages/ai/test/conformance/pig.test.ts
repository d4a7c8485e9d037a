import { expect, test } from "vitest";
import { expectedValue } from "../../src";
import { pig } from "../chance-games";

test("the first player wins Pig to 100 with the published chance", () => {
  expect((expectedValue(pig(100)).value + 1) / 2).toBeCloseTo(0.5305927253, 9);
});
