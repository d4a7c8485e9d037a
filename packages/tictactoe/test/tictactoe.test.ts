import { perfectPlayer, perft, solve } from "@games/ai";
import { checkGame } from "@games/ai/testing";
import { GameError, Random } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { refusedOr } from "../../../scripts/test/refused";
import { fromPosition, History, presets, TicTacToe, toPosition } from "../src";
import { blockingPlayer } from "../src/bots";
import { games, playAll } from "./games";

function walk(game: TicTacToe, visit: () => void) {
  visit();
  for (const move of game.moves()) {
    game.play(move);
    walk(game, visit);
    game.undo();
  }
}

test("there are 5,478 positions, 765 up to symmetry, and 255,168 games", () => {
  const game = new TicTacToe();
  const positions = new Set<unknown>();
  const classes = new Set<string>();
  const results = { X: 0, O: 0, draw: 0 };
  walk(game, () => {
    if (game.outcome) results[(["X", "O", "draw"] as const)[game.outcome.winner ?? 2]]++;
    if (positions.has(game.key())) return;
    positions.add(game.key());
    const images = [game.grid, game.grid.flip()].flatMap((grid) =>
      [0, 1, 2, 3].map((turns) => grid.rotate(turns).cells.join("")),
    );
    classes.add(images.sort()[0]);
  });
  expect([positions.size, classes.size]).toEqual([5478, 765]);
  expect(results).toEqual({ X: 131_184, O: 77_904, draw: 46_080 });
  expect(perft(game, 9)).toBe(127_872);
});

test.each([0, 1])("the perfect player loses to no sequence of replies as player %i", (side) => {
  const game = new TicTacToe();
  const player = perfectPlayer({ seed: 3 });
  const winners = new Set<number | null>();
  const explore = () => {
    if (game.outcome) return void winners.add(game.outcome.winner);
    for (const move of game.turn === side ? [player.choose(game)] : game.moves()) {
      game.play(move);
      explore();
      game.undo();
    }
  };
  explore();
  expect(winners).toEqual(new Set([side, null]));
});

