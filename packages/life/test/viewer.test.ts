// The viewer's state, without a page.
import { GameError, Random } from "@games/grid";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { newStore, Post } from "../../../scripts/test/post";
import { Desk } from "../src/element/desk";
import type { Place } from "../src/element/engine/edges";
import { errands } from "../src/element/engine/errands";
import { naming } from "../src/element/engine/naming";
import { World } from "../src/element/engine/world";
import { Gestures } from "../src/element/gestures";
import { Keeper } from "../src/element/keeper";
import { fromLink } from "../src/element/link";
import { Run } from "../src/element/run";
import { identify, save, share } from "../src/element/studies";
import { catalog, Life, soup } from "../src/index";

const RULE =
  "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n@COLORS\n2 1 2 3\n";
const FADING = "x = 3, y = 1, rule = Fade\nA.A!";
const BLINKER = [0n, 1n, 2n].map((x): Place => [x, 0n]);

async function visit({ shared = newStore(), tab = newStore(), link = "", post = new Post() } = {}) {
  const world = new World();
  const run = new Run(post.lineTo(world), post.pause);
  const desk = new Desk(run, post.lineTo({ ...errands, ...naming }), new Keeper({ shared, tab }, "life"));
  const page = { error: "" };
  Object.assign(run.lens, { width: 640, height: 320 });
  desk.onError = (error) => {
    if (!(error instanceof GameError)) throw error;
    if (error.code !== "aborted") page.error = error.message;
  };
  const attempt = async (action: () => unknown) => {
    try {
      await action();
    } catch (error) {
      desk.onError(error);
    }
  };
  const act = async (...actions: (() => unknown)[]) => {
    page.error = "";
    for (const action of actions) await post.finish(attempt(action));
  };
  const stroke = (cells: Place[]) => Promise.all([desk.draw(cells), desk.endStroke()]);
  const shown = () => [run.frame!.generation, run.frame!.population].map(Number);
  const life = () => Life.from(world.moment().moment.now);
  await act(
    async () => (await desk.restore()) || desk.open(catalog["gosper-gun"]),
    () => desk.openLink(link),
  );
  return { desk, run, page, post, shared, tab, world, act, attempt, stroke, shown, life };
}

const fileOf = (name: string, content: string | Uint8Array) => ({
  name,
  bytes: typeof content === "string" ? strToU8(content) : content,
});

test.each(["clear", "reset", "open"] as const)(
  "%s during a run is the last thing to happen, and Reset keeps what is drawn next",
  async (name) => {
    for (let seed = 0; seed < 8; seed++) {
      const { desk, run, post, act, stroke, shown } = await visit({ post: new Post(seed) });
      desk.play();
      await post.deliver(10 + seed);
      await act(() => (name === "open" ? desk.open(catalog["gosper-gun"]) : desk.do(name)));
      const population = name === "clear" ? 0 : 36;
      expect([run.isRunning, ...shown()]).toEqual([false, 0, population]);
      await act(
        () => stroke([[-9n, -9n]]),
        () => desk.step(1n),
        () => desk.do("reset"),
      );
      expect(shown()).toEqual([0, population + 1]);
    }
  },
);

test("a change of rule keeps the point that Reset returns to, and a refused one changes nothing", async () => {
  const { desk, run, act, shown } = await visit();
  await act(
    () => desk.step(1n),
    () => desk.setRule("b36s23"),
    () => desk.setRule("nonsense"),
    () => desk.do("reset"),
  );
  expect([run.frame!.rule, ...shown()]).toEqual(["B36/S23", 0, 36]);
});

