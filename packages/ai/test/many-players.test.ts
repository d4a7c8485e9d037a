import { Random } from "@games/grid";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  arena,
  deal,
  expectedValue,
  fromRules,
  mcts,
  playMatch,
  randomPlayer,
  solve,
  winIfYouCanPlayer,
  type Game,
  type Outcome,
  type Player,
} from "../src";
import { lineupsOf } from "../src/arena/lineups";
import { checkGame } from "../src/testing";
import { ducker, hearts, suitOf } from "./hearts";
import { servedPlayer } from "./served-player";

/** Each player names a number once, and `end` says what comes of them. */
const naming = (players: number, end: (named: number[]) => Outcome) =>
  fromRules<number[], number>({
    initial: [],
    players,
    turn: (named) => named.length % players,
    moves: () => [0, 1, 2],
    next: (named, move) => [...named, move],
    outcome: (named) => (named.length < players ? null : end(named)),
  });
const highestWin = (named: number[]) => ({
  winner: null,
  winners: [...named.keys()].filter((seat) => named[seat] === Math.max(...named)),
  scores: named,
});
const always = (move: number) => () => ({ choose: () => move });

describe("a shared win", () => {
  const teams = () => naming(4, ([first]) => ({ winner: null, winners: first === 1 ? [0, 2] : [1, 3] }));

  test("is a win for each of its players", () => {
    expect(expectedValue(teams())).toMatchObject({ move: 1, value: 1 });
    expect(mcts(teams())).toMatchObject({ move: 1, value: 1, proven: true });
    const game = naming(3, highestWin);
    for (const move of [2, 0]) game.play(move);
    expect(winIfYouCanPlayer().choose(game)).toBe(2);
  });

  test("is not proven where a player may choose with whom to share it", () => {
    const game = () =>
      naming(3, ([first, second]) =>
        first ? { winner: null } : { winner: null, winners: [1, second ? 0 : 2] },
      );
    for (const seed of [1, 2, 3, 4]) expect(mcts(game(), { seed, simulations: 200 }).proven).toBe(false);
  });

  test("that all share is a draw", () => {
    expect(solve(naming(2, highestWin))).toMatchObject({ move: 2, value: 0 });
  });

  test.each([[[]], [[0, 0]], [[3]], [1]])("of %j is refused", (winners) => {
    const game = () => naming(3, () => ({ winner: null, winners }) as Outcome);
    expect(() => mcts(game())).toThrow("outcome.winners must list different players from 0 to 2");
    expect(checkGame(game)).toMatchObject([{ kind: "outcome" }]);
  });
});

describe("an arena", () => {
  test("gives each player each seat equally often, and each pair as many games", () => {
    for (let players = 2; players <= 6; players++) {
      for (let seats = 2; seats <= 6; seats++) {
        const names = [..."abcdef"].slice(0, players);
        const lineups = [...lineupsOf(names, seats)];
        const times = names.flatMap((name) =>
          lineups[0].map((_, seat) => lineups.filter((each) => each[seat] === name).length),
        );
        const meetings = names
          .slice(1)
          .map((name) => lineups.filter((each) => each.includes("a") && each.includes(name)).length);
        expect([new Set(times).size, new Set(meetings).size, lineups[0].length]).toEqual([1, 1, seats]);
      }
    }
  });

  test("counts a game of four for each pair, by the win or by the score", async () => {
    const setup = {
      game: () => naming(4, highestWin),
      players: { low: always(0), mid: always(1), high: always(2), twin: always(2) },
    };
    const tallies = async (goal: "win" | "score") =>
      (await arena(setup, { rounds: 1, openingPlies: 0, goal })).standings
        .map(({ name, wins, draws, losses }) => `${name} ${wins}-${draws}-${losses}`)
        .sort();
    expect(await tallies("win")).toEqual(["high 8-4-0", "low 0-4-8", "mid 0-4-8", "twin 8-4-0"]);
    expect(await tallies("score")).toEqual(["high 8-4-0", "low 0-0-12", "mid 4-0-8", "twin 8-4-0"]);
  });

  test("changes partners, so that the best player of a team game ranks first", async () => {
    const game = () =>
      naming(4, ([a, b, c, d]) =>
        a + c === b + d ? { winner: null } : { winner: null, winners: a + c > b + d ? [0, 2] : [1, 3] },
      );
    const players = { best: always(2), good: always(1), worst: always(0), fair: always(1) };
    const { standings } = await arena({ game, players }, { openingPlies: 0 });
    expect([standings[0].name, standings[3].name, standings[0].elo > standings[1].elo + 20]).toEqual([
      "best",
      "worst",
      true,
    ]);
  });

  test("has an opening that tells nothing of the game's own shuffle", async () => {
    function game({ seed }: { seed: string }) {
      const card = new Random(seed).int(3);
      return naming(2, ([first]) => ({ winner: first === card ? 0 : null }));
    }
    const { pairings } = await arena(
      { game, players: { a: always(0), b: always(0) } },
      { rounds: 30, openingPlies: 1 },
    );
    expect(pairings[0].wins).toBeLessThan(20);
  });

  test("refuses to compare a score that a game for one has not reached", async () => {
    const game = () => naming(1, (scores) => ({ winner: null, scores }));
    const options = { goal: "score", maxPlies: 0 } as const;
    await expect(arena({ game, players: { a: always(2), b: always(0) } }, options)).rejects.toThrow(
      "raise maxPlies",
    );
  });

  test("compares players of a game for one", async () => {
    const game = () => naming(1, (scores) => ({ winner: null, scores }));
    const { pairings } = await arena(
      { game, players: { high: always(2), low: always(0) } },
      { rounds: 3, goal: "score" },
    );
    expect(pairings[0]).toEqual({ name: "high", opponent: "low", wins: 3, draws: 0, losses: 0 });
  });

  test("gives the games of a round one seed, and ranks players of Hearts", async () => {
    const seeds = new Set<string>();
    const game = ({ seed }: { seed: string }) => (seeds.add(seed), hearts({ seed }));
    const { standings } = await arena(
      { game, players: { randomPlayer, ducker } },
      { rounds: 6, goal: "score" },
    );
    expect([seeds.size, standings[0].name]).toEqual([6, "ducker"]);
  });
});

