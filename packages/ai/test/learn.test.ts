import { Grid, Random } from "@games/grid";
import { finish } from "@games/grid/internal/budget";
import { checksumOf } from "@games/grid/internal/checksum";
import { deflateSync, inflateSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { BIASES, HEADS, LANES, LEAK, MAX_PLAYERS, WORD } from "../kernel/layout";
import { fromRules, mctsPlayer, playMatch, type Game, type ThinkingPlayer } from "../src";
import { learn, learnedPlayer, loadModel, type Model } from "../src/learn";
import { boardOf } from "../src/learn/board";
import { designFor, type Design } from "../src/learn/design";
import { DENSE_PARAMETERS, Network } from "../src/learn/network";
import { findSymmetries } from "../src/learn/symmetries";
import { Breakthrough } from "./boards/breakthrough";
import { Four } from "./boards/four";
import { Hex } from "./boards/hex";
import { Kalah } from "./boards/kalah";
import { Othello } from "./boards/othello";
import { Tiles } from "./boards/tiles";
import { hearts } from "./hearts";
import { servedPlayer } from "./served-player";

const withCode = (code: string, message = "") =>
  expect.objectContaining({ code, message: expect.stringContaining(message) as string }) as Error;

/** In turn, each player takes one of six cells, and scores its number. Both the win and the score go by that. */
const picking = (players: number) => () =>
  fromRules<number[], number>({
    initial: [],
    players,
    grid: (taken) =>
      new Grid(
        6,
        1,
        [0, 1, 2, 3, 4, 5].map((cell) => (taken.includes(cell) ? 1 + (taken.indexOf(cell) % players) : 0)),
      ),
    turn: (taken) => taken.length % players,
    moves: (taken) => [0, 1, 2, 3, 4, 5].filter((cell) => !taken.includes(cell)),
    next: (taken, cell) => [...taken, cell],
    outcome(taken) {
      if (taken.length < Math.max(players, 2)) return null;
      const scores = players > 1 ? taken : [taken[0] + taken[1]];
      return { winner: players > 1 ? scores.indexOf(Math.max(...scores)) : Number(scores[0] < 9), scores };
    },
  });

test.each<[string, () => Game<unknown>, number]>([
  ["Othello", () => new Othello(), 4],
  ["Hex, whose sides belong to the players", () => new Hex(4), 2],
  ["Connect Four", () => new Four(), 2],
  ["Kalah", () => new Kalah(), 1],
  ["a row whose cells score differently", picking(2), 1],
])("%s has %3$d symmetries", (_, game, count) => {
  expect(finish(findSymmetries(game, boardOf(game()), new Random(1), () => true))).toHaveLength(count);
});

const designOf = (game: () => Game<unknown>) => finish(designFor(game, "score", new Random(1), () => true));

test("a counter beside the board does not shorten the board's tuples", () => {
  function counted() {
    const game = new Four();
    return {
      moves: () => game.moves(),
      play: (column: number) => game.play(column),
      undo: () => game.undo(),
      get turn() {
        return game.turn;
      },
      get outcome() {
        return game.outcome;
      },
      get grid() {
        return new Grid(7, 7, [...game.grid.cells, game.grid.cells.filter(Boolean).length, 0, 0, 0, 0, 0, 0]);
      },
    };
  }
  const { alphabets, tables } = designOf(counted);
  expect([alphabets[0].length, alphabets[42].length > 25]).toEqual([3, true]);
  expect(Math.max(...tables.flat().map(({ length }) => length))).toBeGreaterThanOrEqual(6);
});

test("2048 has eight symmetries, and room for tiles that random play never makes", () => {
  const { alphabets, tables } = designOf(() => new Tiles());
  expect([tables[0].length, alphabets.every((values) => values.includes(14))]).toEqual([8, true]);
});

describe("the kernel", () => {
  const alphabet = [0, 2, 7];
  const design: Design = {
    ...designOf(() => new Hex(5)),
    players: 3,
    alphabets: Array<number[]>(25).fill(alphabet),
  };

  function plainValues(parameters: Float32Array, cells: Uint8Array, turn: number) {
    const rowAt = (start: number) => Array.from(parameters.subarray(start, start + LANES));
    let sums = rowAt(turn * LANES);
    let firstRow = 0;
    for (const tuples of design.tables) {
      for (const tuple of tuples) {
        const digits = tuple.map((cell) => alphabet.filter((value) => value <= cells[cell]).length - 1);
        const row = rowAt(DENSE_PARAMETERS + LANES * (firstRow + parseInt(digits.reverse().join(""), 3)));
        sums = sums.map((sum, lane) => sum + row[lane]);
      }
      firstRow += 3 ** tuples[0].length;
    }
    return [0, 1, 2].map((output) =>
      rowAt((HEADS - BIASES) / WORD + (turn * MAX_PLAYERS + output) * LANES).reduce(
        (value, weight, lane) => value + weight * Math.max(sums[lane], LEAK * sums[lane]),
        0,
      ),
    );
  }

  test("agrees with plain sums, after few changes and after many", () => {
    const random = new Random(2);
    const network = new Network(design);
    network.parameters.set(network.parameters.map(() => random.float() - 0.5));
    const cells = new Uint8Array(25);
    for (let step = 0; step < 100; step++) {
      for (let changes = step % 5 ? 1 : 20; changes > 0; changes--) cells[random.int(25)] = random.int(10);
      const values = network.evaluate(cells, step % 3);
      plainValues(network.parameters, cells, step % 3).forEach((value, output) =>
        expect(values[output]).toBeCloseTo(value, 3),
      );
    }
  });

  test.each([1e-3, 1e5])("trains each output to its target, on a scale of %d", (scale) => {
    const network = new Network(design);
    network.randomizeHeads(new Random(1));
    const cells = Uint8Array.from({ length: 25 }, (_, cell) => (cell * cell) % 9);
    const targets = [1, -2, 0.5];
    for (let step = 0; step < 300; step++) {
      network.errors.set(network.evaluate(cells, 1).map((value, output) => scale * targets[output] - value));
      network.train(1, 0.3);
    }
    network
      .evaluate(cells, 1)
      .forEach((value, output) => expect(value / scale).toBeCloseTo(targets[output], 2));
  });
});

test.each([
  [1, "win"],
  [1, "score"],
  [2, "win"],
  [3, "win"],
  [3, "score"],
] as const)("a game of %d is learned for the %s", async (players, goal) => {
  const model = await learn(picking(players), { games: 600, goal });
  const move = await learnedPlayer(model, { simulations: 0 }).choose(picking(players)());
  expect(move).toBeGreaterThanOrEqual(players > 1 ? 5 : 4);
});

describe("a model", () => {
  const game = () => new Breakthrough(5);
  let model: Model;
  beforeAll(async () => {
    model = await learn(game, { games: 300, seed: 1 });
  });

  test("is the same for the same seed, and reads back as it was written", async () => {
    const checksum = async (seed: number) =>
      checksumOf((await learn(picking(2), { games: 40, seed })).toBytes());
    expect(await checksum(1)).toBe(await checksum(1));
    expect(await checksum(2)).not.toBe(await checksum(1));
    const { toBytes, ...facts } = loadModel(model.toBytes().buffer);
    expect(facts).toEqual({
      width: 5,
      height: 5,
      players: 2,
      goal: "win",
      games: 300,
      strength: model.strength,
    });
    expect(checksumOf(toBytes())).toBe(checksumOf(model.toBytes()));
  });

  test("can be stopped and resumed, and tells of its progress", async () => {
    const controller = new AbortController();
    let saved = model;
    const stopped = await learn(game, {
      from: model,
      signal: controller.signal,
      bestOnAbort: true,
      onProgress(progress) {
        saved = progress.model();
        controller.abort();
      },
    });
    expect([model.games, saved.games, stopped.games]).toEqual([300, 316, 316]);
    await expect(learn(game, { signal: controller.signal })).rejects.toEqual(withCode("aborted"));
    await expect(learn(game, { from: model, goal: "score" })).rejects.toThrow(
      '"win", which the model was learned for',
    );
  });

  test("that has learned nothing leaves the search as it is", async () => {
    const blank = await learn(() => new Hex(7), { games: 0 });
    const movesOf = async (player: ThinkingPlayer) => {
      const moves: number[] = [];
      await playMatch<number, Hex>(new Hex(7), [player, player], {
        maxPlies: 6,
        onMove: (move) => moves.push(move),
      });
      return moves;
    };
    expect(await movesOf(learnedPlayer(blank, { simulations: 50 }))).toEqual(
      await movesOf(mctsPlayer({ simulations: 50 })),
    );
  });

  test("plays at a level in a worker, which may take its time to load it", async () => {
    const player = servedPlayer(async () => {
      const bytes = await new Response(model.toBytes()).arrayBuffer();
      return { game, player: learnedPlayer(loadModel(bytes), { level: "medium" }) };
    });
    const { winner } = await playMatch(game(), [player, learnedPlayer(model, { level: "beginner" })]).finally(
      () => player.close(),
    );
    expect(winner).toBe(0);
    expect(() => learnedPlayer(model, { level: "hard", timeMs: 5 })).toThrow("cannot go with timeMs");
  });

  test("is refused for another board", async () => {
    const message = "this model is for a grid of 5×5 and 2 players, but the game has a grid of 6×6";
    await expect(learnedPlayer(model).choose(new Breakthrough(6))).rejects.toThrow(message);
    await expect(learn(() => new Breakthrough(6), { from: model })).rejects.toThrow(message);
  });

  test("is refused if any byte is changed, or it is cut off", () => {
    const bytes = model.toBytes();
    const places = [...Array(40).keys(), bytes.length >> 1, bytes.length - 1];
    for (const at of places) {
      const code = at >= 12 && at < 16 ? "unsupported" : "malformed";
      expect(() => loadModel(bytes.map((byte, index) => (index === at ? byte ^ 4 : byte)))).toThrow(
        withCode(code),
      );
      expect(() => loadModel(bytes.subarray(0, at))).toThrow(withCode("malformed"));
    }
  });

  test.each([
    [/"width":5/, '"width":2'],
    [/"players":2/, '"players":9'],
    [/"alphabets":\[\[/, '"alphabets":[[0,0,0,0,0,0,'],
    [/"goal":"win"/, '"goal":"score"'],
    [/$/, "\0"],
  ])("with a right checksum is refused all the same if %s becomes %j", (pattern, replacement) => {
    const bytes = Buffer.from(model.toBytes());
    const data = Buffer.from(
      Buffer.from(inflateSync(bytes.subarray(24)))
        .toString("latin1")
        .replace(pattern, replacement),
      "latin1",
    );
    const forged = Buffer.concat([bytes.subarray(0, 24), deflateSync(data)]);
    forged.writeUInt32LE(data.length, 20);
    forged.writeInt32LE(checksumOf(forged.subarray(20)), 16);
    expect(() => loadModel(forged)).toThrow(withCode("malformed", "the model is damaged"));
  });
});

test("a game that cannot be learned is refused with the reason", async () => {
  await expect(learn(hearts)).rejects.toEqual(withCode("unsupported", "secrets"));
  await expect(learn(() => Object.assign(new Four(), { grid: undefined }))).rejects.toThrow("a game's grid");
  await expect(learn(() => new Hex(33))).rejects.toEqual(withCode("limit", "33×33"));
});

test("mistakes that would train nothing are named", async () => {
  const game = new Four();
  await expect(learn(() => game)).rejects.toThrow("a new game on each call");
  await expect(learn(() => Promise.resolve(game) as never)).rejects.toThrow("must not be async");
  await expect(learn(() => new Tiles())).rejects.toThrow('pass goal: "score"');
});

test("the search for symmetries ends with its time, and keeps what it has confirmed", () => {
  const count = (checks: number) =>
    finish(
      findSymmetries(
        () => new Four(),
        boardOf(new Four()),
        new Random(1),
        () => checks-- > 0,
      ),
    ).length;
  expect([count(5), count(100)]).toEqual([1, 2]);
});

test("in a game for one, the model is compared with a baseline that had the same luck", async () => {
  // Nothing that the player does matters, so each test game is a draw.
  const grid = new Grid(1, 1);
  const lottery = () =>
    fromRules<number[], number>({
      initial: [],
      players: 1,
      grid: () => grid,
      turn: () => 0,
      moves: () => [0, 1, 2, 3],
      chanceOdds: ({ length }) => (length ? [0.25, 0.25, 0.25, 0.25] : null),
      next: (played, move) => [...played, move],
      outcome: (played) =>
        played.length < 4 ? null : { winner: null, scores: [played[1] + played[2] + played[3]] },
    });
  expect((await learn(lottery, { games: 16, goal: "score" })).strength).toBe(0.5);
});

test("a game that never ends is cut off", async () => {
  const grid = new Grid(2, 2);
  const endless = () =>
    fromRules({
      initial: 0,
      grid: () => grid,
      turn: (turn) => turn,
      moves: () => [0],
      next: (turn) => 1 - turn,
      outcome: () => null,
    });
  expect((await learn(endless, { games: 2 })).games).toBe(2);
});
