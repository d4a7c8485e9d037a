import { Grid } from "@games/grid";
import { describe, expect, test } from "vitest";
import { Blocks, rulesets, type BlocksInput, type BlocksOptions, type Spin } from "../src";
import { attacksOf, multiplierAt } from "../src/rules/attack";
import { awardsOf, gameWith, ticksUntil, times, wait } from "./helpers";

const league = (rows: string[], queue: string, options: BlocksOptions = {}) =>
  gameWith(rows, queue, { rules: "league", ...options });
const wellOf = (rows: number) => ["#.........", ...new Array<string>(rows).fill("#########.")];
const INTO_THE_WELL: BlocksInput[] = ["clockwise", ...times(5, "right"), "hardDrop"];

describe("attack", () => {
  test.each<[number, Spin, number, number, string, number[]]>([
    [1, "none", 2, 0, "", [1]],
    [1, "none", 6, 0, "", [2]],
    [4, "none", 0, 1, "", [5]],
    [2, "full", 1, 1, "", [6]],
    [3, "full", 2, 3, "", [10]],
    [1, "mini", 0, 1, "", [1]],
    [2, "mini", 3, 2, "", [3]],
    [4, "none", 2, 1, "garbage", [8]],
    [1, "none", 0, 4, "", []],
    [1, "none", 0, 5, "", [1, 1, 2]],
    [2, "none", 1, 9, "", [3, 3, 2, 1]],
    [2, "none", 0, 1, "perfect", [2, 5]],
  ])("%i lines, spin %s, combo %i, chain %i %s", (lines, spin, combo, chain, extra, rows) => {
    const clear = { lines, spin, combo, chain, digs: extra === "garbage", perfectClear: extra === "perfect" };
    expect(attacksOf(rulesets.league.garbage, clear, 1)).toEqual(rows);
  });

  test("attacks grow after three minutes", () => {
    const at = (seconds: number) => multiplierAt(rulesets.league.garbage, 60 * seconds);
    expect([at(0), at(180)]).toEqual([1, 1]);
    expect(at(305)).toBeCloseTo(2);
  });

  test("a chain of five ends in a surge of three attacks", () => {
    const game = league(["#...", ...new Array<string>(21).fill("###.")], "IIIIII", { height: 30 });
    const attacks: number[] = [];
    game.on("attack", ({ rows }) => attacks.push(rows));
    for (let clear = 0; clear < 5; clear++) game.tap(...INTO_THE_WELL);
    expect([game.stats.chain, attacks.length]).toEqual([5, 5]);
    game.tap(...INTO_THE_WELL);
    // The last row is that of the combo.
    expect([game.stats.chain, attacks.slice(5)]).toEqual([0, [1, 1, 2, 1]]);
  });

  test("any piece that turns into a place where it cannot move is a mini, but not under the guideline", () => {
    const spinsUnder = (rules: "league" | "guideline") =>
      gameWith(["####..####", "###..#####"], "S", { rules })
        .placements()
        .filter(({ cells }) => cells.every(([, y]) => y >= 18))
        .map(({ spin }) => spin);
    expect([spinsUnder("league"), spinsUnder("guideline")]).toEqual([["mini"], ["none"]]);
  });
});

describe("garbage", () => {
  const garbageRows = (game: Blocks) =>
    Array.from({ length: game.stack.height }, (_, y) => [
      ...game.stack.cells.slice(10 * y, 10 * y + 10),
    ]).filter((row) => row.includes(8));

  test("it travels for 20 ticks, and enters 8 rows a lock with one gap for an attack", () => {
    const game = league([], "OOO", { width: 10 });
    game.receiveGarbage(10);
    wait(game, 19);
    expect(game.incoming).toEqual([{ rows: 10, ticks: 1 }]);
    game.tap("hardDrop");
    expect(garbageRows(game)).toEqual([]);
    wait(game, 1);
    game.tap("hardDrop");
    expect([garbageRows(game).length, game.stats.pending]).toEqual([8, 2]);
    game.tap("hardDrop");
    expect([garbageRows(game).length, new Set(garbageRows(game).map(String)).size]).toEqual([10, 1]);
  });

  test("a clear keeps it out", () => {
    const game = league(["#.........", "###....###"], "I");
    game.receiveGarbage(3);
    wait(game, 20);
    game.tap("hardDrop");
    expect(game.stats).toMatchObject({ lines: 1, pending: 3 });
  });

  test.each([
    [7, 0, 0],
    [2, 0, 2],
    [10, 2, 0],
  ])("in the opening, four rows against %i leave %i and send %i", (incoming, pending, sent) => {
    const game = league(wellOf(4), "I");
    const awards = awardsOf(game);
    game.receiveGarbage(incoming);
    game.tap(...INTO_THE_WELL);
    expect([awards[0].attack, game.stats.pending, game.stats.sent]).toEqual([4, pending, sent]);
  });

  test("four lines that dig send one row more", () => {
    const stack = Grid.fromRows(wellOf(4));
    stack.set(0, 4, 8);
    const game = new Blocks({ rules: "league", stack, queue: "I" });
    game.tap(...INTO_THE_WELL);
    expect(game.stats.sent).toBe(5);
  });
});

describe("the piece", () => {
  test("a half turn is an input of league alone", () => {
    const game = league([], "T", { width: 10 });
    game.tap("halfTurn");
    expect(game.piece?.orientation).toBe(2);
    expect(() => new Blocks().tap("halfTurn")).toThrow('found "halfTurn"');
  });

  test("it locks after more than 30 ticks on the ground", () => {
    const game = league([], "O", { width: 10 });
    game.tap(...times(30, "softDrop"));
    expect(ticksUntil(game, () => game.stats.pieces)).toBe(31);
  });

  test("right after a clear, a piece that is blocked rises", () => {
    // The I spawns in the slot of the top row but one, and the row above it then sinks into the next piece's place.
    const rows = ["....#.....", "###....###", ...new Array<string>(21).fill(".#########")];
    const endingWith = (clutch: boolean) => {
      const game = league(rows, "IO", { rules: { ...rulesets.league, clutch } });
      game.tap("hardDrop");
      return [game.stats.lines, game.ending];
    };
    expect([endingWith(true), endingWith(false)]).toEqual([
      [1, null],
      [1, "blockOut"],
    ]);
  });

  test.each<[BlocksInput[], number]>([
    [["left"], 0],
    [["left", "right"], 2],
    [times(3, "left"), 2],
    [times(3, "clockwise"), 2],
    [["halfTurn"], 0],
    [["left", "right", "softDrop"], 0],
  ])("the taps %j make %i finesse faults", (inputs, faults) => {
    const game = league([], "T", { width: 10 });
    game.tap(...inputs, "hardDrop");
    expect(game.stats.finesseFaults).toBe(faults);
  });
});

test("a clone goes its own way, and what is planned on it holds for the game", () => {
  const game = league([], "TI", { width: 10 });
  game.tap("left");
  const twin = game.clone();
  twin.tap("hold");
  const [{ inputs }] = twin.placements();
  twin.tap(...inputs);
  expect([game.hold, game.stats.pieces]).toEqual([null, 0]);
  game.tap("hold", ...inputs);
  expect(game.toReplay()).toEqual(twin.toReplay());
});
