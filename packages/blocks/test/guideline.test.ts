import { Grid } from "@games/grid";
import { describe, expect, test } from "vitest";
import { Blocks, PIECES, rulesets, Versus, type BlocksOptions, type Spin } from "../src";
import { attacksOf } from "../src/rules/attack";
import { award, continueStreaks, type Streaks } from "../src/rules/scoring";
import { awardsOf, filled, gameWith, sorted, ticksUntil, times, wait } from "./helpers";

const rules = rulesets.guideline;
const wellRows = (count: number) => new Array<string>(count).fill("#########.");
const dropIntoWell = (game: Blocks) => game.tap("clockwise", ...times(4, "right"), "hardDrop");

describe("pieces", () => {
  test.each([
    ["I", "3,0 4,0 5,0 6,0"],
    ["O", "4,-1 5,-1 4,0 5,0"],
    ["T", "4,-1 3,0 4,0 5,0"],
    ["S", "4,-1 5,-1 3,0 4,0"],
    ["Z", "3,-1 4,-1 4,0 5,0"],
    ["J", "3,-1 3,0 4,0 5,0"],
    ["L", "5,-1 3,0 4,0 5,0"],
  ])("%s spawns above the well and moves one row down", (queue, cells) => {
    expect(sorted(new Blocks({ queue }).piece!.cells)).toEqual(cells.split(" ").sort());
  });

  test("a piece stays above the well if the row below is taken", () => {
    expect(gameWith(new Array<string>(20).fill("....#....."), "T").piece!.y).toBe(-2);
  });

  // SRS is also published as offsets for each orientation, with y up. A kick is the old offset minus the new one, less the
  // shift that the first of them makes.
  test.each([
    [
      "TSZJL",
      ["0,0 0,0 0,0 0,0 0,0", "0,0 1,0 1,-1 0,2 1,2", "0,0 0,0 0,0 0,0 0,0", "0,0 -1,0 -1,-1 0,2 -1,2"],
    ],
    [
      "I",
      ["0,0 -1,0 2,0 -1,0 2,0", "-1,0 0,0 0,0 0,1 0,-2", "-1,1 1,1 -2,1 1,0 -2,0", "0,1 0,1 0,1 0,-1 0,2"],
    ],
  ])("the kicks of %s are the differences of their offsets", (pieces, table) => {
    const offsets = table.map((row) => row.split(" ").map((pair) => pair.split(",").map(Number)));
    const kicks = (from: number, to: number) => {
      const shifts = offsets[from].map(([x, y], index) => [
        x - offsets[to][index][0],
        offsets[to][index][1] - y,
      ]);
      return shifts.map(([x, y]) => `${x - shifts[0][0]},${y - shifts[0][1]}`);
    };
    for (const piece of PIECES.filter((each) => pieces.includes(each))) {
      for (const from of [0, 1, 2, 3]) {
        expect(rules.rotation[piece].clockwise[from].map(String)).toEqual(kicks(from, (from + 1) % 4));
        expect(rules.rotation[piece].counterclockwise[from].map(String)).toEqual(kicks(from, (from + 3) % 4));
      }
    }
  });

  test("every seven pieces are the seven, and five are shown", () => {
    const game = new Blocks({ seed: 5, height: 200 });
    const dealt = Array.from({ length: 70 }, () => [game.piece!.type, game.tap("hardDrop")][0]);
    for (let bag = 0; bag < 70; bag += 7)
      expect(dealt.slice(bag, bag + 7).sort()).toEqual([...PIECES].sort());
    expect(game.queue).toHaveLength(5);
  });

  test("hold swaps once for each lock, and the piece spawns afresh", () => {
    const game = new Blocks({ queue: "TIOS" });
    game.tap("left", "clockwise", "hold", "hold");
    expect([game.hold, game.piece!.type, game.canHold]).toEqual(["T", "I", false]);
    game.tap("hardDrop", "hold");
    expect([game.hold, game.queue[0]]).toEqual(["O", "S"]);
    expect(game.piece).toMatchObject({ type: "T", orientation: 0, x: 3, y: -1 });
  });

  test("the ghost is where a hard drop lands, and shows in the grid on request", () => {
    const game = new Blocks({ queue: "I", ghost: true });
    expect(sorted(game.piece!.ghost)).toEqual(["3,19", "4,19", "5,19", "6,19"]);
    expect([game.grid.get(3, 19), new Blocks({ queue: "I" }).grid.get(3, 19)]).toEqual([9, 0]);
  });
});