test("Undo and Redo pass through strokes, runs, resets and other patterns as a list of copies would", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { desk, act, stroke, life } = await visit();
      const random = new Random(seed);
      const place = () => BigInt(random.int(40));
      const now = () => `${life().generation} ${life().rule} ${[...life().cells()].join(" ")}`;
      const copies = [now()];
      let soups = 0;
      for (let count = 0; count < 8; count++) {
        const isReplaced = random.int(4) === 0 && soups++ < 3;
        await act(() =>
          isReplaced
            ? desk.open(catalog.acorn)
            : stroke([
                [place(), place()],
                [place(), place()],
              ]),
        );
        copies.push(now());
        if (random.int(2)) continue;
        await act(
          () => desk.step(9n),
          () => desk.step(-2n),
        );
        copies.push(now());
        if (random.int(2)) continue;
        await act(() => desk.do("reset"));
        copies.push(now());
      }
      let index = copies.length - 1;
      for (const direction of [
        ...copies.map(() => -1),
        ...Array.from({ length: 30 }, () => random.pick([-1, 1, 1])),
      ]) {
        await act(() => desk.do(direction < 0 ? "undo" : "redo"));
        index = Math.max(0, Math.min(index + direction, copies.length - 1));
        expect(now()).toBe(copies[index]);
      }
    }),
    { numRuns: 4 },
  );
});

test("a pattern that many others have replaced still comes back, with its run", async () => {
  const { desk, act, stroke, shown } = await visit();
  await act(
    () => desk.do("clear"),
    () => stroke(BLINKER),
    () => desk.step(5n),
  );
  await act(...new Array<() => unknown>(7).fill(() => desk.open(catalog.tub)));
  await act(...new Array<() => unknown>(7).fill(() => desk.do("undo")));
  expect(shown()).toEqual([5, 3]);
  await act(() => desk.do("reset"));
  expect(shown()).toEqual([0, 3]);
});

test("two steps in quick succession are both whole, and a step back stops at the last edit", async () => {
  const { desk, act, stroke, shown } = await visit();
  await act(() => Promise.all([desk.step(2n ** 40n), desk.step(2n ** 40n)]));
  expect(shown()[0]).toBe(2 ** 41);
  await act(
    () => desk.step(30n - 2n ** 41n),
    () => stroke([[-9n, -9n]]),
    () => desk.step(4n),
    () => desk.step(-8n),
  );
  expect(shown()).toEqual([30, 42]);
});

test("a long step shows how far it has come, and Cancel ends it there", async () => {
  const { desk, run, post, act } = await visit();
  await act(
    () => desk.setRule("B2/S:T256,256"),
    () => desk.soup("1"),
  );
  void desk.step(2n ** 60n);
  await post.deliver(5);
  void run.refresh();
  await post.deliver(5);
  expect([run.isStepping, run.frame!.progress]).toEqual([true, 0]);
  await act(() => desk.cancel());
  expect([run.isStepping, run.frame!.progress, run.frame!.generation > 0n]).toEqual([false, null, true]);
});

test("a script starts the run, which stops and loops at its generations, whatever the step", async () => {
  const { desk, run, post, act, shown } = await visit();
  await act(() =>
    desk.open("#CXRLE Gen=100\n#C [[ AUTOSTART STEP 4 STOP 6 LOOP 11 ZOOM 3 ]]\nx = 3, y = 1\n3o!"),
  );
  expect([run.isRunning, shown()[0], run.lens.spotSize, run.frame!.comments]).toEqual([false, 106, 3, ""]);
  const seen = new Set<number>();
  run.onFrame = ({ generation }) => seen.add(Number(generation));
  desk.play();
  await post.finish();
  expect([...seen]).toEqual([110, 111, 100, 104, 106]);
});

