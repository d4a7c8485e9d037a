import { Random } from "@games/grid";
import { catalog, Life, soup } from "@games/life";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { errands } from "../arcade/life/engine/errands";
import { World, type Cell } from "../arcade/life/engine/world";
import { Gestures } from "../arcade/life/gestures";
import { fromLink } from "../arcade/life/link";
import { LifeModel } from "../arcade/life/model";
import { newStore, Post } from "./delayed";

const RULE =
  "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n@COLORS\n2 1 2 3\n";
const FADING = "x = 3, y = 1, rule = Fade\nA.A!";
const BLINKER: Cell[] = [
  [0n, 0n],
  [1n, 0n],
  [2n, 0n],
];

async function visit({ store = newStore(), link = "", post = new Post() } = {}) {
  const world = new World();
  const startErrands = () => post.helperOn(errands);
  const model = new LifeModel({
    store,
    seed: "1",
    world: post.helperOn(world),
    startErrands,
    nextFrame: post.pause,
  });
  Object.assign(model.camera, { width: 640, height: 320 });
  const act = async (...actions: (() => unknown)[]) => {
    model.error = "";
    for (const action of actions) await post.finish(model.attempt(action));
  };
  const stroke = (cells: Cell[]) => Promise.all([model.draw(cells), model.endStroke()]);
  const shown = () => [model.frame!.generation, model.frame!.population].map(Number);
  await act(() => model.begin(link));
  return { model, post, store, world, act, stroke, shown, life: () => Life.from(world.packed()) };
}

const fileOf = (name: string, content: string | Uint8Array) => ({
  name,
  bytes: typeof content === "string" ? strToU8(content) : content,
});

test.each(["clear", "reset", "open"] as const)(
  "%s during a run is the last thing to happen, and Reset keeps what is drawn next",
  async (name) => {
    for (let seed = 0; seed < 12; seed++) {
      const { model, post, act, stroke, shown } = await visit({ post: new Post(seed) });
      void model.setRunning(true);
      await post.deliver(10 + seed);
      await act(() => (name === "open" ? model.openCatalog("gosper-gun") : model[name]()));
      const population = name === "clear" ? 0 : 36;
      expect([model.isRunning, ...shown()]).toEqual([false, 0, population]);
      await act(
        () => stroke([[-9n, -9n]]),
        () => model.step(),
        () => model.reset(),
      );
      expect(shown()).toEqual([0, population + 1]);
    }
  },
);

test("Reset returns to what was drawn after a run", async () => {
  const { model, act, stroke, shown } = await visit();
  await act(
    () => model.clear(),
    () => model.step(),
    () => stroke(BLINKER),
    () => model.step(),
    () => model.reset(),
  );
  expect(shown()).toEqual([1, 3]);
});

test("a change of rule keeps the point that Reset returns to, and a refused one changes nothing", async () => {
  const { model, act, shown } = await visit();
  await act(
    () => model.step(),
    () => model.setRule("b36s23"),
    () => model.setRule("nonsense"),
  );
  expect([model.frame!.rule, model.error]).toEqual([
    "B36/S23",
    expect.stringContaining("Drop its .rule file"),
  ]);
  await act(() => model.reset());
  expect([model.frame!.rule, ...shown()]).toEqual(["B36/S23", 0, 36]);
});

test("two steps in quick succession are both whole", async () => {
  const { model, act, shown } = await visit();
  model.exponent = 40;
  await act(() => Promise.all([model.step(), model.step()]));
  expect(shown()[0]).toBe(2 ** 41);
});

test("a long step shows how far it has come, and Cancel ends it there", async () => {
  const { model, post, act } = await visit();
  await act(
    () => model.setRule("B2/S:T256,256"),
    () => model.soup(),
  );
  model.exponent = 60;
  void model.step();
  await post.deliver(5);
  void model.refresh();
  await post.deliver(5);
  expect([model.isBusy, model.frame!.progress]).toEqual([true, 0]);
  await act(() => model.cancel());
  expect([model.isBusy, model.frame!.progress, model.frame!.generation > 0n]).toEqual([false, null, true]);
});