describe("timing", () => {
  test.each([
    [1, 0.01667],
    [5, 0.04693],
    [10, 0.2598],
    [15, 2.36],
    [19, 20],
    [30, 20],
  ])("level %i falls %f rows a tick", (level, speed) => {
    const game = new Blocks({ level, height: 1000, queue: "I" });
    const ticks = Math.round(900 / speed);
    wait(game, ticks);
    expect(Math.abs(game.piece!.y + 1 - ticks * speed)).toBeLessThan(1.5);
  });

  test("soft drop is 20 times gravity and scores 1 a row; hard drop scores 2, at any level", () => {
    const game = new Blocks({ queue: "I" });
    game.press("softDrop");
    wait(game, 30);
    expect([game.piece!.y + 1, game.stats.score]).toEqual([11, 11]);
    const fast = new Blocks({ queue: "I", level: 7 });
    fast.tap("softDrop", "hardDrop");
    expect(fast.stats.score).toBe(1 + 2 * 18);
  });

  const grounded = () => {
    const game = new Blocks({ queue: "O" });
    game.tap(...times(19, "softDrop"));
    return game;
  };

  test("a piece locks after 30 ticks on the ground, and a move restarts them", () => {
    const still = grounded();
    const moved = grounded();
    expect(ticksUntil(still, () => still.stats.pieces)).toBe(30);
    wait(moved, 29);
    moved.tap("left");
    expect(ticksUntil(moved, () => moved.stats.pieces)).toBe(30);
  });

  test.each([
    [14, 30],
    [15, 1],
  ])("after %i moves on the ground a piece has %i ticks", (moves, ticks) => {
    const game = grounded();
    for (let move = 0; move < moves; move++) {
      wait(game, 20);
      game.tap(move % 2 ? "left" : "right");
    }
    expect(ticksUntil(game, () => game.stats.pieces)).toBe(ticks);
  });

  test("a lower row gives the moves back", () => {
    const game = gameWith(["....#....."], "O");
    game.tap(
      ...times(18, "softDrop"),
      ...times(13, "clockwise"),
      "right",
      "softDrop",
      ...times(14, "clockwise"),
    );
    expect(ticksUntil(game, () => game.stats.pieces)).toBe(30);
  });

  test("a held key shifts at once, after 9 ticks, and then every 2; with ARR 0, to the wall", () => {
    const game = new Blocks({ queue: "O" });
    game.press("left");
    const shifts = [3, 2, 1, 0].map((x) => ticksUntil(game, () => game.piece!.x === x));
    expect(shifts).toEqual([0, 9, 2, 2]);
    const fast = new Blocks({ queue: "O", rules: { ...rules, das: 8, arr: 0 } });
    fast.press("right");
    wait(fast, 7);
    expect([fast.piece!.x, fast.tick(), fast.piece!.x]).toEqual([5, undefined, 8]);
  });

  test("nothing happens while the game is paused", () => {
    const game = new Blocks();
    const before = game.snapshot();
    game.paused = true;
    game.tap("hardDrop");
    wait(game, 500);
    expect(game.snapshot()).toEqual(before);
  });
});

