// Finds the parts of a soup that grow. As in apgsearch, cells belong together if their envelopes touch: a puffer's
// envelope holds its engine, with the debris that it has made meanwhile.
import { GameError } from "@games/grid";
import { cycleOf } from "../analysis/phases";
import { Pattern } from "../pattern/pattern";
import { withMarks } from "../rules/marks";
import type { LifeLikeRule, Rule } from "../rules/model/rule";
import { linkedGroups, placeOf } from "../space/places";
import { clusterLinks } from "./cluster";

/** How long the envelope is drawn for. It is longer than the period of a switch engine, the commonest puffer. */
const ENVELOPE_GENERATIONS = 512;
/** A larger cluster is taken to grow, since stepping it a cell at a time would take seconds. */
const MAX_RECURRING_CELLS = 512;

/**
 * Runs the soup on while its envelope is drawn. Returns the live places of each cluster that does not recur on its own,
 * and those of all the others together.
 */
export function splitOffGrowers(
  rule: LifeLikeRule,
  soup: Pattern,
  maxPeriod: number,
): { growers: number[][]; others: number[] } {
  // The History form of a rule marks each cell that has been alive.
  const marked = new Pattern({ ...soup.moment(), rule: historyOf(rule) }, soup.maxBytes);
  marked.step(ENVELOPE_GENERATIONS);
  soup.step(ENVELOPE_GENERATIONS);
  const alive = new Set(placesOf(soup));
  const [table] = rule.transition.tables;
  const growers: number[][] = [];
  const others: number[] = [];
  for (const cluster of linkedGroups(placesOf(marked), clusterLinks(rule))) {
    const places = cluster.filter((place) => alive.has(place));
    const recurs = places.length <= MAX_RECURRING_CELLS && cycleOf(table, places, maxPeriod);
    if (!places.length || recurs) others.push(...places);
    else growers.push(places);
  }
  return { growers, others };
}

function placesOf(pattern: Pattern): number[] {
  return Array.from(pattern.cells(), ([x, y]) => placeOf(Number(x), Number(y)));
}

const histories = new WeakMap<Rule["transition"], Rule>();

function historyOf(rule: Rule): Rule {
  const history =
    histories.get(rule.transition) ??
    withMarks(rule, "History", (reason) => new GameError("unsupported", reason));
  histories.set(rule.transition, history);
  return history;
}
