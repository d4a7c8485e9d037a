import { Random } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newStore, Post } from "../../scripts/test/post";
import { DIRECTIONS } from "../2048/game";
import { Model2048 } from "../arcade/2048/model";
import { referee } from "../arcade/2048/referee";
import { originsOf } from "../arcade/2048/tiles";
import { Shelf } from "../arcade/shared/shelf";

/** A search that costs nothing. */
const hasty = {
  ...referee,
  best: (position: Parameters<typeof referee.best>[0]) => referee.best(position, 50),
};

async function visit({ store = newStore(), post = new Post() } = {}) {
  const { call } = post.lineTo(hasty);
  const remote = new Proxy({}, { get: (_, name) => call.bind(null, name as "best") });
  const shelf = new Shelf(() => store, expect.unreachable);
  const model = new Model2048({
    shelf,
    seed: "1",
    referee: remote as never,
    pause: post.pause,
    onChange() {},
  });
  await post.finish(model.begin());
  return { model, post, store };
}

test("keys that come faster than the worker answers make the same game", async () => {
  const directions = [...DIRECTIONS, ...DIRECTIONS, ...DIRECTIONS];
  const slow = await visit();
  for (const direction of directions) await slow.post.finish(slow.model.slide(direction));
  const { model, post } = await visit();
  await post.finish(Promise.all(directions.map((direction) => model.slide(direction))));
  expect([model.position, model.best > 0]).toEqual([slow.model.position, true]);
});

test("a game is kept, Undo leads back from a new one, and the bot's score is not the user's best", async () => {
  const { model: first, post: firstPost, store } = await visit();
  void first.watch(true);
  await firstPost.deliver(100);
  await firstPost.finish(first.watch(false));
  const { model, post } = await visit({ store });
  await post.finish(model.newGame());
  await post.finish(model.undo());
  expect([model.position, model.position!.score > 0, model.best]).toEqual([first.position, true, 0]);
  while (model.canUndo) await post.finish(model.undo());
  expect(model.position).toMatchObject({ score: 0, isHelped: false });
  first.noticeStored("arcade/2048");
  expect(first.position).toEqual(model.position);
});

test("Undo takes back one move of the bot's run, Redo makes it again, and a long run crowds out none of the user's", async () => {
  const { model, post, store } = await visit();
  await post.finish(Promise.all(DIRECTIONS.map((direction) => model.slide(direction))));
  const own = model.position;
  void model.watch(true);
  await post.deliver(600);
  await post.finish(model.watch(false));
  const last = model.position;
  await post.finish(model.undo());
  expect(model.position).toMatchObject({ isHelped: true });
  const again = await visit({ store });
  await again.post.finish(again.model.redo());
  expect([again.model.position, again.model.canRedo]).toEqual([last, false]);
  let undone = 1;
  for (; model.position!.isHelped; undone++) await post.finish(model.undo());
  expect([undone, model.position]).toEqual([100, own]);
  await again.post.finish(again.model.undo({ allOfBot: true }));
  expect([again.model.position, again.model.canRedo]).toEqual([own, true]);
});

test("a tile slides from the farther of two that join", () => {
  const origins = originsOf([1, 0, 1, 2, ...new Array<number>(12).fill(0)], "left");
  expect(origins.slice(0, 4)).toEqual([2, 3, undefined, undefined]);
});

test("whatever is done, and however late the worker answers, the hint and what is kept are of the position shown", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { model, post, store } = await visit({ post: new Post(seed) });
      const random = new Random(seed);
      const slide = () => model.slide(random.pick(DIRECTIONS));
      const actions = [
        slide,
        slide,
        slide,
        () => model.undo(),
        () => model.redo(),
        () => model.newGame(),
        () => model.askForHint(),
        () => model.watch(!model.isWatching),
      ];
      for (let count = 0; count < 60; count++) {
        void random.pick(actions)();
        await post.deliver(random.int(8));
        const { position, hint, slid } = model;
        expect((await visit({ store })).model.position).toEqual(position);
        if (hint) expect(hint).toBe(hasty.best(position!));
        const sum = (cells: readonly number[]) =>
          cells.reduce((total, power) => total + (power && 2 ** power), 0);
        if (slid) expect([2, 4]).toContain(sum(position!.cells) - sum(slid.from.cells));
      }
      await post.finish(model.watch(false));
    }),
    { numRuns: 10 },
  );
});
