// Splits a pseudo still life or pseudo oscillator, such as two blocks side by side, into the objects that it is made of.
// Source of the method: `pseudoBangBang` and `pbbosc` in classifier.h of lifelib, which apgsearch uses.
//
// An island is a connected part of the envelope: the cells that are alive in any phase. Islands affect each other only in
// the dead cells between them, where one may hold back a birth that another would cause. So a group of islands is an
// object of its own if it causes no birth in any such gap.
import { hasBit } from "@games/grid/internal/bits";
import type { Phase } from "../analysis/phases";
import { touchingCells } from "../rules/model/neighborhood";
import type { LifeLikeRule } from "../rules/model/rule";
import { AROUND, inReadingOrder, linkedGroups, offsetsOf } from "../space/places";

/** Islands, by their numbers. */
type Group = readonly number[];
/** A dead cell between islands, in one phase: for each of those islands, the arrangement of its cells around it. */
type Gap = Map<number, number>;

/** By the four color theorem, islands that can be split at all can be split into this many groups. */
const MAX_GROUPS = 4;
/** With more ways than this to color its islands, an object is left whole, as apgsearch leaves it. */
const MAX_COLORINGS = 100_000;

/** The phases of each object that cannot be split further. */
export function strictParts({ transition }: LifeLikeRule, phases: readonly Phase[]): (readonly Phase[])[] {
  const [table] = transition.tables;
  const touching = touchingCells(transition.neighborhood);
  const islands = linkedGroups(inReadingOrder(new Set(phases.flat())), offsetsOf(touching));
  if (islands.length === 1) return [phases];
  const islandAt = new Map(islands.flatMap((places, island) => places.map((place) => [place, island])));
  const gaps = phases.flatMap((phase) => gapsIn(phase, islandAt, touching));
  const causesBirth = (group: Group, gap: Gap): boolean =>
    table[group.reduce((cells, island) => cells | (gap.get(island) ?? 0), 0)] === 1;
  const standsAlone = (group: Group): boolean => !gaps.some((gap) => causesBirth(group, gap));

  return tiedGroups(islands.length, gaps, causesBirth)
    .flatMap((group) => splitByColoring(group, standsAlone))
    .map((group) =>
      phases.map((phase) => phase.filter((place) => group.includes(islandAt.get(place) as number))),
    );
}

function gapsIn(phase: Phase, islandAt: ReadonlyMap<number, number>, touching: number): Gap[] {
  const byPlace = new Map<number, Gap>();
  for (const place of phase) {
    const island = islandAt.get(place) as number;
    AROUND.forEach((offset, bit) => {
      if (!hasBit(touching, bit) || islandAt.has(place + offset)) return;
      const gap = byPlace.get(place + offset) ?? new Map<number, number>();
      gap.set(island, (gap.get(island) ?? 0) | (1 << bit));
      byPlace.set(place + offset, gap);
    });
  }
  return [...byPlace.values()].filter((gap) => gap.size > 1);
}

/** Wherever a group alone would cause a birth, all groups around that gap are joined. It settles nearly every case. */
function tiedGroups(
  islands: number,
  gaps: readonly Gap[],
  causesBirth: (group: Group, gap: Gap) => boolean,
): Group[] {
  let groups: Group[] = Array.from({ length: islands }, (_, island) => [island]);
  for (;;) {
    const tie = gaps.find((gap) => groups.some((group) => causesBirth(group, gap)));
    if (!tie) return groups;
    const tied = groups.filter((group) => group.some((island) => tie.has(island)));
    const joined = tied.flat().sort((a, b) => a - b);
    groups = [...groups.filter((group) => !tied.includes(group)), joined];
  }
}

/** Tries every way to split the group in two, then in three, then in four. */
function splitByColoring(group: Group, standsAlone: (group: Group) => boolean): Group[] {
  for (let colors = 2; colors <= Math.min(group.length, MAX_GROUPS); colors++) {
    if (colors ** group.length > MAX_COLORINGS) break;
    for (const parts of partitions(group, colors))
      if (parts.every(standsAlone)) return parts.flatMap((part) => splitByColoring(part, standsAlone));
  }
  return [group];
}

/** Every way to deal the islands into just `count` groups, after those that have been begun. */
function* partitions(
  islands: Group,
  count: number,
  begun: readonly Group[] = [],
): Generator<readonly Group[]> {
  if (begun.length + islands.length < count) return;
  if (!islands.length) {
    yield begun;
    return;
  }
  const [island, ...rest] = islands;
  for (const [index, group] of begun.entries())
    yield* partitions(rest, count, begun.with(index, [...group, island]));
  if (begun.length < count) yield* partitions(rest, count, [...begun, [island]]);
}