test("a pinch zooms and edits nothing, even if its first finger has begun to draw", async () => {
  for (const firstMove of [2, 40]) {
    const { model, post, act, shown } = await visit();
    await act(() => model.clear());
    const { zoom } = model.camera;
    const gestures = new Gestures(model, (action) => void model.attempt(action));
    gestures.down({ id: 1, x: 100, y: 100 }, "touch");
    gestures.move({ id: 1, x: 100 + firstMove, y: 100 });
    gestures.down({ id: 2, x: 400 + firstMove, y: 100 }, "touch");
    gestures.move({ id: 2, x: 250 + firstMove, y: 100 });
    gestures.up(2);
    gestures.move({ id: 1, x: 200, y: 200 });
    gestures.up(1);
    await post.finish();
    expect([...shown(), model.camera.zoom]).toEqual([0, 0, zoom - 1]);
    gestures.down({ id: 3, x: 100, y: 100 }, "touch");
    gestures.up(3);
    await post.finish();
    expect(shown()).toEqual([0, 1]);
  }
});

test("stray text is not pasted, and a pattern floats until it is placed", async () => {
  const { model, act, shown, life } = await visit();
  for (const text of ["x", "see you at 12"]) {
    await act(() => model.paste(text));
    expect(model.error).toContain("not a pattern");
  }
  await act(
    () => model.paste(catalog.glider),
    () => model.moveFloating(0n, 20n),
    () => model.turn("clockwise"),
  );
  expect([model.frame!.isFloating, ...shown()]).toEqual([true, 0, 36]);
  await act(() => model.place());
  const turned = Life.from(catalog.glider);
  turned.rotate();
  expect(life().find(turned)).toHaveLength(1);
  await act(() => model.undo());
  expect(shown()).toEqual([0, 36]);
});

test("a selection is copied, turned four times to where it was, and cut", async () => {
  const { model, post, act, shown, life } = await visit();
  const gun = life();
  await act(() => model.select({ x: 8n, y: 0n, width: 10n, height: 9n }));
  const copied = model.copy();
  await post.finish(copied);
  expect(Life.from(await copied).population).toBe(16n);
  await act(() => model.turn("clockwise"));
  expect(life().equals(gun)).toBe(false);
  await act(...new Array<() => unknown>(3).fill(() => model.turn("clockwise")));
  expect(life().equals(gun)).toBe(true);
  await act(() => model.erase());
  expect(shown()).toEqual([0, 20]);
});

test("a drawing is there on the next visit, and a link does not take it away", async () => {
  const first = await visit();
  await first.act(
    () => first.model.clear(),
    () => first.stroke(BLINKER),
    () => first.model.step(),
  );
  const { store } = first;
  await visit({ store, link: `#rle=${encodeURIComponent(catalog.glider)}` });
  const { model, act, shown } = await visit({ store });
  expect(shown()).toEqual([0, 5]);
  await act(() => model.undo());
  expect([...shown(), model.frame!.canReset]).toEqual([1, 3, true]);
});

test("our own link can be pasted, and none opens that is cut off", async () => {
  const { model, act, shown } = await visit();
  await act(() => model.share());
  const { link } = model;
  await act(
    () => model.clear(),
    () => model.paste(`https://example.org/life.html${link}\n`),
  );
  expect([...shown(), model.link]).toEqual([0, 36, link]);
  for (let length = "#size=1".length; length < link.length; length++)
    expect(() => fromLink(link.slice(0, length))).toThrow("not whole");
  const old = `#rle=${encodeURIComponent(Life.from(catalog["gosper-gun"]).toRle())}`;
  expect(() => fromLink(old.slice(0, -14))).toThrow("not whole");
});