test("a pinch zooms and edits nothing, even if its first finger has begun to draw", async () => {
  for (const firstMove of [2, 40]) {
    const { desk, run, post, act, attempt, shown } = await visit();
    await act(() => desk.do("clear"));
    run.lens.zoomTo(4);
    const gestures = new Gestures(desk, (action) => void attempt(action));
    gestures.down({ id: 1, x: 100, y: 100 }, "touch");
    gestures.move({ id: 1, x: 100 + firstMove, y: 100 });
    gestures.down({ id: 2, x: 400 + firstMove, y: 100 }, "touch");
    gestures.move({ id: 2, x: 250 + firstMove, y: 100 });
    gestures.up(2);
    gestures.move({ id: 1, x: 200, y: 200 });
    gestures.up(1);
    await post.finish();
    expect([...shown(), run.lens.spotSize]).toEqual([0, 0, 8]);
    gestures.down({ id: 3, x: 100, y: 100 }, "touch");
    gestures.up(3);
    await post.finish();
    expect(shown()).toEqual([0, 1]);
  }
});

test("stray text is not pasted, and a pattern floats until it is placed", async () => {
  const { desk, run, page, act, shown, life } = await visit();
  for (const text of ["x", "see you at 12"]) {
    await act(() => desk.paste(text));
    expect(page.error).toContain("not a pattern");
  }
  await act(
    () => desk.paste(catalog.glider),
    () => desk.moveFloating(0n, 20n),
    () => desk.turn("clockwise"),
  );
  expect([run.frame!.isFloating, ...shown()]).toEqual([true, 0, 36]);
  await act(() => desk.do("place"));
  const turned = Life.from(catalog.glider);
  turned.rotate();
  expect(life().find(turned)).toHaveLength(1);
  await act(() => desk.do("undo"));
  expect(shown()).toEqual([0, 36]);
});

test("cells that still float are in a file, a link, the answer of Identify and the next visit", async () => {
  const floating = async () => {
    const page = await visit();
    await page.act(
      () => page.desk.do("clear"),
      () => page.desk.paste(catalog.glider),
    );
    return page;
  };
  const saving = await floating();
  expect((await visit({ shared: saving.shared })).shown()).toEqual([0, 5]);
  const files = save(saving.desk, "rle");
  await saving.post.finish(files);
  expect(Life.from(await ((await files)[0].content as Blob).text()).population).toBe(5n);
  const linking = await floating();
  await linking.act(() => share(linking.desk));
  expect(Life.from(fromLink(linking.desk.link)).population).toBe(5n);
  const asking = await floating();
  await asking.act(() => identify(asking.desk));
  expect(asking.desk.note).toBe("Glider: spaceship of period 4, which moves by 1, 1.\nxq4_153");
});

test("text that names no rule is pasted under the pattern's own, and one that names another is opened", async () => {
  const { desk, run, act, shown } = await visit();
  await act(() => desk.setRule("B36/S23"));
  for (const text of ["bo$2bo$3o!", "xq4_153", "x = 3, y = 1, rule = b36/s23\n3o!"]) {
    await act(
      () => desk.select(null),
      () => desk.paste(text),
    );
    expect(run.frame).toMatchObject({ rule: "B36/S23", population: 36n, isFloating: true });
  }
  await act(() => desk.paste("x = 2, y = 1, rule = B2/S\n2o!"));
  expect([run.frame!.rule, ...shown()]).toEqual(["B2/S", 0, 2]);
});

test("a selection that is turned four times is where it was, and has taken no neighbor along", async () => {
  const { desk, act, life, shown } = await visit();
  for (const neighbor of ["2bo", "3bo", "o"]) {
    await act(() => desk.open(`${neighbor}2$5o$o!`));
    const before = life();
    await act(
      () => desk.select({ x: 0n, y: 2n, width: 5n, height: 2n }),
      () => desk.turn("clockwise"),
    );
    expect(life().equals(before)).toBe(false);
    await act(...new Array<() => unknown>(3).fill(() => desk.turn("clockwise")));
    expect(life().equals(before)).toBe(true);
    await act(() => desk.do("erase"));
    expect(shown()).toEqual([0, 1]);
  }
});

