// Deals cards at random under constraints, so that every deal that fits them is equally likely. Dealing card by card to any
// hand that may take it would favor some deals, and can run into a dead end. So a table is made first, by dynamic programming:
// for each way in which the hands can still have room, the chance that the remaining cards fit there.
import { GameError, type Random } from "@games/grid";
import {
  optionalFunction,
  requireArray,
  requireInteger,
  requireOptions,
  wrongArgument,
} from "@games/grid/internal/arguments";
import { drawIndex, requireRandom } from "./chance";

export interface HandToDeal<Card> {
  /** How many cards it gets. */
  readonly size: number;
  /** Whether the card may be in it. By default any may. */
  allows?(this: void, card: Card): boolean;
}

const MAX_CARDS = 500;
/** The table has (a + 1)(b + 1)…(rest + 1) entries, for constrained hands of a, b, … cards. */
const MAX_STATES = 2 ** 22;

/** A constrained hand, or the pool of all the other cards. */
interface Pile {
  readonly size: number;
  /** By card. */
  readonly allowed: readonly boolean[];
  /** What one more free place in it adds to the number of a state. */
  readonly stride: number;
}

/**
 * Deals the cards that a player has not seen, for a game's `resample`. Every deal that fits the hands' constraints is equally
 * likely. It takes up to 500 cards, and the hands' sizes must add up to their number, so a stock counts as a hand.
 * @returns The cards of each hand, in random order.
 * @throws `invalid-argument` if no deal fits, and `limit` if there are too many large hands with constraints.
 */
export function deal<Card>(
  cards: readonly Card[],
  hands: readonly HandToDeal<Card>[],
  random: Random,
): Card[][] {
  requireDeal(cards, hands, random);
  const allowedByHand = hands.map(({ allows }) => cards.map((card) => !allows || allows(card)));
  const constrained = [...hands.keys()].filter((hand) => !allowedByHand[hand].every(Boolean));
  const piles: Pile[] = [];
  let states = 1;
  let poolSize = cards.length;
  for (const hand of constrained) {
    piles.push({ size: hands[hand].size, allowed: allowedByHand[hand], stride: states });
    states *= hands[hand].size + 1;
    poolSize -= hands[hand].size;
  }
  piles.push({ size: poolSize, allowed: cards.map(() => true), stride: states });
  states *= poolSize + 1;
  if (states > MAX_STATES)
    throw new GameError(
      "limit",
      `these constraints need a table of ${states} entries, and at most ${MAX_STATES} are allowed`,
    );

  const dealt = dealPiles(cards, piles, chancesOf(piles, states), random).map((pile) => random.shuffle(pile));
  const pool = dealt[constrained.length];
  return hands.map(({ size }, hand) => dealt[constrained.indexOf(hand)] ?? pool.splice(0, size));
}

function requireDeal(cards: readonly unknown[], hands: readonly HandToDeal<never>[], random: Random): void {
  requireInteger("the number of cards", requireArray("cards", cards).length, 0, MAX_CARDS);
  requireRandom(random);
  let places = 0;
  for (const hand of requireArray("hands", hands)) {
    optionalFunction("a hand's allows", requireOptions(hand, ["size", "allows"]).allows);
    places += requireInteger("a hand's size", hand.size, 0);
  }
  if (places !== cards.length)
    throw wrongArgument(
      "the sum of the hands' sizes",
      `${cards.length}, the number of cards (a stock counts as a hand)`,
      places,
    );
}

/** A state is the free places of each pile, as the digits of a number. With n free places, the first n cards are left. */
function chancesOf(piles: readonly Pile[], states: number): Float64Array {
  const chances = new Float64Array(states);
  const free = piles.map(() => 0);
  let left = 0;
  chances[0] = 1;
  for (let state = 1; state < states; state++) {
    let digit = 0;
    for (; free[digit] === piles[digit].size; digit++) {
      left -= free[digit];
      free[digit] = 0;
    }
    free[digit]++;
    left++;
    let sum = 0;
    for (let pile = 0; pile < piles.length; pile++)
      sum += weightOf(piles[pile], free[pile], left - 1, state, chances);
    chances[state] = sum / left;
  }
  return chances;
}

/** In proportion to the number of fitting deals in which the card goes to this pile. */
function weightOf(
  { allowed, stride }: Pile,
  free: number,
  card: number,
  state: number,
  chances: Float64Array,
): number {
  return free && allowed[card] ? free * chances[state - stride] : 0;
}

function dealPiles<Card>(
  cards: readonly Card[],
  piles: readonly Pile[],
  chances: Float64Array,
  random: Random,
): Card[][] {
  const dealt = piles.map((): Card[] => []);
  let state = chances.length - 1;
  if (!chances[state])
    throw new GameError("invalid-argument", "no deal of these cards fits what the hands allow");
  for (let card = cards.length - 1; card >= 0; card--) {
    const total = (card + 1) * chances[state];
    const odds = piles.map(
      (pile, index) => weightOf(pile, pile.size - dealt[index].length, card, state, chances) / total,
    );
    const chosen = drawIndex(odds, random);
    dealt[chosen].push(cards[card]);
    state -= piles[chosen].stride;
  }
  return dealt;
}
