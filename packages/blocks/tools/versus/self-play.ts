// Positions to learn from, each with what a search from it is worth.
//
// A game goes from one search's best leaf to the next, since those are the positions whose value decides a move, and where
// the network's errors are exploited. Other nodes of the searches are mixed in, so that it also learns why they are worse.
import type { Random } from "@games/grid";
import { MAX_ROWS, WIDTH } from "../../kernel/versus/layout";
import type { Position } from "../../src/bots/versus/search-node";
import { DISCOUNT, STORED_SURGE, type Search } from "../../src/bots/versus/search";
import { type Upcoming } from "../../src/bots/shared/upcoming";
import { surgeOf } from "../../src/rules/attack";
import { drawGaps } from "../../src/rules/garbage";
import { PIECES, type Piece } from "../../src/rules/pieces";
import type { Ruleset } from "../../src/rules/ruleset";
import type { Sample } from "./network";

export interface Setting {
  readonly rules: Ruleset;
  readonly search: Search;
  readonly random: Random;
  readonly nodes: number;
}

interface Stage {
  readonly position: Position;
  /** What is left of the bag. */
  readonly bag: readonly Piece[];
}

const LOST_VALUE = -40;
const SEARCHES_A_GAME = 30;
/** Each game has a rate of garbage of its own, up to so many rows a piece. */
const MAX_PRESSURE = 0.9;
const ATTACK_SIZES = [1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 7, 10];
const MEAN_ATTACK = ATTACK_SIZES.reduce((sum, rows) => sum + rows) / ATTACK_SIZES.length;

export function* samplesOf(setting: Setting): Generator<Sample, never> {
  const { rules, random } = setting;
  for (;;) {
    const pressure = Math.max(0, MAX_PRESSURE * (1.2 * random.float() - 0.2));
    let stage: Stage | undefined = firstStage(setting);
    for (let count = 0; stage && count < SEARCHES_A_GAME; count++) {
      const { sample, best, other } = searchFrom(setting, stage);
      yield sample;
      if (other) yield searchFrom(setting, other).sample;
      let buried = 0;
      for (let piece = 0; piece <= rules.previews; piece++)
        if (random.float() < pressure / MEAN_ATTACK) buried += random.pick(ATTACK_SIZES);
      stage = best && { ...best, position: { ...best.position, buried } };
    }
  }
}

function firstStage({ rules, random }: Setting): Stage {
  const [first, ...bag] = random.shuffle(PIECES);
  const columns = new Array<number>(WIDTH).fill(0);
  const reserve = rules.hold ? first : null;
  return { position: { columns, garbageRows: 0, reserve, chain: 0, combo: 0, pending: 0, buried: 0 }, bag };
}

/** The queue, and the order of all that follows it in the same bag. */
function deal({ rules, random }: Setting, bag: readonly Piece[]): { upcoming: Upcoming; order: Piece[] } {
  const length = rules.previews + 1;
  if (rules.randomizer !== "bag")
    return { upcoming: { queue: Array.from({ length }, () => random.pick(PIECES)), bag: null }, order: [] };
  const order = random.shuffle(bag);
  while (order.length <= length) order.push(...random.shuffle(PIECES));
  return { upcoming: { queue: order.slice(0, length), bag: order.slice(length) }, order };
}

/** The network learns what buried rows are worth from games in which they have turned out one way or another. */
function withGapsDrawn({ rules, random }: Setting, position: Position): Position | null {
  const { buried } = position;
  if (!buried) return position;
  if (buried >= MAX_ROWS || position.columns.some((column) => column >>> (MAX_ROWS - buried))) return null;
  const rows = 2 ** buried - 1;
  const columns = position.columns.map((column) => (column << buried) | rows);
  // Where each attack has one gap, the next attack begins about so often.
  const gapChange = rules.garbage.travelTicks === undefined ? rules.garbage.gapChange : 0.1;
  const gaps = drawGaps(random, { ...rules, garbage: { ...rules.garbage, gapChange } }, buried);
  gaps.forEach((x, y) => (columns[x] &= ~(1 << y)));
  return { ...position, columns, garbageRows: (position.garbageRows << buried) | rows, buried: 0 };
}

function searchFrom(setting: Setting, stage: Stage): { sample: Sample; best?: Stage; other?: Stage } {
  const { rules, search, random, nodes } = setting;
  const { upcoming, order } = deal(setting, stage.bag);
  const features = search.featuresOf(rules, { ...upcoming, position: stage.position });
  const position = withGapsDrawn(setting, stage.position);
  if (!position) return { sample: { features, target: LOST_VALUE } };

  const stageOf = (rank: number, plies: number): Stage => {
    const rest = order.slice(plies);
    return { position: search.nodeOfRank(rank), bag: rest.slice(0, rest.length % PIECES.length) };
  };
  const depth = upcoming.queue.length;
  const otherPly = 1 + random.int(depth);
  let other: Stage | undefined;
  let plies = 0;
  for (const kept of search.plies(rules, { ...upcoming, position }, { nodes })) {
    if (kept === null) continue;
    plies++;
    // The better nodes are drawn more often.
    if (plies === otherPly) other = stageOf(Math.floor(kept * random.float() ** 2), plies);
  }
  if (plies < depth) return { sample: { features, target: LOST_VALUE * DISCOUNT ** plies }, other };
  // The search adds the surge that is saved up to the network's value.
  const target = search.nodeOfRank(0).value - STORED_SURGE * surgeOf(rules.garbage, position.chain, 1);
  return { sample: { features, target }, best: stageOf(0, plies), other };
}