test("a drawing is there on the next visit with its strokes to undo, and a link does not take it away", async () => {
  const first = await visit();
  await first.act(
    () => first.desk.do("clear"),
    () => first.stroke(BLINKER),
    () => first.desk.step(1n),
  );
  const { shared } = first;
  await visit({ shared, link: `#rle=${encodeURIComponent(catalog.glider)}` });
  expect((await visit({ shared })).shown()).toEqual([0, 5]);
  const { desk, run, act, shown } = await visit({ shared, tab: first.tab });
  expect([...shown(), run.frame!.canReset]).toEqual([1, 3, true]);
  await act(
    () => desk.do("undo"),
    () => desk.do("undo"),
  );
  expect(shown()).toEqual([0, 0]);
});

test("a reload of one's own link keeps Reset, the link can be pasted, and none opens that is cut off", async () => {
  const first = await visit();
  await first.act(
    () => first.desk.step(30n),
    () => share(first.desk),
  );
  const { link } = first.desk;
  const { desk, run, act, shown } = await visit({ shared: first.shared, link });
  expect([run.frame!.canReset, desk.link]).toEqual([true, link]);
  await act(
    () => desk.do("clear"),
    () => desk.paste(`https://example.org/life.html${link}\n`),
  );
  expect([...shown(), desk.link]).toEqual([30, 41, link]);
  for (let length = "#size=1".length; length < link.length; length++)
    expect(() => fromLink(link.slice(0, length))).toThrow("not whole");
  const old = `#rle=${encodeURIComponent(Life.from(catalog["gosper-gun"]).toRle())}`;
  expect(() => fromLink(old.slice(0, -14))).toThrow("not whole");
});

test("a link leaves out a rule file that is too long for it, and waits for that where it is opened", async () => {
  const long = fileOf("Fade.rule", RULE + "# a remark\n".repeat(1000));
  const first = await visit();
  await first.act(() => first.desk.openFiles([long, fileOf("a.rle", FADING)]));
  const lacksRule = share(first.desk);
  await first.post.finish(lacksRule);
  const { desk, run, page, act } = await visit({ link: first.desk.link });
  expect([await lacksRule, page.error]).toEqual([
    true,
    'the rule "Fade" is not known here. Open its .rule file too',
  ]);
  await act(() => desk.openFiles([long]));
  expect(run.frame).toMatchObject({ rule: "Fade", population: 2n });
});

test("what is too large for RLE or a link is refused by its population, and saves as macrocell", async () => {
  const { desk, page, post, act, life } = await visit();
  await act(
    () => desk.step(2n ** 50n),
    () => save(desk, "rle"),
  );
  expect(page.error).toBe("this pattern has too many cells for RLE. Save it as macrocell");
  const saved = save(desk, "mc");
  await post.finish(saved);
  expect(life().equals(await ((await saved)[0].content as Blob).text())).toBe(true);
  await act(
    () => desk.soup("1"),
    () => share(desk),
  );
  expect(page.error).toContain("too large for a link");
});

test("Identify tells growth, can be canceled, and its answer goes with the link when the pattern changes", async () => {
  const { desk, post, act, attempt, stroke } = await visit();
  await act(() => identify(desk));
  expect(desk.note).toMatch(/^Gun of period 30, which grows for ever/);
  for (const change of [
    () => desk.step(1n),
    () => stroke(BLINKER),
    () => desk.setRule("B3/S2"),
    () => desk.do("undo"),
  ]) {
    await act(
      () => desk.open(catalog.blinker),
      () => identify(desk),
      () => share(desk),
    );
    expect([desk.note, desk.link]).not.toContain("");
    await act(change);
    expect([desk.note, desk.link]).toEqual(["", ""]);
  }
  void attempt(() => identify(desk));
  expect(desk.jobs.current?.label).toBe("Looking for a period");
  await post.finish(desk.cancel());
  expect([desk.jobs.current, desk.note]).toEqual([null, ""]);
});