describe("a match with secrets", () => {
  function spyOn(real: ReturnType<typeof hearts>, seen: boolean[]): Player<number> {
    return {
      choose(game, context) {
        const { hands } = (game as typeof real).state;
        expect([hands[game.turn], context?.history]).toEqual([real.state.hands[real.turn], undefined]);
        seen.push(String(hands) === String(real.state.hands));
        return game.moves()[0];
      },
    };
  }

  test.each([false, true])(
    "shows a player its own cards and no others, also in a worker (%s)",
    async (isRemote) => {
      const game = hearts({ seed: "1" });
      const seen: boolean[] = [];
      const spy = spyOn(game, seen);
      const remote = servedPlayer({ game: () => hearts({ seed: "1" }), player: spy });
      await playMatch(game, Array(4).fill(isRemote ? remote : spy), { maxPlies: 12 }).finally(() =>
        remote.close(),
      );
      expect(seen).toEqual(Array(12).fill(false));
    },
  );

  test("that cannot be resampled shows only the moves and what the player knows", async () => {
    const real = hearts({ seed: "1" });
    const shown: Game<number>[] = [];
    const player = { choose: (game: Game<number>) => (shown.push(game), game.moves()[0]) };
    const key = real.informationKey!();
    await playMatch(Object.assign(real, { resample: undefined }), Array(4).fill(player), { maxPlies: 1 });
    expect([shown[0].informationKey!(), shown[0].moves(), "state" in shown[0]]).toEqual([key, [0], false]);
    expect(() => shown[0].play(0)).toThrow("unless that has a resample");
  });
});

describe("deal", () => {
  /** Every way to give each card to a hand, that fits. */
  function allDeals(sizes: number[], allowed: boolean[][]) {
    let deals: number[][] = [[]];
    for (const row of allowed)
      deals = deals.flatMap((owners) =>
        [...sizes.keys()].filter((hand) => row[hand]).map((hand) => [...owners, hand]),
      );
    return deals
      .filter((owners) =>
        sizes.every((size, hand) => owners.filter((owner) => owner === hand).length === size),
      )
      .map(String);
  }

  test("makes every deal that fits equally often, and refuses where none does", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = new Random(seed);
        const sizes = [random.int(3), 1 + random.int(2), random.int(3)];
        const cards = [...Array(sizes[0] + sizes[1] + sizes[2]).keys()];
        const allowed = cards.map(() => sizes.map(() => random.float() < 0.75));
        const hands = sizes.map((size, hand) => ({ size, allows: (card: number) => allowed[card][hand] }));
        const counts = new Map(allDeals(sizes, allowed).map((owners) => [owners, 0]));
        if (!counts.size) expect(() => deal(cards, hands, random)).toThrow("no deal");
        for (let draw = 0; draw < 100 * counts.size; draw++) {
          const dealt = deal(cards, hands, random);
          const owners = String(cards.map((card) => dealt.findIndex((hand) => hand.includes(card))));
          counts.set(owners, counts.get(owners)! + 1);
        }
        // Five standard deviations. A deal that does not fit counts as NaN.
        expect([...counts.values()].filter((count) => !(Math.abs(count - 100) < 50))).toEqual([]);
      }),
      { numRuns: 25 },
    );
  });

  test("finds the only way for three hands that each hold one suit", () => {
    const hands = [0, 1, 2].map((suit) => ({ size: 13, allows: (card: number) => suitOf(card) === suit }));
    const dealt = deal([...Array(39).keys()], hands, new Random(1));
    expect(dealt.map((hand) => [...new Set(hand.map(suitOf))])).toEqual([[0], [1], [2]]);
  });

  test("refuses sizes that do not add up, and a table past its limit", () => {
    expect(() => deal([1, 2, 3], [{ size: 2 }], new Random(1))).toThrow("a stock counts as a hand");
    const hands = Array.from({ length: 8 }, (_, hand) => ({
      size: 13,
      allows: (card: number) => card !== hand,
    }));
    expect(() => deal([...Array(104).keys()], hands, new Random(1))).toThrow(
      expect.objectContaining({ code: "limit" }),
    );
  });

  test("makes a game of Hearts that keeps the contract", () => {
    expect(checkGame(() => hearts({ seed: "3" }), { games: 2 })).toEqual([]);
  });
});
