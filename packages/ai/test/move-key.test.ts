import { describe, expect, test } from "vitest";
import {
  equilibrium,
  fromRules,
  levelPlayer,
  mcts,
  mctsPlayer,
  MctsTree,
  perfectPlayer,
  playMatch,
  randomPlayer,
  strategyPlayer,
  winIfYouCanPlayer,
  type Strategy,
} from "../src";
import { checkGame } from "../src/testing";
import { servedPlayer } from "./served-player";

class Hidden {
  readonly #count: number;
  constructor(count: number) {
    this.#count = count;
  }
  get count() {
    return this.#count;
  }
}

class HalfHidden extends Hidden {
  kind = "take";
}

class Public {
  constructor(readonly count: number) {}
}

class Cyclic extends Public {
  self = { move: this };
}

/** Neither of its other forms tells one move from another. */
class Terse extends Public {
  toJSON() {
    return "take";
  }
  *[Symbol.iterator]() {
    yield "take";
  }
}

type Take = { readonly count: number };
type Make = (count: number) => Take;

/** Take one to three of five sticks, with moves that are made anew on each call. The first player can win. */
const nimOf = (make: Make, moveKey?: (move: Take) => number) =>
  fromRules({
    initial: { heap: 5, turn: 0 },
    turn: ({ turn }) => turn,
    moves: ({ heap }) => [1, 2, 3].filter((count) => count <= heap).map(make),
    next: ({ heap, turn }, { count }) => ({ heap: heap - count, turn: 1 - turn }),
    outcome: ({ heap, turn }) => (heap ? null : { winner: 1 - turn }),
    moveKey,
  });

const byCount = ({ count }: Take) => count;
const always = (move: () => unknown) => Array.from({ length: 2 }, () => ({ choose: move as () => Take }));

const PLAIN: [string, Make][] = [
  ["plain objects", (count) => ({ count, path: [[count, 0]] })],
  ["public fields", (count) => new Public(count)],
  ["a toJSON and an iterator", (count) => new Terse(count)],
  ["sets, dates and bigints", (count) => ({ count, rest: [new Set([count]), new Date(count), 1n] })],
];
const OPAQUE: [string, Make][] = [
  ["private fields", (count) => new Hidden(count)],
  ["some private fields", (count) => new HalfHidden(count)],
  ["a circle", (count) => new Cyclic(count)],
  ["a function", (count) => ({ count, describe: () => `take ${count}` })],
];

describe.each([
  ...PLAIN.map(([name, make]) => ({ name, make, game: () => nimOf(make) })),
  ...OPAQUE.map(([name, make]) => ({
    name: `${name} and a moveKey`,
    make,
    game: () => nimOf(make, byCount),
  })),
])("moves with $name", ({ make, game }) => {
  test("may be made anew by a player", async () => {
    expect(
      await playMatch(
        game(),
        always(() => make(1)),
      ),
    ).toEqual({ winner: 0 });
  });

  test("are refused if they are not legal, and so is what is no move", async () => {
    for (const choice of [make(7), undefined, "take"]) {
      const nim = game();
      await expect(
        playMatch(
          nim,
          always(() => choice),
        ),
      ).rejects.toHaveProperty("code", "illegal-move");
      expect(nim.state.heap).toBe(5);
    }
  });

  test("are played by our players, in a worker too", async () => {
    const inWorker = servedPlayer({ game, player: perfectPlayer() });
    for (const winner of [perfectPlayer(), mctsPlayer(), levelPlayer("hard"), inWorker])
      expect(await playMatch(game(), [winner, winIfYouCanPlayer()])).toEqual({ winner: 0 });
    inWorker.close();
  });

  test("find their place in a kept tree", () => {
    const nim = game();
    const tree = new MctsTree<Take>();
    mcts(nim, { tree });
    nim.play(make(1));
    tree.advance(make(1));
    expect(mcts(nim, { tree })).toMatchObject({ proven: true, simulations: 0 });
  });

  test("pass the check", () => {
    expect(checkGame(game, { games: 3 })).toEqual([]);
  });
});

test.each(OPAQUE)("moves with %s and no moveKey are refused, with that advice", async (_, make) => {
  await expect(playMatch(nimOf(make), [randomPlayer(), randomPlayer()])).rejects.toThrow("a moveKey(move)");
  expect(checkGame(() => nimOf(make), { games: 3 })[0].message).toContain("a moveKey(move)");
});

test("the order of a move's fields does not matter, but its type does", async () => {
  const game = () => nimOf((count) => ({ count, kind: "take" }));
  expect(
    await playMatch(
      game(),
      always(() => ({ kind: "take", count: 1 })),
    ),
  ).toEqual({ winner: 0 });
  await expect(
    playMatch(
      game(),
      always(() => ({ kind: "take", count: "1" })),
    ),
  ).rejects.toThrow("not among");
});

test("a match plays the game's own move, and leaves the game's methods alone", async () => {
  const game = Object.freeze(nimOf((count) => new Hidden(count), byCount));
  const played: Take[] = [];
  await playMatch(
    game,
    always(() => ({ count: 1 })),
    { onMove: (move) => played.push(move) },
  );
  expect(played.map((move) => move instanceof Hidden)).toEqual(Array(5).fill(true));
});

test("the check finds a moveKey that two moves share", () => {
  const problems = checkGame(() =>
    nimOf(
      (count) => ({ count }),
      ({ count }) => count % 2,
    ),
  );
  expect(problems).toMatchObject([{ kind: "move-key-collision" }]);
});

/** Each shows one or two fingers unseen. The second player wins by showing one. */
const fingers = (make: Make, moveKey?: (move: Take) => number) =>
  fromRules<number[], Take>({
    initial: [],
    turn: (shown) => shown.length % 2,
    // The order tells the secret to nobody, but differs between positions that look alike.
    moves: (shown) => (shown[0] === 2 ? [2, 1] : [1, 2]).map(make),
    next: (shown, { count }) => [...shown, count],
    outcome: (shown) => (shown.length < 2 ? null : { winner: shown[1] === 2 ? 0 : 1 }),
    informationKey: () => "",
    resample: (shown, random) => shown.map(() => 1 + random.int(2)),
    moveKey,
  });

test("with secrets, a move is known again in a position that lists it elsewhere", () => {
  const game = fingers((count) => new Hidden(count), byCount);
  const { strategy } = equilibrium(game);
  expect(strategy.players[1][""][1]).toBeCloseTo(1);
  game.play(new Hidden(2));
  expect([mcts(game).move?.count, strategyPlayer(strategy).choose(game).count]).toEqual([1, 1]);
});

// The names are those that release 0.2.0 writes for such moves.
test.each<[Make, string[]]>([
  [(count) => ({ kind: "show", count }), ['{"kind":"show","count":1}', '{"kind":"show","count":2}']],
  [(count) => new Hidden(count), ['{"count":1}', '{"count":2}']],
  [(count) => ({ count, rest: new Set([1n]) }), ['{"count":1,"rest":[1]}', '{"count":2,"rest":[1]}']],
  [(count) => new HalfHidden(count), ['{"kind":"take"}#1', '{"kind":"take"}#0']],
])("a strategy of version 1 is played, also once its game has a moveKey: %#", (make, [one, two]) => {
  const players: Strategy["players"] = [{}, { "": { [one]: 0, [two]: 1 } }];
  const game = fingers(make, byCount);
  game.play(make(2));
  expect(strategyPlayer({ format: "games-strategy", version: 1, players }).choose(game).count).toBe(2);
});
