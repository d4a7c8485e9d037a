// An object's apgcode is the same however it is turned and whatever its phase: of all its codes, it is the best one.
// Source: `apgcode` in pattern2.h, and `wechslerise` and `wechslerhex` in bitworld.h of lifelib, which apgsearch uses.
import { toWechsler } from "../formats/apgcode";
import { tilingOf, type Rule } from "../rules/model/rule";
import { boundsOfSpots, type Spot } from "../space/spots";
import { oriented, symmetriesOf } from "./orientations";

/** lifelib spells no phase whose bounds, with a margin of one cell, are larger than this, and none in more characters. */
const MAX_SPELLED_AREA = 40_000;
export const MAX_SPELLED_LENGTH = 1280;

/** Such as `xs4_33` for the kind `s4`, or `ov_s4` if it is too large to spell. */
export function apgcodeOf(rule: Rule, kind: string, phases: readonly (readonly Spot[])[]): string {
  const codes = phases
    .filter(isSmall)
    .flatMap((spots) =>
      symmetriesOf(rule).map((symmetry) => toWechsler(oriented(spots, symmetry, tilingOf(rule)))),
    )
    .filter((code) => code.length <= MAX_SPELLED_LENGTH);
  if (!codes.length) return `ov_${kind}`;
  return `x${kind}_${codes.reduce((best, code) => (isBetter(code, best) ? code : best))}`;
}

function isSmall(spots: readonly Spot[]): boolean {
  const { width, height } = boundsOfSpots(spots);
  return (width + 2) * (height + 2) <= MAX_SPELLED_AREA;
}

/** The shorter, or else the first in ASCII order. */
export function isBetter(code: string, other: string): boolean {
  return code.length === other.length ? code < other : code.length < other.length;
}