describe("scoring", () => {
  const score = (
    streaks: Streaks,
    lock: { lines: number; spin: Spin; perfectClear: boolean },
    level: number,
  ) => {
    const clear = continueStreaks(rules, streaks, { ...lock, digs: false });
    return award(rules, clear, level, attacksOf(rules.garbage, clear, 1));
  };
  const earn = (
    lines: number,
    spin: Spin,
    { perfectClear = false, clears = 0, difficult = false, level = 1 } = {},
  ) => {
    const { points, attack } = score(
      { clears, chain: Number(difficult) },
      { lines, spin, perfectClear },
      level,
    );
    return `${points}/${attack}`;
  };

  test("clears earn their points and garbage", () => {
    expect([0, 1, 2, 3, 4].map((lines) => earn(lines, "none"))).toEqual([
      "0/0",
      "100/0",
      "300/1",
      "500/2",
      "800/4",
    ]);
    expect([0, 1, 2].map((lines) => earn(lines, "mini"))).toEqual(["100/0", "200/0", "400/1"]);
    expect([0, 1, 2, 3].map((lines) => earn(lines, "full"))).toEqual(["400/0", "800/2", "1200/4", "1600/6"]);
  });

  test("a perfect clear adds its points, and sends 10 rows in place of all else", () => {
    expect([1, 2, 3, 4].map((lines) => earn(lines, "none", { perfectClear: true }))).toEqual([
      "900/10",
      "1500/10",
      "2300/10",
      "2800/10",
    ]);
    expect(earn(4, "none", { perfectClear: true, difficult: true })).toBe("4400/10");
    const game = gameWith(["###....###"], "I");
    const awards = awardsOf(game);
    game.tap("hardDrop");
    expect(awards).toMatchObject([{ perfectClear: true, points: 900 }]);
  });

  test("combos add 50 times combo times level, and their garbage", () => {
    const earned = Array.from({ length: 13 }, (_, clears) => earn(1, "none", { clears, level: 2 }));
    expect(earned).toEqual(
      [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5].map((rows, combo) => `${200 + 100 * combo}/${rows}`),
    );
  });

  test("only a plain clear breaks back-to-back, and any lock without a clear ends a combo", () => {
    const streaks = { clears: 0, chain: 0 };
    const locks = [
      [4, "none"],
      [0, "full"],
      [1, "mini"],
      [2, "none"],
      [4, "none"],
      [4, "none"],
    ] as const;
    const awards = locks.map(([lines, spin]) => score(streaks, { lines, spin, perfectClear: false }, 1));
    expect(awards.map(({ points, attack }) => `${points}/${attack}`)).toEqual([
      "800/4",
      "400/0",
      "300/1",
      "350/1",
      "900/5",
      "1350/6",
    ]);
  });

  test("a clear is scored at the level before it, and every 10 lines are a level", () => {
    const game = gameWith(wellRows(13), "III");
    const awards = awardsOf(game);
    const events = [] as unknown[];
    game.on("clear", ({ rows }) => events.push(rows));
    game.on("level", (event) => events.push(event));
    for (let piece = 0; piece < 3; piece++) dropIntoWell(game);
    expect(awards.map(({ points }) => points)).toEqual([800, 1250, 1300]);
    expect(events.slice(2)).toEqual([[16, 17, 18, 19], { level: 2 }]);
  });

  test.each([
    [
      "both front corners",
      ["...#......", "###...####", "####.#####"],
      ["clockwise", ...times(19, "softDrop"), "clockwise"],
      "full",
      2,
    ],
    [
      "one front corner",
      [".#########"],
      [...times(3, "left"), ...times(19, "softDrop"), "clockwise"],
      "mini",
      1,
    ],
    ["no turn at the end", ["#.#......."], ["clockwise", "clockwise", ...times(3, "left")], "none", 0],
  ] as const)("a T with %s", (_, rows, inputs, spin, lines) => {
    const game = gameWith([...rows], "T");
    const awards = awardsOf(game);
    game.tap(...inputs, "hardDrop");
    expect(awards).toMatchObject([{ spin, lines }]);
  });

  test("the fifth kick makes a full spin of what would be a mini", () => {
    const game = gameWith(["##........", "#.........", "#.########", "#..#######", "#..#######"], "T");
    const awards = awardsOf(game);
    game.tap(...times(19, "softDrop"), "left", "left", "clockwise", "hardDrop");
    expect(awards).toMatchObject([{ spin: "full", lines: 2 }]);
  });
});