test("a soup fills a bounded grid, and what is drawn beyond its edge is passed over", async () => {
  const { desk, run, act, stroke, life, shown } = await visit();
  await act(
    () => desk.do("clear"),
    () => desk.setRule("B3/S23:T9,6"),
    () =>
      stroke([
        [4n, 2n],
        [5n, 2n],
      ]),
  );
  expect([run.frame!.edges, ...shown()]).toEqual([{ left: -4n, right: 4n, top: -3n, bottom: 2n }, 0, 1]);
  await act(() => desk.soup("1"));
  expect([run.frame!.rule, life().bounds]).toEqual([
    "B3/S23:T9,6",
    { x: -4n, y: -3n, width: 9n, height: 6n },
  ]);
});

test.each(["Fade.rule", "Fade (1).rule", "download.rule.txt"])(
  "a pattern waits for its rule in %s, and the rule is still known on the next visit",
  async (name) => {
    const first = await visit();
    await first.act(() => first.desk.openFiles([fileOf("fading.rle", FADING)]));
    expect(first.page.error).toContain("Open its .rule file too");
    await first.act(() => first.desk.openFiles([fileOf(name, RULE)]));
    first.desk.pen = 2;
    await first.act(() => first.stroke([[9n, 9n]]));
    expect([first.life().get(9, 9), first.run.frame!.colors![2]]).toEqual([2, "#010203"]);
    const { desk, run, act } = await visit({ shared: first.shared });
    expect(run.frame).toMatchObject({ rule: "Fade", population: 3n, name: "fading.rle" });
    await act(
      () => desk.open(catalog.tub),
      () => desk.setRule("Fade"),
    );
    expect(run.frame).toMatchObject({ rule: "Fade", name: "Tub" });
  },
);

test("of a zip with several patterns the user chooses one, which brings its rule", async () => {
  const { desk, run, act } = await visit();
  const zip = zipSync({
    "a.rle": strToU8(catalog.tub),
    "b.rle": strToU8(FADING),
    "Fade.rule": strToU8(RULE),
  });
  await act(() => desk.openFiles([fileOf("two.zip", zip)]));
  expect(desk.zip!.entries).toEqual(["a.rle", "b.rle"]);
  await act(
    () => desk.openFile(desk.zip!.file, "b.rle"),
    () => desk.step(1n),
    () => identify(desk),
  );
  expect([desk.zip, run.frame!.rule, desk.note]).toEqual([null, "Fade", "Still life."]);
  const saved = save(desk, "mc");
  await act(() => saved);
  const [pattern, rule] = await saved;
  const opened = Life.from(await (pattern.content as Blob).text(), {
    ruleFiles: { [rule.name]: rule.content as string },
  });
  expect([pattern.name, opened.rule]).toEqual(["pattern.mc", "Fade"]);
});

test("a mistyped rule asks for no file, a faulty rule file is refused, and no error speaks to programmers", async () => {
  const { desk, page, act } = await visit();
  for (const typed of ["B3/S2x", "B3//S23", "b3s23/", "3-23", "B3\\S23", "R5,C0"]) {
    await act(() => desk.setRule(typed));
    expect([typed, /rule/.test(page.error), /file/i.test(page.error)]).toEqual([typed, true, false]);
  }
  await act(() => desk.setRule("Lfie"));
  expect(page.error).toContain("Check its spelling");
  await act(() => desk.openFiles([fileOf("Junk.rule", "hello")]));
  expect([page.error, desk.ruleFiles]).toEqual([expect.stringContaining("expected @RULE"), {}]);
  await act(() => desk.paste("Hello, you!"));
  expect(page.error).toMatch(/or an apgcode\)$/);
});

test("a run and another tab's pattern are both kept, and one that the browser has no room for is known", async () => {
  const first = await visit({ shared: newStore(1_000_000) });
  const { shared } = first;
  const second = await visit({ shared });
  await first.act(() => first.desk.open(Life.from(soup({ width: 300 })).toRle()));
  second.desk.play();
  await second.post.deliver(20);
  void second.desk.keep();
  await second.post.deliver(20);

  const { desk, act, shown } = await visit({ shared });
  expect(shown()[0]).toBeGreaterThan(0);
  await act(() => desk.do("undo"));
  expect([shown(), desk.isKept]).toEqual([first.shown(), true]);
  await act(() => desk.open(Life.from(soup({ width: 1100 })).toRle()));
  expect(desk.isKept).toBe(false);
});

