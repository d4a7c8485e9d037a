import { Playback } from "@games/blocks";
import { Random } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cartridgeOf, GAME_IDS, type GameId } from "../arcade/brick/games";
import { BrickModel } from "../arcade/brick/model";
import { Projector } from "../arcade/brick/projector";
import { newStore, Post } from "./delayed";

async function visit(game: GameId = "guideline", { store = newStore(), post = new Post() } = {}) {
  const model = new BrickModel({
    store,
    seed: "1",
    startProjector: () => post.helperOn(new Projector()),
    async loadCartridge(...args) {
      await post.pause();
      return cartridgeOf(...args);
    },
  });
  const act = (action: () => unknown) => post.finish(model.attempt(action));
  const wait = (ticks: number) => Array.from({ length: ticks }, () => model.tick());
  const tap = (key: string) =>
    act(async () => {
      const action = model.actionOf(key);
      await action?.("press");
      action?.("release");
    });
  const start = async () => {
    await tap("enter");
    while (model.phase === "countdown") model.tick();
  };
  const lose = async () => {
    while (model.phase === "playing") await tap("space");
  };
  await act(() => model.choose({ game }));
  return { model, post, store, act, wait, tap, start, lose };
}

const bytes = (text: string) => new TextEncoder().encode(text);
const shownAs = (model: BrickModel, label: string) =>
  model.picture!.panel.find(([each]) => each === label)?.[1];

test("the keys are known before the start, and play begins after a countdown", async () => {
  const { model, tap, wait } = await visit();
  expect([model.phase, model.buttons.at(-1)]).toMatchObject(["ready", { word: "Hold", keys: ["c"] }]);
  await tap("enter");
  await tap("space");
  const beats = [0, 1, 2, 3].map(() => [model.message, wait(36)][0]);
  expect([beats, shownAs(model, "Score")]).toEqual([["3", "2", "1", ""], 0]);
});

test("a game that Enter starts has the name that is in the field", async () => {
  const { model, start, lose } = await visit();
  for (const name of ["Ada", "Bo"]) {
    model.set({ names: [name, ""] });
    await start();
    await lose();
  }
  expect(
    model.records
      .tableOf("guideline")
      .rows.map(({ name }) => name)
      .sort(),
  ).toEqual(["Ada", "Bo"]);
});

test("Start, another game or a replay asks before it ends a game", async () => {
  const { model, act, start, tap } = await visit();
  await start();
  await tap("space");
  const score = shownAs(model, "Score");
  for (const wish of [() => model.start(), () => model.choose({ game: "racing" }), () => model.watch("")]) {
    await act(wish);
    expect([model.pending !== null, model.phase]).toEqual([true, "paused"]);
    await act(() => model.answer(false));
    expect([model.settings.game, shownAs(model, "Score")]).toEqual(["guideline", score]);
  }
  await act(() => model.choose({ game: "racing" }));
  await act(() => model.answer(true));
  expect([model.phase, model.records.tableOf("guideline").rows]).toMatchObject(["ready", [{ score }]]);
});

test("the second tank's fire key does not wipe the result", async () => {
  const { model, start, tap, wait } = await visit("tanks-duel");
  await start();
  for (let shot = 0; shot < 60; shot++) {
    await tap("enter");
    wait(model.phase === "over" ? 100 : 20);
  }
  expect([model.phase, model.message]).toEqual(["over", "Player 2 wins"]);
});

test("keys and handling are the player's, and are remembered", async () => {
  const first = await visit("league");
  for (const [action, key] of [
    ["hardDrop", "c"],
    ["left", "shift"],
    ["right", "p"],
  ]) {
    first.model.rebinding = action;
    await first.act(() => first.model.rebind(key));
  }
  expect(first.model.error).toContain("P is kept");
  first.model.set({ handling: { ...first.model.settings.handling, das: 5.5 } });

  const { model, start, tap } = await visit("versus", { store: first.store });
  const keys = Object.fromEntries(model.buttons.map(({ action, keys }) => [action, keys]));
  expect(keys).toMatchObject({ hardDrop: ["c"], hold: ["space"], left: ["shift"], right: ["right"] });
  await start();
  while (model.phase === "playing") await tap("c").then(() => model.tick());
  expect(model.message).toBe("Bot 1 wins");
  expect(JSON.parse(model.replay().text)).toMatchObject({ options: { handling: { das: 5.5 } } });
});

