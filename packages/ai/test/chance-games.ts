import { Random } from "@games/grid";
import fc from "fast-check";
import { fromRules, type Game, type Outcome } from "@games/ai";

const DIE = [1, 2, 3, 4, 5, 6];
const FAIR = DIE.map(() => 1 / 6);

/** Roll as often as you dare. A 1 loses the turn's points; holding, which needs at least one point, banks them. */
export function pig(target: number, banked = [0, 0], points = 0) {
  return fromRules<
    { banked: number[]; points: number; turn: number; isRolling: boolean },
    number | "roll" | "hold"
  >({
    initial: { banked, points, turn: 0, isRolling: false },
    turn: ({ turn }) => turn,
    moves({ banked, points, turn, isRolling }) {
      if (isRolling) return DIE;
      if (banked[turn] + points >= target) return ["hold"];
      return points ? ["roll", "hold"] : ["roll"];
    },
    chanceOdds: ({ isRolling }) => (isRolling ? FAIR : null),
    next({ banked, points, turn }, move) {
      if (move === "roll") return { banked, points, turn, isRolling: true };
      if (move !== "hold" && move !== 1) return { banked, points: points + move, turn, isRolling: false };
      const kept = move === 1 ? banked : banked.map((sum, player) => (player === turn ? sum + points : sum));
      return { banked: kept, points: 0, turn: 1 - turn, isRolling: false };
    },
    outcome: ({ banked, turn }) => (banked[1 - turn] >= target ? { winner: 1 - turn } : null),
    key: ({ banked, points, turn, isRolling }) =>
      (((banked[0] * 128 + banked[1]) * 128 + points) * 2 + turn) * 2 + Number(isRolling),
  });
}

interface Table {
  /** Each player's card, and then the board's. */
  cards: number[];
  /** By round: c for a check or call, r for a raise, f for a fold. */
  rounds: string[];
}

/** Kuhn poker has three cards and one round with one bet of 1. Leduc has three pairs, and two rounds with two bets of 2 and 4. */
export function poker(name: "kuhn" | "leduc", cards: number[] = []) {
  const { deck, stakes, raises } =
    name === "kuhn"
      ? { deck: [0, 2, 4], stakes: [1], raises: 1 }
      : { deck: [0, 1, 2, 3, 4, 5], stakes: [2, 4], raises: 2 };
  const bets = ({ rounds }: Table) => rounds[rounds.length - 1];
  const isSettled = (table: Table) => /.c$/.test(bets(table));
  const isDealing = (table: Table) => table.cards.length < 2 || isSettled(table);
  const undealt = (dealt: number[]) => deck.filter((card) => !dealt.includes(card));
  const turn = (table: Table) => (isDealing(table) ? 0 : bets(table).length % 2);

  function outcome(table: Table): Outcome | null {
    const hasFolded = bets(table).endsWith("f");
    if (!hasFolded && !(isSettled(table) && table.rounds.length === stakes.length)) return null;
    const raised = table.rounds.reduce(
      (sum, round, index) => sum + stakes[index] * (round.split("r").length - 1),
      0,
    );
    const pot = 1 + raised - (hasFolded ? stakes[table.rounds.length - 1] : 0);
    const [first, second, board] = table.cards.map((card) => card >> 1);
    const strength = (rank: number) => (rank === board ? 9 : rank);
    const lead = hasFolded ? 1 - 2 * (bets(table).length % 2) : Math.sign(strength(first) - strength(second));
    return { winner: lead ? Number(lead < 0) : null, scores: [lead * pot, -lead * pot] };
  }

  return fromRules<Table, number | string>({
    initial: { cards, rounds: [""] },
    turn,
    outcome,
    moves(table) {
      if (isDealing(table)) return undealt(table.cards);
      const mayRaise = bets(table).split("r").length - 1 < raises;
      return [...(bets(table).endsWith("r") ? ["f"] : []), "c", ...(mayRaise ? ["r"] : [])];
    },
    chanceOdds: (table) =>
      isDealing(table) ? undealt(table.cards).map((_, __, all) => 1 / all.length) : null,
    next: ({ cards, rounds }, move) =>
      typeof move === "number"
        ? { cards: [...cards, move], rounds: cards.length === 2 ? [...rounds, ""] : rounds }
        : { cards, rounds: [...rounds.slice(0, -1), rounds[rounds.length - 1] + move] },
    informationKey: (table) =>
      `${table.cards[turn(table)]} ${table.cards[2] ?? "-"} ${table.rounds.join("/")}`,
    resample(table, random) {
      const hidden = 1 - turn(table);
      const card = random.pick(undealt(table.cards.filter((_, place) => place !== hidden)));
      return { ...table, cards: table.cards.map((each, place) => (place === hidden ? card : each)) };
    },
  });
}

export interface Place {
  outcome?: Outcome;
  turn?: number;
  next?: number[];
  odds?: number[];
  value?: number;
}

/** A move is the number of the place that it leads to. */
export function gameOf(places: Place[], { players = 2, key = true, chance = true, evaluate = false } = {}) {
  return fromRules<number, number>({
    initial: 0,
    players,
    moves: (at) => places[at].next ?? [],
    next: (_, to) => to,
    turn: (at) => places[at].turn ?? 0,
    outcome: (at) => places[at].outcome ?? null,
    ...(key && { key: (at: number) => at }),
    ...(chance && { chanceOdds: (at: number) => places[at].odds ?? null }),
    ...(evaluate && { evaluate: (at: number) => places[at].value ?? 0 }),
  });
}

/** With cycles, two players' scores add up to 0. */
export function randomPlaces(
  seed: number,
  { size = 12, players = 2, cycles = false, chance = true },
): Place[] {
  const random = new Random(seed);
  return Array.from({ length: size }, (_, index) => {
    const turn = random.int(players);
    if (index >= size - 2 || (index > 2 && random.int(6) === 0)) {
      const scores = Array.from({ length: players }, () => 20 * random.float() - 10);
      if (cycles && players === 2) scores[1] = -scores[0];
      return { turn, outcome: { winner: random.int(4) ? random.int(Math.max(2, players)) : null, scores } };
    }
    const first = cycles ? 0 : index + 1;
    const next = [...new Set([0, 1, 2].map(() => first + random.int(size - first)))];
    const weights = next.map((_, place) => random.int(4) + Number(place === 0));
    const odds = weights.map((weight) => weight / weights.reduce((sum, each) => sum + each));
    return { turn, next, value: 2 * random.float() - 1, ...(chance && random.int(3) === 0 && { odds }) };
  });
}

export const seeds = fc.nat();

/** Plain recursive expectiminimax: each player's value. */
export function expectiminimax<Move>(game: Game<Move>, goal: "win" | "score", depth = Infinity): number[] {
  const players = [...Array(game.players ?? 2).keys()];
  const { outcome, turn } = game;
  if (outcome && goal === "score") return [...outcome.scores!];
  if (outcome)
    return players.map((player) => (outcome.winner === null ? 0 : 2 * Number(outcome.winner === player) - 1));
  if (depth === 0)
    return players.map(
      (player) => (game.evaluate?.() ?? 0) * (player === turn ? 1 : -1 / (players.length - 1)),
    );
  const odds = game.chanceOdds?.();
  const results = game.moves().map((move) => {
    game.play(move);
    const values = expectiminimax(game, goal, depth - 1);
    game.undo();
    return values;
  });
  if (!odds) return results.reduce((best, values) => (values[turn] > best[turn] ? values : best));
  return players.map((player) =>
    results.reduce((sum, values, index) => sum + odds[index] * values[player], 0),
  );
}
