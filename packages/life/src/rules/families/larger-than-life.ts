// Rules of any range, in three notations: Larger than Life `R5,C0,M1,S34..58,B34..45,NM`, Kellie Evans's `5,34,45,34,58`, and
// HROT (higher-range outer totalistic) `R5,C2,S33-57,B34-45`. Source: Help/Algorithms/Larger_than_Life.html of Golly 5.
import { parseTopology } from "../../space/topology";
import { includes, joined, shifted, withoutBirthFromNothing, type Interval } from "../model/counts";
import { readNeighbors, totalsOf } from "../model/neighbors";
import { MAX_STATES, onGrid, type ByRange, type Family, type Refuse, type Rule } from "../model/rule";

const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const LARGER_THAN_LIFE =
  /^R(?<range>\d+),C(?<colors>\d+),M(?<middle>[01]),S(?<survival>\d+\.\.\d+),B(?<birth>\d+\.\.\d+),N(?<shape>.+)$/;
const LIST = String.raw`(?:\d+(?:-\d+)?(?:,\d+(?:-\d+)?)*)?`;
const HROT = new RegExp(
  String.raw`^R(?<range>\d+),C(?<colors>\d+),S(?<survival>${LIST}),B(?<birth>${LIST})(?:,N(?<shape>.+)|,)?$`,
);

/** What a rule says, in any of the notations. */
interface Written {
  readonly range: number;
  readonly states: number;
  /** 1 if a live cell counts itself, 0 if not, and null in HROT, where it never does. */
  readonly middle: number | null;
  readonly survival: readonly Interval[];
  readonly birth: readonly Interval[];
  readonly shape: string;
}

export const largerThanLife: Family = {
  titles: ["Larger than Life", "HROT"],
  read(notation, refuse) {
    const tight = notation
      .trim()
      .toUpperCase()
      .replace(/\s*,\s*/g, ",");
    const spelled = tight.replace(EVANS, "R$1,C0,M1,S$4..$5,B$2..$3,NM");
    if (!/^R\d+,/.test(spelled)) return null;
    const parts: Partial<Record<string, string>> | undefined = (
      LARGER_THAN_LIFE.exec(spelled) ?? HROT.exec(spelled)
    )?.groups;
    if (!parts)
      throw refuse("a rule with a range is written like R5,C2,S33-57,B34-45 or R5,C0,M1,S34..58,B34..45,NM");
    const written = {
      range: Number(parts.range),
      states: Math.max(Number(parts.colors), 2),
      middle: parts.middle ? Number(parts.middle) : null,
      survival: intervalsIn("S", parts.survival, refuse),
      birth: intervalsIn("B", parts.birth, refuse),
      shape: parts.shape ?? "M",
    };
    if (written.states > MAX_STATES)
      throw refuse(`a rule has at most ${MAX_STATES} states, found ${written.states}`);
    const transition = transitionOf(written, refuse);
    return { name: transition.name, states: written.states, transition, topology: null };
  },
};

function intervalsIn(letter: string, list: string | undefined, refuse: Refuse): Interval[] {
  const intervals = (list ? list.split(",") : []).map((item) => {
    const [least, most = least] = item.split(/-|\.\./).map(Number);
    if (least > most) throw refuse(`the limits of ${letter} are in the wrong order`);
    return { least, most };
  });
  return joined(intervals);
}

/** Golly's canonical spelling. */
function nameOf({ range, states, middle, survival, birth, shape }: Written): string {
  const start = `R${range},C${states > 2 ? states : 0}`;
  const spell = ({ least, most }: Interval): string => {
    if (middle !== null) return `${least}..${most}`;
    return least === most ? `${least}` : `${least}-${most}`;
  };
  const counts = `S${survival.map(spell).join()},B${birth.map(spell).join()}`;
  if (middle !== null) return `${start},M${middle},${counts},N${shape}`;
  return shape === "M" ? `${start},${counts}` : `${start},${counts},N${shape}`;
}

function transitionOf(written: Written, refuse: Refuse): ByRange {
  const { range, states, middle, shape } = written;
  const { neighbors, stateWeights: given } = readNeighbors(shape, range, refuse);
  if (given && given.length !== states)
    throw refuse(`the rule has ${states} states, but weights for ${given.length}`);
  const { positive, negative } = totalsOf(neighbors);
  const weights = given ?? [0, 1];
  const ownWeight = neighbors.weightAt(0, 0);
  const highest = positive * Math.max(...weights) + (ownWeight ? 0 : 1);
  for (const [letter, intervals] of Object.entries({ S: written.survival, B: written.birth })) {
    const most = intervals.at(-1)?.most ?? 0;
    if (most > highest + (middle ?? 0))
      throw refuse(`${letter} counts up to ${most}, but no count is above ${highest}`);
  }

  // Counts are taken as differences from that of the empty plane, so that an empty cell counts for 0.
  const stateWeights = weights.map((weight) => weight - weights[0]);
  const ofEmptyPlane = (positive + negative) * weights[0];
  const lightest = Math.min(...stateWeights);
  const heaviest = Math.max(...stateWeights);
  const span = {
    least: negative * heaviest + positive * lightest,
    most: positive * heaviest + negative * lightest,
  };
  // The kernel's count includes a live cell's own weight, and the rule's counts leave this much of it out. Golly leaves none out in a
  // weighted or a Gaussian neighborhood, and in the latter M1 adds one more.
  const uncounted = shape[0] === "W" ? 0 : (shape === "G" ? 0 : ownWeight) - (middle ?? 0);
  const counts = {
    birth: shifted(written.birth, -ofEmptyPlane, span),
    survival: shifted(written.survival, uncounted - ofEmptyPlane, span),
  };
  const turns =
    states === 2 ? withoutBirthFromNothing(counts, (positive + negative) * stateWeights[1], span) : [counts];
  // Files in the older notation hold the true cells of a bounded grid, as Golly 3 writes them.
  const turnsOnGrid = middle === null ? turns : [counts];
  return { kind: "range", name: nameOf(written), neighbors, stateWeights, span, turns, turnsOnGrid };
}

/** The rule on the grid that `suffix` gives, if any. As in Golly, a side that is shorter than twice the range is made that long. */
export function onGridOfRange(
  rule: Rule,
  { neighbors, turns }: ByRange,
  suffix: string,
  refuse: Refuse,
): Rule {
  if (!suffix && includes(turns[0].birth, 0))
    throw refuse("with B0 and more than two states, a rule needs a bounded grid", "unsupported");
  if (!suffix) return rule;
  const [, kind, width, height = width] = /^([TP])(\d+)(?:,(\d+))?$/i.exec(suffix) ?? [];
  if (!kind)
    throw refuse(
      "Larger than Life runs on a plane or a torus without a shift, such as :T300,200",
      "unsupported",
    );
  const sides = [width, height].map((side) => Math.max(Number(side), 2 * neighbors.range));
  return onGrid(rule, parseTopology(kind + sides.join(","), refuse));
}