describe("garbage and endings", () => {
  test("an attack cancels waiting rows before any are sent", () => {
    const game = gameWith(wellRows(5), "I");
    game.receiveGarbage(3);
    dropIntoWell(game);
    expect([game.stats.pending, game.stats.sent, filled(game.stack)]).toEqual([0, 1, 9]);
  });

  test("at most 10 rows enter after a lock, and about 27% of them move the gap", () => {
    const game = new Blocks({ height: 1000 });
    game.receiveGarbage(800);
    game.tap("hardDrop");
    expect([game.stats.pending, filled(game.stack)]).toEqual([790, 94]);
    game.tap(...times(79, "hardDrop"));
    const gaps = game.stack
      .toRows()
      .slice(200)
      .map((row) => row.indexOf("."));
    const moved = gaps.filter((gap, row) => row % 10 && gap !== gaps[row - 1]).length;
    expect(moved / 720).toBeCloseTo(0.27, 1);
  });

  const tower = (rows: number, row = "....#.....") => new Array<string>(rows).fill(row);
  test.each<[string, string[], BlocksOptions, (game: Blocks) => void]>([
    ["lockOut", tower(20), { queue: "O" }, (game) => game.tap("hardDrop")],
    ["blockOut", tower(19), { queue: "OO" }, (game) => game.tap("hardDrop")],
    ["blockOut", tower(21, "...#......"), { queue: "OT" }, (game) => game.tap("hold")],
    [
      "pushOut",
      tower(40, "#........."),
      { queue: "O" },
      (game) => (game.receiveGarbage(1), game.tap("hardDrop")),
    ],
  ])("%s ends the game", (ending, rows, options, act) => {
    const game = gameWith(rows, "", options);
    const events: unknown[] = [];
    game.on("gameOver", (event) => events.push(event));
    expect(game.over).toBe(false);
    act(game);
    expect([game.over, game.piece, events]).toEqual([true, null, [{ ending }]]);
  });

  test.each([
    ["sprint", 40, 1],
    ["marathon", 150, 16],
  ] as const)("a %s ends at %i lines", (mode, lines, level) => {
    const game = new Blocks({ mode, width: 4, queue: "I".repeat(200) });
    game.tap(...times(200, "hardDrop"));
    expect([game.ending, game.stats.lines, game.stats.level]).toEqual(["goal", lines, level]);
  });

  test("in versus both get the same pieces, garbage crosses, and the survivor wins", () => {
    const match = new Versus({ stack: Grid.fromRows(wellRows(5)), queue: "I" });
    const [first, second] = match.players;
    second.receiveGarbage(2);
    const start = match.snapshot();
    dropIntoWell(first);
    match.tick();
    expect(second.stats.pending).toBe(6);
    second.tap("hardDrop");
    expect(second.queue).toEqual(first.queue);
    second.tap(...times(20, "hardDrop"));
    match.tick();
    first.tap(...times(30, "hardDrop"));
    expect([match.over, match.winner]).toEqual([true, 0]);
    match.restore(start);
    dropIntoWell(first);
    match.tick();
    expect([match.over, second.stats.pending]).toEqual([false, 6]);
  });

  test("garbage arrives during a pause", () => {
    const game = Object.assign(new Blocks(), { paused: true });
    game.receiveGarbage(4);
    expect(game.stats.pending).toBe(4);
  });

  test("a listener that throws holds no key down, and keeps no event from the others", () => {
    const game = gameWith(tower(20), "O");
    const endings: unknown[] = [];
    game.on("lock", () => {
      throw new Error("a bug in the listener");
    });
    game.on("gameOver", ({ ending }) => endings.push(ending));
    expect(() => game.tap("hardDrop")).toThrow("a bug");
    expect([endings, game.snapshot().held]).toEqual([["lockOut"], []]);
  });
});

test.each<[unknown, string]>([
  [{ rules: "nes" }, 'rules must be one of guideline, classic, brick, league, found "nes"'],
  [{ height: 1001 }, "height must be a whole number from 4 to 1000, found 1001"],
  [{ rules: { ...rules, das: -1 } }, '"das" must be >=0, found -1'],
  [{ rules: { ...rules, dass: 1 } }, '"dass" is not known'],
  [{ rules: { hold: false } }, '"width" is missing'],
  [{ rules: { ...rules, buffer: 0 } }, "I spawns outside"],
  [{ stack: Grid.fromRows(["####"]) }, "full row"],
  [{ stack: Grid.fromRows(["###."]), width: 5 }, "is 4 cells wide, and the well 5"],
  ["brick", 'options must be an object, found "brick"'],
  [{ queue: "TX" }, 'found "X"'],
])("wrong options are refused by name: %#", (options, message) => {
  expect(() => new Blocks(options as BlocksOptions)).toThrow(message);
});

test("the back-to-back chain is counted under rules without surge too", () => {
  const game = new Blocks({ stack: Grid.fromRows(wellRows(13)), queue: "III" });
  for (let piece = 0; piece < 3; piece++) dropIntoWell(game);
  expect(game.stats.chain).toBe(3);
});