test("a game ends exactly when a plain scan of the board finds a line", () => {
  fc.assert(
    fc.property(games(7), (game) => {
      const { grid, rules } = game;
      const [winningLine] = game.winningLines;
      const runs = [...grid.cells.keys()]
        .flatMap((cell) => grid.lines(cell % grid.width, Math.floor(cell / grid.width)))
        .flatMap(
          (line) =>
            line
              .map((cell) => grid.get(...cell))
              .join("")
              .match(/1+|2+/g) ?? [],
        )
        .filter((run) => (rules.exact ? run.length === rules.k : run.length >= rules.k));
      const maker = runs.length ? Number(runs[0][0]) - 1 : null;
      if (maker === null) expect(game.outcome).toEqual(grid.cells.includes(0) ? null : { winner: null });
      else expect(game.outcome).toEqual({ winner: rules.misere ? 1 - maker : maker });
      expect(
        winningLine
          ? runs.includes(winningLine.map((cell) => grid.get(...cell)).join(""))
          : runs.length === 0,
      ).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test("every position goes to text and back", () => {
  fc.assert(
    fc.property(games(8), (game) => {
      const copy = fromPosition(toPosition(game));
      expect([copy.grid, copy.rules, copy.turn, copy.outcome]).toEqual([
        game.grid,
        game.rules,
        game.turn,
        game.outcome,
      ]);
    }),
    { numRuns: 500 },
  );
  expect(toPosition(fromPosition("\ufeffx . .\r\n. o .\r\n. . .\r\n"))).toBe("X../.O./... k=3");
});

test.each([
  ["XX./.../...", "X has 2 stones and O has 0"],
  ["XXX/OOO/...", "would have ended earlier"],
  ["X../.../... gravity", "nothing under it"],
  ["X../.?./...", "line 1, column 6"],
  ["X../..", "row 2 has 2 cells"],
])("%s is refused", (text, message) => {
  expect(() => fromPosition(text)).toThrow(message);
});

test("an illegal move names its cause and changes nothing", () => {
  const game = playAll(new TicTacToe(), [4]);
  expect(() => game.play(4)).toThrow("square 4 is taken");
  for (const move of [9, -1, 1.5, NaN, "1" as never])
    expect(() => game.play(move)).toThrow("expected a square from 0 to 8");
  expect(toPosition(game)).toBe(".../.X./... k=3");
  expect(() => playAll(new TicTacToe({ gravity: true }), [0, 0, 0, 0])).toThrow("column 0 is full");
  expect(() => new TicTacToe({ width: 33 })).toThrow(GameError);
});

test("the game keeps the Game contract", () => {
  for (const options of [{}, { width: 7, height: 6, k: 4, gravity: true }]) {
    expect(checkGame(() => new TicTacToe(options), { describe: toPosition })).toEqual([]);
  }
});

test("a move in the past replaces the future", () => {
  const history = new History(playAll(new TicTacToe(), [0, 1, 2]));
  history.travel(-2);
  expect(history.game.turn).toBe(1);
  history.play(8);
  expect([history.moves, history.canTravel(1)]).toEqual([[0, 8], false]);
});

test("neither a hint, an illegal move nor a failed journey changes the history", () => {
  const history = new History(playAll(new TicTacToe(), [0, 1, 2]));
  history.travel(-1);
  solve(history.game);
  history.game.play(5);
  expect(() => history.play(0)).toThrow("taken");
  expect(() => history.travel(2)).toThrow("2 back and 1 forward");
  history.travel(1);
  expect(toPosition(history.game)).toBe("XOX/.../... k=3");
});

test("the classic opponent blocks, even where it could win", () => {
  for (let seed = 0; seed < 10; seed++) {
    expect(blockingPlayer({ seed }).choose(fromPosition("OO./..X/XX."))).toBe(8);
    expect(blockingPlayer({ seed }).choose(fromPosition("..../..../OXX. gravity"))).toBe(3);
  }
});

test("spaces between cells separate cells, also between slashes", () => {
  expect(toPosition(fromPosition("X O . / . X . / . . O"))).toBe("XO./.X./..O k=3");
});

test("a position reads back the same, and a part of its text is refused or is a whole position", () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 32 }));
  const flag = fc.boolean();
  const rules = fc.record({ width: side, height: side, k: side, gravity: flag, misere: flag, exact: flag });
  fc.assert(
    fc.property(rules, fc.nat(), fc.nat(1024), (rules, seed, plies) => {
      const game = new TicTacToe(rules);
      const random = new Random(seed);
      while (!game.outcome && game.played.length < plies) game.play(random.pick(game.moves()));
      const text = toPosition(game);
      const copy = fromPosition(text);
      expect([copy.rules, copy.grid, copy.outcome]).toEqual([game.rules, game.grid, game.outcome]);

      const prefix = text.slice(0, random.int(text.length));
      const part = refusedOr(() => fromPosition(prefix));
      // All that the prefix says must be in what was read. The format has no mark for its end.
      if (part) expect(toPosition(part).startsWith(prefix.replace(/[/ ]$/, ""))).toBe(true);
    }),
  );
});

test("a stone that makes two lines has both", () => {
  const game = new TicTacToe();
  for (const move of [1, 4, 2, 5, 3, 7, 6, 8]) game.play(move);
  expect(game.winningLines).toEqual([]);
  game.play(0);
  expect(game.winningLines.map(String).sort()).toEqual(["0,0,0,1,0,2", "0,0,1,0,2,0"]);
});

test("a copy of the rules keeps renju, whether it is on or off", () => {
  const copies = [presets.renju, presets.gomoku].map((preset) => ({ ...new TicTacToe(preset).rules }));
  expect(copies.map(({ renju }) => renju)).toEqual([true, false]);
  expect(new TicTacToe({ ...presets.renju, ...copies[1] }).rules.renju).toBe(false);
});

test("a move that is given as x and y is refused", () => {
  const game = new TicTacToe() as unknown as { play(x: number, y: number): void };
  expect(() => game.play(1, 1)).toThrow("moveAt(x, y)");
});
