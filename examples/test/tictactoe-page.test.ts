import { Random } from "@games/grid";
import { loadGame, presets, saveGame } from "@games/tictactoe";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GAME_NAMES, type GameName } from "../arcade/tictactoe/games";
import { TicTacToeModel } from "../arcade/tictactoe/model";
import { keyTo, squaresOf } from "../arcade/tictactoe/squares";
import { thinker as connect4 } from "../arcade/tictactoe/thinkers/connect4";
import { thinker as gomoku } from "../arcade/tictactoe/thinkers/gomoku";
import type { Thinker } from "../arcade/tictactoe/thinkers/thinker";
import { thinker as tictactoe } from "../arcade/tictactoe/thinkers/tictactoe";
import { newStore, Post } from "./delayed";

const THINKERS = { tictactoe, connect4, gomoku, renju: gomoku };

async function visit({ store = newStore(), link = "", post = new Post(), thinkers = THINKERS } = {}) {
  const startThinker = (name: GameName) => post.helperOn(thinkers[name]);
  const model = new TicTacToeModel({ store, seed: "1", startThinker, pause: post.pause });
  const act = (action: () => unknown) => post.finish(model.attempt(action));
  await act(() => model.begin(link));
  return { model, post, store, act };
}

const marked = (model: TicTacToeModel, mark: string) =>
  squaresOf(model.game, model.advice).flatMap(({ marks }, index) => (marks.includes(mark) ? [index] : []));

async function lose({ model, act }: Awaited<ReturnType<typeof visit>>) {
  await act(() => model.chooseOpponent("perfect"));
  // After an edge, it does not take long.
  while (!model.game.outcome)
    await act(() => model.play(model.game.moves().sort((a, b) => (b % 2) - (a % 2))[0]));
  expect(model.status).toBe("The computer wins.");
}

test("the perfect player opens Connect Four in the middle, and the values after two moves are exact", async () => {
  const { model, act } = await visit();
  for (const action of [
    () => model.chooseGame("connect4"),
    () => model.chooseOpponent("perfect"),
    () => model.chooseSide(1),
  ])
    await act(action);
  expect(model.status).toBe("The computer took column 4. Your move, as O.");
  await act(() => model.open("44"));
  await act(() => model.showValues(true));
  expect(squaresOf(model.game, model.advice).filter(({ label }) => label.startsWith("W"))).toMatchObject([
    { move: 3, label: "W39" },
  ]);
  expect(keyTo(model.advice!, model.game)).toContain("Exact");
});

test("the values of tic-tac-toe are the solver's", async () => {
  for (const moves of ["", "b1", "a1 b1", "a1 b1 a2 b2", "b2 a1 c3 a3 a2 c2 b1 b3"]) {
    const game = saveGame(loadGame(moves));
    expect(await tictactoe.advise(game)).toEqual(await connect4.advise(game));
  }
});

test("in gomoku the value is an estimate, and says so", async () => {
  const { model, act } = await visit({ link: "#game=gomoku&size=4&moves=h8i9" });
  await act(() => model.showValues(true));
  expect(marked(model, "best")).toHaveLength(1);
  expect(keyTo(model.advice!, model.game)).toMatch(/^An estimate, not a proof: ≈ marks [a-o]\d+/);
});

test("a move that is hurried says what it is", async () => {
  const { model, act } = await visit();
  void model.play(4);
  await act(() => model.hurry());
  expect([model.game.played.length, model.note]).toEqual([2, expect.stringContaining("level Medium")]);
});

test("a reload, another game and another side keep the game and its score", async () => {
  const first = await visit();
  await lose(first);
  await first.act(() => first.model.newGame());
  await first.act(() => first.model.play(4));
  const { played } = first.model.game;
  await first.act(() => first.model.chooseSide(1));
  await first.act(() => first.model.chooseGame("connect4"));
  expect(first.model.table.score.losses).toBe(0);

  const { model, act } = await visit({ store: first.store });
  expect([model.name, model.game.rules.width]).toEqual(["connect4", 7]);
  await act(() => model.chooseGame("tictactoe"));
  expect([model.game.played, model.table.score.losses, model.table.match.side]).toEqual([played, 1, 0]);
  await act(() => model.newGame());
  expect(model.table.match.side).toBe(1);
  await act(() => model.bringBack());
  expect(model.game.played).toEqual(played);
});

test("a loss counts once, whatever is undone", async () => {
  const page = await visit();
  const { model, act } = page;
  await lose(page);
  for (const direction of [-1, 1, -1] as const) await act(() => model.travel(direction));
  await act(() => model.newGame());
  expect(model.table.score).toEqual({ wins: 0, draws: 0, losses: 1 });
});

test("a second move before the computer's is no move", async () => {
  const { model, act } = await visit();
  await act(() => Promise.all([model.play(0), model.play(8)]));
  expect(model.game.played).toHaveLength(2);
});

test("a worker that does not load is reported, and can be tried again", async () => {
  const { model, post, act } = await visit();
  post.isOffline = true;
  await act(() => model.play(0));
  expect([model.status, model.error]).toEqual([
    "The computer cannot move.",
    "A part of this page did not load.",
  ]);
  post.isOffline = false;
  await act(() => model.hurry());
  expect(model.isUsersTurn).toBe(true);
});