test("a replay is watched to the game's end, and a damaged one is refused", async () => {
  const { model, post, act, start, tap, wait } = await visit("league");
  await start();
  while (model.phase === "playing") await tap("space").then(() => wait(3));
  const { grid } = model.picture!;
  const { text } = model.replay();
  await act(() => model.watch(text));
  wait(new Playback(text).length);
  for (let frame = 0; frame < 2; frame++) await post.finish(model.tick());
  expect([model.phase, model.screening!.isPlaying, model.picture!.grid]).toEqual(["replay", false, grid]);
  await act(() => model.watch(text.slice(0, 200)));
  expect([model.phase, model.error]).toEqual(["over", expect.stringContaining("replay")]);
});

test("lines in a code page are imported once the player has named it", async () => {
  const { model, act } = await visit("build");
  await act(() => model.importRecords(Buffer.from("\xc8\xe2\xe0\xed 9 1 1 1\n", "latin1")));
  expect(model.error).toContain("code page");
  await act(() => model.importRecords(model.unreadFile!, "windows-1251"));
  expect([model.records.text, model.unreadFile]).toEqual([expect.stringContaining("Иван"), null]);
});

test("the table says how it is sorted, and an import says where each record went", async () => {
  const { model, act } = await visit("build");
  const file = bytes(
    "Nick 2350 5 21 2\r\noops\r\nZoe 4032 7 34 3\nAda 9 1 1 easy racing\nAda 9 1 1 easy snake",
  );
  await act(() => model.importRecords(file));
  expect(model.note).toBe(
    "4 new records: 2 under Build; 1 under Racing; 1 of “snake”, which is not played here and shows only in Export.",
  );
  expect(model.error).toContain("line 2");
  expect(model.records.tableOf("build")).toMatchObject({
    caption: "2 records, by score from the highest",
    rows: [{ name: "Zoe" }, {}],
  });
  model.records.sortBy("name");
  expect(model.records.tableOf("build")).toMatchObject({
    caption: "2 records, by name from A",
    rows: [{ name: "Nick" }, {}],
  });
  await act(() => model.importRecords(file));
  expect(model.note).toBe("The file has no new records.");
});

test("a record that the browser does not store is still in the table and the export", async () => {
  const { model, store, start, lose } = await visit();
  store.setItem = () => {
    throw new Error("full");
  };
  await start();
  await lose();
  expect([model.error, model.records.text]).toEqual([
    expect.stringContaining("Export them"),
    expect.stringContaining("Player 1"),
  ]);
});

test("whatever is done, and however late a game loads, the screen is the chosen game's and no game ends unasked", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { model, post, store, wait } = await visit("build", { post: new Post(seed) });
      const random = new Random(seed);
      const wishes = [
        () => model.start(),
        () => model.start(),
        () => model.choose({ game: random.pick(GAME_IDS) }),
        () => model.pause(random.int(3) === 0),
        () => model.hasReplay && model.watch(model.replay().text),
        () => model.closeReplay(),
        () => model.answer(false),
      ];
      const others = [
        () => wait(80),
        () => wait(80),
        () => model.answer(true),
        () => model.stop(),
        () => model.actionOf("space")?.("tap"),
      ];
      for (let count = 0; count < 80; count++) {
        const wasPlayed = model.isInGame && model.settings.game !== "bot";
        const action = random.pick([...wishes, ...others]);
        void model.attempt(action);
        if (wasPlayed && wishes.includes(action)) expect(model.isInGame).toBe(true);
        await post.deliver(random.int(4));
        expect(model.error).toBe("");
        if (model.pending) expect(["paused", "over"]).toContain(model.phase);
        if (model.phase !== "loading" && model.phase !== "replay")
          expect(model.cartridge!.id).toBe(model.settings.game);
        expect(model.records.text).toBe(store.getItem("brick-game/records.dat") ?? model.records.text);
        expect(JSON.parse(store.getItem("arcade/brick")!)).toEqual(model.settings);
      }
    }),
    { numRuns: 10 },
  );
});

test("a shift that is held through the countdown acts when play begins", async () => {
  const { model, tap, wait } = await visit("build");
  await tap("enter");
  model.actionOf("left")!("press");
  wait(140);
  expect([0, 10, 20].some((cell) => model.picture!.grid.cells[cell])).toBe(true);
});
