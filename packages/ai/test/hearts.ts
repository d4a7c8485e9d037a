import { Random } from "@games/grid";
import { deal, fromRules, type Player } from "../src";

// A card is 13 times its suit plus its rank, from 0 for the two. The suits are clubs, diamonds, spades and hearts.
const DECK = [...Array(52).keys()];
const SEATS = [0, 1, 2, 3];
const HEARTS = 3;
const TWO_OF_CLUBS = 0;
const QUEEN_OF_SPADES = 36;
const ALL_POINTS = 26;

export const suitOf = (card: number) => Math.floor(card / 13);
const pointsOf = (card: number) => (card === QUEEN_OF_SPADES ? 13 : Number(suitOf(card) === HEARTS));

export interface Table {
  readonly hands: readonly (readonly number[])[];
  readonly played: readonly number[];
  readonly turn: number;
  readonly points: readonly number[];
  /** By seat, a bit for each suit that it has failed to follow. */
  readonly voids: readonly number[];
}

const trickOf = ({ played }: Table) => played.slice(played.length - (played.length % 4));
const highestOf = (trick: number[]) => Math.max(...trick.filter((card) => suitOf(card) === suitOf(trick[0])));

function legalCards(table: Table) {
  const hand = table.hands[table.turn];
  if (!table.played.length) return [TWO_OF_CLUBS];
  const [led] = trickOf(table);
  const mayLead = (card: number) =>
    suitOf(card) !== HEARTS || table.played.some((each) => suitOf(each) === HEARTS);
  const cards = hand.filter(led === undefined ? mayLead : (card) => suitOf(card) === suitOf(led));
  return cards.length ? cards : hand;
}

function next(table: Table, card: number): Table {
  const { turn } = table;
  const trick = [...trickOf(table), card];
  const hands = table.hands.map((hand, seat) =>
    seat === turn ? hand.filter((each) => each !== card) : hand,
  );
  const missed = suitOf(card) === suitOf(trick[0]) ? 0 : 1 << suitOf(trick[0]);
  const voids = table.voids.map((suits, seat) => (seat === turn ? suits | missed : suits));
  const played = [...table.played, card];
  if (trick.length < 4) return { hands, played, voids, points: table.points, turn: (turn + 1) % 4 };
  const taker = (turn + 1 + trick.indexOf(highestOf(trick))) % 4;
  const taken = trick.reduce((sum, each) => sum + pointsOf(each), 0);
  return {
    hands,
    played,
    voids,
    points: table.points.map((sum, seat) => (seat === taker ? sum + taken : sum)),
    turn: taker,
  };
}

/** One deal of Hearts without passing. A score is minus the points taken, and the best scores share the win. */
export function hearts({ seed }: { seed: string }) {
  const hands = deal(
    DECK,
    SEATS.map(() => ({ size: 13 })),
    new Random(seed),
  ).map((hand) => hand.sort((a, b) => a - b));
  const turn = hands.findIndex((hand) => hand.includes(TWO_OF_CLUBS));
  return fromRules<Table, number>({
    initial: { hands, turn, played: [], points: [0, 0, 0, 0], voids: [0, 0, 0, 0] },
    players: 4,
    turn: (table) => table.turn,
    moves: legalCards,
    next,
    outcome({ played, points }) {
      if (played.length < DECK.length) return null;
      const scores = points.map((taken) => (points.includes(ALL_POINTS) ? taken - ALL_POINTS : 0 - taken));
      return { winner: null, winners: SEATS.filter((seat) => scores[seat] === Math.max(...scores)), scores };
    },
    informationKey: (table) => String.fromCharCode(...table.hands[table.turn], DECK.length, ...table.played),
    resample(table, random) {
      const own = table.hands[table.turn];
      const unseen = DECK.filter((card) => !own.includes(card) && !table.played.includes(card));
      const others = SEATS.map((seat) => ({
        size: seat === table.turn ? 0 : table.hands[seat].length,
        allows: (card: number) => !(table.voids[seat] & (1 << suitOf(card))),
      }));
      const dealt = deal(unseen, others, random);
      return {
        ...table,
        hands: dealt.map((hand, seat) => (seat === table.turn ? own : hand.sort((a, b) => a - b))),
      };
    },
  });
}

/** Leads low, plays its highest card that loses the trick, and throws off the queen of spades, then hearts, then high cards. */
export const ducker = (): Player<number, ReturnType<typeof hearts>> => ({
  choose(game) {
    const trick = trickOf(game.state);
    const rising = [...game.moves()].sort((a, b) => (a % 13) - (b % 13));
    if (!trick.length) return rising[0];
    if (suitOf(rising[0]) !== suitOf(trick[0]))
      return rising.sort((a, b) => pointsOf(a) - pointsOf(b)).at(-1);
    const losing = rising.filter((card) => card < highestOf(trick));
    const safe = rising.filter((card) => card !== QUEEN_OF_SPADES);
    return losing.at(-1) ?? (trick.length === 3 ? safe.at(-1) : safe[0]) ?? rising[0];
  },
});