test("whatever is done, and however late the workers answer, what is shown and kept is the pattern", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { desk, run, post, shared, world, attempt, stroke, life } = await visit({ post: new Post(seed) });
      const random = new Random(seed);
      const place = () => BigInt(random.int(12) - 6);
      const actions = [
        () => (run.isRunning ? desk.pause() : desk.play()),
        () => desk.step(random.pick([1n, -1n])),
        ...(["reset", "clear", "undo", "redo", "place", "erase"] as const).map(
          (change) => () => desk.do(change),
        ),
        () => desk.cancel(),
        () => stroke([[place(), place()]]),
        () => desk.open(catalog[random.pick(["block", "blinker", "glider"] as const)]),
        () => desk.openFiles([fileOf("toad.rle", catalog.toad)]),
        () => desk.setRule(random.pick(["B3/S23", "B36/S23", "?"])),
        () => desk.select({ x: place(), y: place(), width: 5n, height: 5n }),
        () => desk.paste(catalog.tub),
        () => desk.turn("clockwise"),
        () => share(desk),
        () => share(desk),
      ];
      for (let round = 0; round < 12; round++) {
        for (let count = 0; count < 4; count++) {
          void attempt(random.pick(actions));
          await post.deliver(random.int(12));
        }
        await post.finish(desk.pause());
        expect(run.frame).toEqual(world.frame(run.lens.view));
        expect([desk.jobs.current, run.isStepping]).toEqual([null, false]);
        if (desk.link) expect(life().equals(fromLink(desk.link))).toBe(true);
        expect((await visit({ shared })).life().toRle()).toBe(life().toRle());
      }
    }),
    { numRuns: 8 },
  );
});

test("a script goes with its pattern, and the reader's own speed comes back", async () => {
  const { desk, run, act, shared, tab } = await visit();
  run.stepsPerSecond = 10;
  await act(() => desk.open("#C [[ LOOP 20 GPS 1 ]]\nbo$2bo$3o!"));
  expect((await visit({ shared, tab })).run.stepsPerSecond).toBe(1);
  await act(() => desk.do("undo"));
  expect([run.stepsPerSecond, run.frame!.script]).toEqual([10, {}]);
});

test.each(["clockwise", "mirror"] as const)(
  "turned %s, a pattern on hexagons goes on as before",
  async (turn) => {
    const { desk, act, shown } = await visit();
    await act(
      () => desk.open("x = 7, y = 6, rule = B2/S34H\nbo$obo$3o2bo$2b3o$3bobo$4b2o!"),
      () => desk.turn(turn),
      () => desk.step(3n),
    );
    expect(shown()).toEqual([3, 13]);
  },
);

test("the editor's own copy is pasted under a new rule, and Redo brings back a paste that was not placed", async () => {
  const { desk, run, act, shown } = await visit();
  let text = "";
  await act(
    () => desk.open("x = 3, y = 1, rule = B36/S23\n3o!"),
    async () => (text = await desk.copy()),
    () => desk.open("!"),
    () => desk.paste(text),
    () => desk.do("undo"),
    () => desk.do("redo"),
  );
  expect([run.frame!.rule, ...shown()]).toEqual(["B3/S23", 0, 3]);
});

test("after a reload, Undo leads into this tab's own past", async () => {
  const first = await visit();
  await visit({ shared: first.shared, link: "#rle=5o!" });
  await first.act(() => first.stroke([[-9n, -9n]]));
  const { desk, act, shown } = await visit({ shared: first.shared, tab: first.tab });
  await act(() => desk.do("undo"));
  expect(shown()).toEqual([0, 36]);
});
