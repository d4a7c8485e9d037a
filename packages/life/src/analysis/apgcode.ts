// An object's apgcode is the same however it is turned and whatever its phase: of all its codes, it is the best one.
// Source: `apgcode` in pattern2.h, and `wechslerise` and `wechslerhex` in bitworld.h of lifelib, which apgsearch uses.
import { hasBit } from "@games/grid/internal/bits";
import { toWechsler } from "../formats/apgcode";
import { CELLS_AROUND, CENTER, HEXAGONAL } from "../rules/model/neighborhood";
import type { LifeLikeRule, Transition } from "../rules/model/rule";
import { atOrigin, boundsOfSpots, type Spot } from "../space/spots";
import { SYMMETRIES, transformPoint } from "../space/symmetry";

/** A turn or a flip about 0,0. */
type Symmetry = (x: number, y: number) => [x: number, y: number];

/** lifelib spells no phase whose bounds, with a margin of one cell, are larger than this, and none in more characters. */
const MAX_SPELLED_AREA = 40_000;
export const MAX_SPELLED_LENGTH = 1280;
const HEXAGON_SIDES = 6;

const known = new WeakMap<Transition, Symmetry[]>();

/** Such as `xs4_33` for the kind `s4`, or `ov_s4` if it is too large to spell. */
export function apgcodeOf(rule: LifeLikeRule, kind: string, phases: readonly (readonly Spot[])[]): string {
  const codes = phases
    .filter(isSmall)
    .flatMap((spots) => symmetriesOf(rule).map((symmetry) => codeOf(spots, symmetry)))
    .filter((code) => code.length <= MAX_SPELLED_LENGTH);
  if (!codes.length) return `ov_${kind}`;
  return `x${kind}_${codes.reduce((best, code) => (isBetter(code, best) ? code : best))}`;
}

function isSmall(spots: readonly Spot[]): boolean {
  const { width, height } = boundsOfSpots(spots);
  return (width + 2) * (height + 2) <= MAX_SPELLED_AREA;
}

/** The turns and flips under which the rule is the same. */
function symmetriesOf({ transition }: LifeLikeRule): Symmetry[] {
  const { neighborhood, tables } = transition;
  const [table] = tables;
  const keepsRule = (symmetry: Symmetry): boolean =>
    table.every((next, cells) => table[imageOf(cells & (neighborhood | CENTER), symmetry)] === next);
  const symmetries =
    known.get(transition) ?? (neighborhood === HEXAGONAL ? ofHexagon() : ofSquare()).filter(keepsRule);
  known.set(transition, symmetries);
  return symmetries;
}

function ofSquare(): Symmetry[] {
  return SYMMETRIES.map((symmetry) => (x, y) => transformPoint(symmetry, x, y, 1));
}

/** Golly's hexagons lack the northeast and southwest neighbors, so a sixth of a turn takes east to southeast. */
function ofHexagon(): Symmetry[] {
  const turns: Symmetry[] = [(x, y) => [x, y]];
  while (turns.length < HEXAGON_SIDES) {
    const last = turns[turns.length - 1];
    turns.push((x, y) => last(x - y, x));
  }
  return turns.flatMap((turn): Symmetry[] => [turn, (x, y) => turn(y, x)]);
}

/** Of an arrangement of 3x3 cells. */
function imageOf(cells: number, symmetry: Symmetry): number {
  let image = 0;
  for (let bit = 0; bit < CELLS_AROUND; bit++) {
    if (!hasBit(cells, bit)) continue;
    const [x, y] = symmetry((bit % 3) - 1, Math.floor(bit / 3) - 1);
    image |= 1 << (3 * (y + 1) + x + 1);
  }
  return image;
}

function codeOf(spots: readonly Spot[], symmetry: Symmetry): string {
  return toWechsler(atOrigin(spots.map(([x, y, state]): Spot => [...symmetry(x, y), state])));
}

/** The shorter, or else the first in ASCII order. */
function isBetter(code: string, other: string): boolean {
  return code.length === other.length ? code < other : code.length < other.length;
}
