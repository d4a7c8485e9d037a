/** The world at some time, as packed patterns. */
export interface Moment {
  readonly now: string;
  /** What Reset returns to; null if the pattern has not run since it was last edited. */
  readonly start: string | null;
}

const MAX_MOMENTS = 200;
const MAX_CHARACTERS = 2 ** 27;

function lengthOf({ now, start }: Moment): number {
  return now.length + (start?.length ?? 0);
}

/** The latest of these moments that have no more than so many characters in all. */
export function latestOf(moments: readonly Moment[], maxCharacters: number): Moment[] {
  let characters = 0;
  const tooOld = moments.findLastIndex((moment) => {
    characters += lengthOf(moment);
    return characters > maxCharacters;
  });
  return moments.slice(tooOld + 1).slice(-MAX_MOMENTS);
}

/** Undo and redo. A `Life` has them for its own edits, but the page must also take back a run, a rule and an opened file. */
export class Past {
  earlier: Moment[] = [];
  later: Moment[] = [];

  /** Notes what the world was before a change. */
  add(before: Moment): void {
    this.earlier = latestOf([...this.earlier, before], MAX_CHARACTERS);
    this.later = [];
  }
}
