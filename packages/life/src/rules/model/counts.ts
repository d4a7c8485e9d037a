// The counts of neighbors at which a cell is born or survives, under a rule of any range.

/** Both ends belong to it. */
export interface Interval {
  readonly least: number;
  readonly most: number;
}

/** Each list is in order, and its intervals do not touch. A cell's own weight is part of its count. */
export interface Counts {
  readonly birth: readonly Interval[];
  readonly survival: readonly Interval[];
}

export function includes(intervals: readonly Interval[], count: number): boolean {
  return intervals.some(({ least, most }) => count >= least && count <= most);
}

/** In order, with those that touch or overlap made one. */
export function joined(intervals: readonly Interval[]): Interval[] {
  const result: Interval[] = [];
  for (const { least, most } of intervals.toSorted((a, b) => a.least - b.least)) {
    const last = result.at(-1);
    if (last && least <= last.most + 1)
      result[result.length - 1] = { ...last, most: Math.max(last.most, most) };
    else result.push({ least, most });
  }
  return result;
}

/** Each count plus `by`, without those that then lie outside the span. */
export function shifted(intervals: readonly Interval[], by: number, span: Interval): Interval[] {
  return intervals
    .map(({ least, most }) => ({
      least: Math.max(least + by, span.least),
      most: Math.min(most + by, span.most),
    }))
    .filter(({ least, most }) => least <= most);
}

/**
 * Under B0, the empty plane comes alive. So whenever the background would be alive, the pattern is kept inverted. `full` is
 * the count where all cells are alive. Source: "Emulating B0 rules" in Help/Algorithms/QuickLife.html of Golly.
 */
export function withoutBirthFromNothing(counts: Counts, full: number, span: Interval): Counts[] {
  if (!includes(counts.birth, 0)) return [counts];
  const mirrored = (intervals: readonly Interval[]): Interval[] =>
    intervals.map(({ least, most }) => ({ least: full - most, most: full - least })).reverse();
  const others = (intervals: readonly Interval[]): Interval[] => {
    const starts = [span.least, ...intervals.map(({ most }) => most + 1)];
    const gaps = starts.map((least, index) => ({
      least,
      most: (intervals.at(index)?.least ?? Infinity) - 1,
    }));
    return shifted(gaps, 0, span);
  };
  const toInverted = ({ birth, survival }: Counts): Counts => ({
    birth: others(birth),
    survival: others(survival),
  });
  const fromInverted = { birth: mirrored(counts.survival), survival: mirrored(counts.birth) };
  return includes(counts.survival, full) ? [toInverted(fromInverted)] : [toInverted(counts), fromInverted];
}
