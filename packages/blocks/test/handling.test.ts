import { expect, test } from "vitest";
import { Blocks, Playback, rulesets, type BlocksOptions, type Handling } from "../src";
import { times, wait } from "./helpers";

const gameWith = (handling: Handling, options: BlocksOptions = {}) =>
  new Blocks({ rules: "league", width: 32, queue: "TLJ", handling, ...options });

/** After each of so many ticks, by how many columns the piece has moved. */
function shiftsOver(game: Blocks, ticks: number, from: number) {
  return Array.from({ length: ticks }, () => {
    game.tick();
    return game.piece!.x - from;
  });
}

test.each<[Handling, number[]]>([
  [{ das: 3, arr: 2 }, [1, 1, 2, 2, 3, 3]],
  [{ das: 1.5, arr: 1.5 }, [1, 2, 3, 3, 4, 5]],
  [{ das: 2, arr: 0.5 }, [1, 2, 4, 6, 8, 10]],
  [{ das: 2, arr: 0 }, [1, 15, 15, 15, 15, 15]],
])("a held shift under %j moves %j", (handling, expected) => {
  const game = gameWith(handling);
  const from = game.piece!.x;
  game.press("right");
  expect(shiftsOver(game, 6, from)).toEqual(expected);
});

test("a press late in a tick repeats later, in the game and in its replay", () => {
  const game = gameWith({ das: 1.5, arr: 1.5 });
  const from = game.piece!.x;
  game.subframe(0.6);
  game.press("right");
  expect(shiftsOver(game, 4, from)).toEqual([1, 1, 2, 3]);
  const playback = new Playback(JSON.stringify(game.toReplay()));
  playback.seek(playback.length);
  expect(playback.game.grid).toEqual(game.grid);
});

test("the DAS cut holds a blocked shift back when a new piece comes", () => {
  const ticksToWall = (dasCut: number) => {
    const game = gameWith({ das: 6, arr: 0, dasCut });
    game.press("right");
    wait(game, 10);
    game.tap("hardDrop");
    return shiftsOver(game, 6, game.piece!.x).findIndex(Boolean) + 1;
  };
  expect([ticksToWall(0), ticksToWall(4)]).toEqual([1, 4]);
});

test.each([
  [10, 5],
  [40, 20],
])("soft drop at %i times falls %i rows in 10 ticks, after the press's own", (softDrop, rows) => {
  const game = gameWith({ softDrop }, { height: 40 });
  game.press("softDrop");
  const from = game.piece!.y;
  wait(game, 10);
  expect(game.piece!.y - from).toBe(rows);
});

test("soft drop at 41 is instant, and does not lock", () => {
  const game = gameWith({ softDrop: 41 });
  game.press("softDrop");
  game.tick();
  expect([game.piece!.cells, game.stats.pieces]).toEqual([game.piece!.ghost, 0]);
});

test("keys that are held act on a new piece, hold first", () => {
  const game = gameWith({ initialTurn: "hold", initialHold: "hold" }, { queue: "TLJS" });
  game.press("hold");
  game.press("clockwise");
  game.tap("hardDrop");
  expect([game.hold, game.piece!.type, game.piece!.orientation]).toEqual(["J", "T", 1]);
});

test("keys that are tapped between pieces act on the next, and on no later one", () => {
  const game = gameWith({ initialTurn: "tap" }, { rules: { ...rulesets.league, entryDelay: [5] } });
  const orientations = [["halfTurn"] as const, []].map((inputs) => {
    game.tap("hardDrop", ...inputs);
    wait(game, 5);
    return game.piece!.orientation;
  });
  expect(orientations).toEqual([2, 0]);
});

test("without gravity a piece waits, even on the ground", () => {
  const game = gameWith({}, { gravity: false });
  game.tap(...times(30, "softDrop"));
  wait(game, 1000);
  expect(game.stats.pieces).toBe(0);
});

test.each<[BlocksOptions, string]>([
  [{ handling: { das: 0 } }, '"das" must be >=1, found 0'],
  [{ handling: { initialTurn: "on" as never } }, '"initialTurn"'],
  [{ handling: { sdf: 41 } as never }, '"sdf" is not known'],
  [{ gravity: 0 as never }, "gravity must be true or false"],
  [{ rules: "classic", handling: { das: 5 } }, "the handling of the NES"],
])("wrong handling is refused by name: %#", (options, message) => {
  expect(() => new Blocks(options)).toThrow(message);
});