test("what is too large for RLE or a link is refused by its population, and saves as macrocell", async () => {
  const { model, post, act, life } = await visit();
  model.exponent = 50;
  await act(
    () => model.step(),
    () => model.save("rle"),
  );
  expect(model.error).toBe("This pattern has too many cells for RLE. Save it as macrocell.");
  const saved = model.save("mc");
  await post.finish(saved);
  expect(life().equals(await ((await saved)[0].text as Blob).text())).toBe(true);
  await act(
    () => model.soup(),
    () => model.share(),
  );
  expect(model.error).toContain("too large for a link");
});

test("Identify gives names and growth, can be canceled, and leaves the world free meanwhile", async () => {
  const { model, post, act } = await visit();
  await act(() => model.identify());
  expect(model.note).toMatch(/^Gun of period 30, which grows for ever/);
  await act(
    () => model.openCatalog("glider"),
    () => model.identify(),
  );
  expect(model.note).toBe("Glider: spaceship of period 4, which moves by 1, 1.\nxq4_153");
  await act(() => model.step());
  void model.identify();
  expect(model.job?.label).toBe("Looking for a period");
  await post.finish(model.cancel());
  expect([model.job, model.note]).toEqual([null, ""]);
});

test("the result of Identify, the link and the catalog's choice go when the pattern changes", async () => {
  const { model, act, stroke } = await visit();
  for (const change of [
    () => model.step(),
    () => stroke(BLINKER),
    () => model.setRule("B3/S2"),
    () => model.undo(),
  ]) {
    await act(
      () => model.openCatalog("blinker"),
      () => model.identify(),
      () => model.share(),
    );
    expect([model.note, model.link, model.catalogName]).not.toContain("");
    await act(change);
    expect([model.note, model.link, model.catalogName]).toEqual(["", "", ""]);
  }
});

test("a soup fills a bounded grid, and what is drawn beyond its edge is passed over", async () => {
  const { model, act, stroke, life, shown } = await visit();
  await act(
    () => model.clear(),
    () => model.setRule("B3/S23:T9,6"),
    () =>
      stroke([
        [4n, 2n],
        [5n, 2n],
      ]),
  );
  expect([model.frame!.edges, ...shown()]).toEqual([{ left: -4n, right: 4n, top: -3n, bottom: 2n }, 0, 1]);
  await act(() => model.soup());
  expect([model.frame!.rule, life().bounds]).toEqual([
    "B3/S23:T9,6",
    { x: -4n, y: -3n, width: 9n, height: 6n },
  ]);
});

test("a pattern waits for its rule file, is drawn in its colors and states, and is kept with it", async () => {
  const { model, act, stroke, store, life } = await visit();
  await act(() => model.openFiles([fileOf("fading.rle", FADING)]));
  expect(model.error).toContain("Drop its .rule file on this page.");
  await act(() => model.openFiles([fileOf("Fade.rule", RULE)]));
  model.pen = 2;
  await act(() => stroke([[9n, 9n]]));
  expect([life().get(9, 9), model.frame!.colors![2]]).toEqual([2, "#010203"]);
  expect((await visit({ store })).model.frame).toMatchObject({
    rule: "Fade",
    population: 3n,
    name: "fading.rle",
  });
});

test("of a zip with several patterns the user chooses one, which brings its rule", async () => {
  const { model, act } = await visit();
  const zip = zipSync({
    "a.rle": strToU8(catalog.tub),
    "b.rle": strToU8(FADING),
    "Fade.rule": strToU8(RULE),
  });
  await act(() => model.openFiles([fileOf("two.zip", zip)]));
  expect(model.zip!.entries).toEqual(["a.rle", "b.rle"]);
  await act(
    () => model.openFile(model.zip!.file, "b.rle"),
    () => model.step(),
    () => model.identify(),
  );
  expect([model.zip, model.frame!.rule, model.note]).toEqual([null, "Fade", "Still life."]);
  const saved = model.save("mc");
  await act(() => saved);
  expect((await saved).map(({ name }) => name)).toEqual(["pattern.mc", "Fade.rule"]);
});

