// Garbage on its way in: how it waits, is canceled, and enters the well.
import { Random } from "@games/grid";
import { GARBAGE_CELL } from "./pieces";
import type { Ruleset } from "./ruleset";
import type { Stack } from "./stack";

interface WaitingAttack {
  rows: number;
  /** The tick from which it may enter. */
  readonly arrival: number;
  readonly gap: number;
}

export interface GarbageState {
  /** Rows that wait to enter. */
  pending: number;
  sent: number;
  received: number;
  /** Gaps have chance of their own, so that garbage does not change the pieces to come. */
  seed: number;
  /** The pending rows by attack, the oldest first. Only rules under which garbage travels have this. */
  attacks?: WaitingAttack[];
}

export function newGarbage(rules: Ruleset, random: Random): GarbageState {
  const garbage = { pending: 0, sent: 0, received: 0, seed: random.int(2 ** 32) };
  return rules.garbage.travelTicks === undefined ? garbage : { ...garbage, attacks: [] };
}

export function receiveAttack(garbage: GarbageState, rules: Ruleset, rows: number, ticks: number): void {
  garbage.pending += rows;
  garbage.received += rows;
  if (!garbage.attacks) return;
  const arrival = ticks + (rules.garbage.travelTicks ?? 0);
  garbage.attacks.push({ rows, arrival, gap: withChance(garbage, (random) => random.int(rules.width)) });
}

/** The attack of piece number `piece` first cancels pending rows. Returns how many rows are left to send. */
export function sendAttack(garbage: GarbageState, rules: Ruleset, attack: number, piece: number): number {
  const cancelsTwice = piece <= (rules.garbage.openingPieces ?? 0) && garbage.pending >= garbage.sent;
  const sent = Math.max(0, attack - garbage.pending);
  takeOldest(garbage, Math.min(garbage.pending, cancelsTwice ? 2 * attack : attack));
  garbage.sent += sent;
  return sent;
}

/** Lets in the rows that have arrived, and returns their number. */
export function raiseStack(garbage: GarbageState, stack: Stack, rules: Ruleset, ticks: number): number {
  const traveling = (garbage.attacks ?? []).filter(({ arrival }) => arrival > ticks);
  const arrived = traveling.reduce((rest, { rows }) => rest - rows, garbage.pending);
  const rows = Math.min(arrived, rules.garbage.maxAtOnce);
  if (!rows) return 0;
  const gapsOfAttacks = takeOldest(garbage, rows);
  const gaps = garbage.attacks
    ? gapsOfAttacks
    : withChance(garbage, (random) => drawGaps(random, rules, rows));
  for (const gap of gaps)
    stack.unshift(Array.from({ length: rules.width }, (_, x) => (x === gap ? 0 : GARBAGE_CELL)));
  return rows;
}

/** Removes so many pending rows. Where attacks are kept apart, it returns the gap of each row. */
function takeOldest(garbage: GarbageState, rows: number): number[] {
  const { attacks = [] } = garbage;
  const gaps: number[] = [];
  garbage.pending -= rows;
  while (attacks.length && gaps.length < rows) {
    const [oldest] = attacks;
    gaps.push(oldest.gap);
    oldest.rows--;
    if (!oldest.rows) attacks.shift();
  }
  return gaps;
}

/** The gaps of rows that enter together, where attacks are not kept apart. */
export function drawGaps(random: Random, rules: Ruleset, rows: number): number[] {
  const gaps = [random.int(rules.width)];
  while (gaps.length < rows) {
    const changes = random.float() < rules.garbage.gapChange;
    gaps.push(changes ? random.int(rules.width) : gaps[gaps.length - 1]);
  }
  return gaps;
}

function withChance<Drawn>(garbage: GarbageState, draw: (random: Random) => Drawn): Drawn {
  const random = new Random(garbage.seed);
  const drawn = draw(random);
  garbage.seed = random.int(2 ** 32);
  return drawn;
}
