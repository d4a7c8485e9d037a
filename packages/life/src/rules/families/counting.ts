// Rules that name the numbers of neighbors for birth and for survival: `B3/S23`, with Hensel's letters `B3/S2-i34q`, on
// another neighborhood `B2/S34H` or `B2o/S2m34H`, and with dying states `345/2/4`.
// Source: Help/Algorithms/QuickLife.html and Generations.html of Golly.
import { formatConditions, isMet, parseConditions, type Conditions } from "../model/conditions";
import { CENTER, HEXAGONAL, MOORE, VON_NEUMANN } from "../model/neighborhood";
import { defineRule, type Family } from "../model/rule";

const CONDITIONS = String.raw`(?:\d-?[aceijkmnopqrtwyz]*)*`;
const BIRTH = `(?<birth>${CONDITIONS})`;
const SURVIVAL = `(?<survival>${CONDITIONS})`;
const STATES = String.raw`(?:(?:/[cg]?|g)(?<states>\d+))?`;

/** In lower case, and without the letter of a neighborhood. The first that fits is taken. */
const SPELLINGS = [
  `b${BIRTH}(?:(?:/?s|/)${SURVIVAL}${STATES})?`, // b3/s23, b3s23, b3/23
  `s${SURVIVAL}(?:(?:/?b|/)${BIRTH}${STATES})?`, // s23/b3
  `${SURVIVAL}/b?${BIRTH}${STATES}`, // 23/3, 345/2/4
  `${BIRTH}/s${SURVIVAL}${STATES}`, // 3/s23
  String.raw`g(?<states>\d+)/?b${BIRTH}/?s${SURVIVAL}`, // g4b2s345
];

const NEIGHBORHOODS: Readonly<Record<string, number>> = { "": MOORE, h: HEXAGONAL, v: VON_NEUMANN };
/** It comes last, or before the number of states. */
const NEIGHBORHOOD_LETTER = /[hv](?=(\/[cg]?\d+)?$)/;

export const countingRules: Family = {
  titles: ["B/S", "Hensel", "Generations"],
  read(notation, refuse) {
    const spelled = notation.replace(/\s/g, "").toLowerCase().replaceAll("_", "/");
    const letter = NEIGHBORHOOD_LETTER.exec(spelled)?.[0] ?? "";
    const parts = partsOf(spelled.replace(NEIGHBORHOOD_LETTER, ""));
    if (!parts) return null;
    const neighborhood = NEIGHBORHOODS[letter];
    const birth = parseConditions(parts.birth ?? "", neighborhood, refuse);
    const survival = parseConditions(parts.survival ?? "", neighborhood, refuse);
    const states = Number(parts.states ?? 2);
    if (hasSpaceWithinPart(notation))
      throw refuse(
        "it is unclear whether what follows the space is part of it; remove the space, or what follows",
      );
    const name = spellRule(birth, survival, states, neighborhood);
    const isAliveNext = (cells: number): boolean =>
      isMet(cells & CENTER ? survival : birth, cells & ~CENTER, neighborhood);
    return defineRule({ name, states, neighborhood, isAliveNext }, refuse);
  },
};

function partsOf(text: string): { birth?: string; survival?: string; states?: string } | null {
  for (const spelling of SPELLINGS) {
    const parts = new RegExp(`^${spelling}$`).exec(text)?.groups;
    if (parts) return parts;
  }
  return null;
}

export function spellRule(
  birth: Conditions,
  survival: Conditions,
  states: number,
  neighborhood: number,
): string {
  const born = formatConditions(birth, neighborhood);
  const survives = formatConditions(survival, neighborhood);
  const letter = Object.keys(NEIGHBORHOODS).find((key) => NEIGHBORHOODS[key] === neighborhood) ?? "";
  return (states === 2 ? `B${born}/S${survives}` : `${survives}/${born}/${states}`) + letter.toUpperCase();
}

/**
 * Whether a space stands within one list of counts or one number, as in `B3/S23 4`. Closing it up would give another
 * rule than the one before the space, and either may be meant. Spaces between the parts of a rule are harmless.
 */
function hasSpaceWithinPart(notation: string): boolean {
  const withTightLabels = notation.replace(/(^|\/)\s*([cg])\s+/gi, "$1$2");
  return /[\daceijkmnopqrtwyz-]\s+[\daceijkmnopqrtwyz-]/i.test(withTightLabels);
}