test("a census shows its finds as it runs, and a find opens a soup that makes it", async () => {
  const { model, post, act } = await visit();
  void model.runCensus();
  await post.deliver(2);
  const { soups } = model.census.result!;
  await post.deliver(2);
  model.census.stop();
  expect(model.census.result!.soups).toBeGreaterThan(soups);
  expect(model.census.finds.find(({ name }) => name === "block")).toMatchObject({ rows: ["##", "##"] });
  const { seed, apgcode } = model.census.finds[0];
  await act(() => model.openFind(seed));
  expect(model.frame!.name).toBe(`Soup ${model.census.root}${seed}`);
  expect(apgcode).toMatch(/^[xy]/);
});

test("whatever is done, and however late the workers answer, what is shown and kept is the pattern", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { model, post, store, world, stroke, life } = await visit({ post: new Post(seed) });
      const random = new Random(seed);
      const place = () => BigInt(random.int(12) - 6);
      const actions = [
        () => model.setRunning(!model.isRunning),
        () => model.step(),
        () => model.reset(),
        () => model.clear(),
        () => model.undo(),
        () => model.redo(),
        () => model.cancel(),
        () => stroke([[place(), place()]]),
        () => model.openCatalog(random.pick(["block", "blinker", "glider"] as const)),
        () => model.openFiles([fileOf("toad.rle", catalog.toad)]),
        () => model.setRule(random.pick(["B3/S23", "B36/S23", "?"])),
        () => model.select({ x: place(), y: place(), width: 5n, height: 5n }),
        () => model.paste(catalog.tub),
        () => model.place(),
        () => model.erase(),
        () => model.turn("clockwise"),
        () => model.share(),
        () => model.share(),
      ];
      for (let round = 0; round < 12; round++) {
        for (let count = 0; count < 4; count++) {
          void model.attempt(random.pick(actions));
          await post.deliver(random.int(12));
        }
        await post.finish(model.setRunning(false));
        expect(model.frame).toEqual(world.frame(model.camera.area));
        expect([model.job, model.isBusy]).toEqual([null, false]);
        if (model.link) expect(life().equals(fromLink(model.link))).toBe(true);
        if (model.catalogName) expect(life().equals(catalog[model.catalogName])).toBe(true);
        if (model.frame!.canUndo) expect((await visit({ store })).life().toRle()).toBe(life().toRle());
      }
    }),
    { numRuns: 10 },
  );
});

test("a run, a large pattern and another tab's pattern are all kept", async () => {
  const first = await visit();
  const { store } = first;
  const second = await visit({ store });
  await first.act(() =>
    first.model.openFiles([fileOf("large.rle", Life.from(soup({ width: 600 })).toRle())]),
  );
  second.model.noticeStored("arcade/life");
  void second.model.setRunning(true);
  await second.post.deliver(20);
  void second.model.keepRun();
  await second.post.deliver(20);

  const { model, act, shown } = await visit({ store });
  expect(shown()[0]).toBeGreaterThan(0);
  await act(() => model.clear());
  const last = await visit({ store });
  await last.act(
    () => last.model.undo(),
    () => last.model.undo(),
  );
  expect(last.shown()).toEqual(first.shown());
});

test("a faulty rule file is refused when it is dropped, and no error speaks to programmers", async () => {
  const { model, act } = await visit();
  await act(() => model.openFiles([fileOf("Junk.rule", "hello")]));
  expect([model.error, model.ruleFiles]).toEqual([expect.stringContaining("expected @RULE"), {}]);
  await act(() => model.paste("Hello, you!"));
  expect(model.error).toMatch(/or an apgcode\)\.$/);
  await act(() => model.setRule("Nowhere"));
  expect(model.error).toBe('The rule "Nowhere" is not known here. Drop its .rule file on this page.');
  await act(
    () => model.openFiles([fileOf("Fade.rule", RULE)]),
    () => model.setRule("Fade"),
    () => model.runCensus(),
  );
  expect(model.error).toBe("A census cannot be taken under a rule file.");
});