test("both winning lines are marked, and so is the last move", async () => {
  const { model, act } = await visit();
  await act(() => model.open("b1 b2 c1 c2 a2 b3 a3 c3 a1"));
  expect([marked(model, "line"), marked(model, "last"), model.status]).toEqual([
    [0, 1, 2, 3, 6],
    [0],
    "X wins.",
  ]);
});

test("under gravity a stone lands on the lowest empty square of its column", async () => {
  const { model } = await visit({ link: "#game=connect4&size=2&moves=44" });
  expect([marked(model, "landing"), marked(model, "last")]).toEqual([[24, 35, 36, 37, 39, 40, 41], [31]]);
});

test("renju marks its forbidden points, and says why one is refused", async () => {
  const { model, act } = await visit({ link: "#game=renju&size=16&moves=g8a1i8a3h7a5h9a7" });
  expect(marked(model, "forbidden")).toEqual([112]);
  await act(() => model.play(112));
  expect([model.game.played.length, model.note]).toEqual([8, expect.stringContaining("X may not take h8")]);
});

test("a saved or shared game opens as it was, and a link that is cut off does not open", async () => {
  const { model, act } = await visit();
  await act(() => model.open(saveGame(loadGame("h8 i9 j10 k11", presets.renju))));
  model.share();
  const { model: linked } = await visit({ link: model.link });
  expect([linked.name, linked.game.played, linked.save()]).toEqual([
    "renju",
    model.game.played,
    model.save(),
  ]);
  for (let length = "#game=".length; length < model.link.length; length++) {
    const { model: cut } = await visit({ link: model.link.slice(0, length) });
    expect([cut.error, cut.name]).toEqual(["This link is not whole. Ask for it again.", "tictactoe"]);
  }
  await act(() => model.open(saveGame(loadGame("", { width: 5, height: 5, k: 4 }))));
  expect([model.error, model.name]).toEqual([expect.stringContaining("4 in a row on 5×5"), "renju"]);
});

test("what cannot be read from the storage is put aside, and a storage that refuses is reported", async () => {
  const store = newStore();
  store.setItem("arcade/tictactoe/tictactoe", '{"version":2}');
  expect((await visit({ store })).model.error).toContain("newer version");
  expect(store.getItem("arcade/tictactoe/tictactoe/unread")).toBe('{"version":2}');
  store.setItem = () => {
    throw new Error("full");
  };
  expect((await visit({ store })).model.error).toContain("does not store");
});

test("whatever is done, and however late the worker answers, what is shown is of the game that is kept", async () => {
  // Its answers tell which position they are for.
  const telling: Thinker = {
    choose: (text) => Promise.resolve(loadGame(text).game.moves()[0]),
    advise: (text) =>
      Promise.resolve({ kind: "estimate", move: 0, chance: 0, value: null, plies: null, text }),
  };
  const thinkers = { tictactoe: telling, connect4: telling, gomoku: telling, renju: telling };
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { model, post, store } = await visit({ post: new Post(seed), thinkers });
      const random = new Random(seed);
      const actions = [
        ...new Array<() => unknown>(8).fill(() => model.play(random.pick([0, ...model.game.moves()]))),
        () => model.newGame(),
        () => model.bringBack(),
        () => model.travel(random.pick([-1, 1] as const)),
        () => model.chooseGame(random.pick(GAME_NAMES.slice(0, 3))),
        () => model.chooseSide(random.int(2)),
        () => model.showValues(random.int(3) > 0),
        () => model.hurry(),
        () => model.share(),
      ];
      const ended = new Set<unknown>();
      for (let count = 0; count < 80; count++) {
        void model.attempt(random.pick(actions));
        await post.deliver(random.int(6));
        const { game, table, advice, link, task } = model;
        expect(model.error).toBe("");
        if (advice) expect(advice).toMatchObject({ text: saveGame(game) });
        if (link) expect(link.split("moves=")[1]).toBe(saveGame(game, "moves").replaceAll(" ", ""));
        expect(task === "move").toBe(!game.outcome && game.turn !== table.match.side);
        const kept = new TicTacToeModel({
          store,
          seed: "",
          startThinker: () => post.helperOn(telling),
          pause: post.pause,
        });
        expect([kept.name, kept.save(), kept.table.score]).toEqual([model.name, model.save(), table.score]);
        if (game.outcome && model.name === "tictactoe") ended.add(table.match);
        if (model.name === "tictactoe")
          expect(Object.values(table.score).reduce((sum, each) => sum + each)).toBe(ended.size);
      }
      await post.finish();
      expect(model.task).toBe("none");
    }),
    { numRuns: 15 },
  );
});

test("a second tab does not undo what the first has played", async () => {
  const first = await visit();
  const second = await visit({ store: first.store });
  await lose(first);
  await second.act(() => second.model.noticeStored("arcade/tictactoe/tictactoe"));
  await second.act(() => second.model.showValues(true));
  expect((await visit({ store: first.store })).model.table.score.losses).toBe(1);
});
