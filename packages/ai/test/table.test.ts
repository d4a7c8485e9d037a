// The elements' state, without a page.
import { Grid, Random, type Point } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newStore, Post } from "../../../scripts/test/post";
import { pointsOf, usualCellsOf, withPick } from "../src/element/picking";
import { Shelf } from "../src/element/shelf";
import { statusOf } from "../src/element/status";
import { Table } from "../src/element/table";
import { fromRules, Session, type Game } from "../src/index";

/** Each takes one or two of twelve sticks, and who takes the last wins. */
const nim = () =>
  fromRules<{ left: number; turn: number }, number>({
    initial: { left: 12, turn: 0 },
    turn: ({ turn }) => turn,
    moves: ({ left }) => [1, 2].filter((count) => count <= left),
    next: ({ left, turn }, count) => ({ left: left - count, turn: 1 - turn }),
    outcome: ({ left, turn }) => (left ? null : { winner: 1 - turn }),
  });

const savedOf = (...moves: number[]) =>
  ({
    format: "games-session",
    version: 1,
    seed: "0",
    moves: moves.map(String),
    index: moves.length,
  }) as const;

/** A tab. `hard` takes two sticks where it can, and the other levels take one. */
function visit({ shared = newStore(), tab = newStore(), post = new Post() } = {}) {
  const session = new Session<number>({ game: nim });
  const make = (level: string) => ({
    choose: (game: Game<number>) => game.moves().at(level === "hard" ? -1 : 0)!,
  });
  const table = new Table(session, new Shelf({ shared, tab }, "nim"), {
    levels: ["medium", "hard"],
    make,
    pause: post.pause,
  });
  const stopKeeping = session.on("change", () => table.keep());
  table.begin("medium", 0);
  const settle = async () => {
    while (session.isThinking) await post.finish();
  };
  const play = async (...moves: number[]) => {
    for (const move of moves) {
      table.session.play(move);
      await settle();
    }
  };
  const status = () =>
    statusOf(session, {
      seat: (seat) => "XO"[seat],
      move: String,
      chance: String,
      bot: () => "The computer",
      isOpened: table.state.isOpened,
    });
  return { table, session, shared, tab, post, play, settle, status, stopKeeping };
}

test("a reload keeps the game, the level and the score, and another side counts from the next game", async () => {
  const first = visit();
  await first.play(1, 1, 1, 1, 1, 1);
  expect(first.status()).toBe("The computer wins.");
  first.table.newGame();
  first.table.chooseLevel("hard");
  await first.play(1);
  first.table.chooseSide(1);
  const { table, session, settle, status } = visit({ shared: first.shared });
  expect([session.moves, table.level, table.shelf.kept.score.losses, status()]).toEqual([
    [1, 2],
    "hard",
    1,
    "The computer played 2. Your move, as X.",
  ]);
  table.newGame();
  await settle();
  expect([session.moves, table.state.side]).toEqual([[2], 1]);
});

test("a game counts once, whatever is undone, and one that was opened or played by two people does not", async () => {
  const { table, session, play } = visit();
  await play(1, 1, 1, 1, 1, 1);
  session.undo();
  await play(2);
  table.open(savedOf(2, 2, 2, 2, 1, 1));
  await play(2);
  table.newGame();
  table.chooseLevel("none");
  await play(2, 2, 2, 2, 2, 2);
  expect(table.shelf.kept.score).toEqual({ wins: 0, draws: 0, losses: 1 });
});

test("one's own game comes back after any number of links, and several come back in turn", async () => {
  const { table, session, play } = visit();
  await play(2, 2);
  table.open(savedOf(1));
  table.open(savedOf(1, 2));
  table.bringBack();
  expect([session.moves, table.shelf.others]).toEqual([[2, 1, 2, 1], []]);
  for (const move of [1, 2]) {
    table.newGame();
    await play(move);
  }
  const round = [0, 1, 2].map(() => [table.bringBack(), session.moves.join("")][1]);
  expect(round).toEqual(["11", "2121", "21"]);
});

test("a link in a second tab leaves the first its game, and two tabs that go on from one game lose neither", async () => {
  const first = visit();
  const { shared } = first;
  await first.play(1);
  visit({ shared }).table.open(savedOf(2, 2));
  expect(visit({ shared, tab: first.tab }).session.moves).toEqual([1, 1]);

  const second = visit({ shared });
  await first.play(1);
  await second.play(2);
  const { session, table } = visit({ shared });
  expect([session.moves, table.shelf.others.map((game) => game.session.moves.join(""))]).toEqual([
    [1, 1, 2, 1],
    ["1111"],
  ]);
});

test("a tab that opens a game which another has left while the computer was thinking moves itself", async () => {
  const first = visit();
  first.table.session.play(1);
  first.stopKeeping();
  first.table.close();
  expect(first.session.players).toEqual([null, null]);
  const { settle, status } = visit({ shared: first.shared });
  await settle();
  expect(status()).toContain("Your move");
});

test("a game that names the person's side opens with it, also while the computer is to move", async () => {
  const { table, settle, status } = visit();
  table.open(savedOf(1), 0);
  await settle();
  expect(status()).toBe("O played 1. Your move, as X.");
});

test("a hurried move is of a quick level, and the next is the opponent's own again", async () => {
  const { table, session, play, settle } = visit();
  table.chooseLevel("hard");
  table.session.play(1);
  table.hurry();
  await settle();
  await play(1);
  expect(session.moves).toEqual([1, 1, 1, 2]);
});

test("what cannot be read is put aside, and a storage that refuses is reported once", () => {
  const shared = newStore();
  shared.setItem("nim", '{"version":2}');
  expect(() => visit({ shared })).toThrow("newer version");
  expect(shared.getItem("nim/unread")).toBe('{"version":2}');
  const shelf = new Shelf({ shared: newStore(0), tab: newStore(0) }, "nim");
  const keep = () =>
    shelf.keep(
      { session: savedOf(), side: 0, isScoreSettled: false, isOpened: false, isUnfinished: false },
      {},
      "wins",
    );
  expect(keep).toThrow("does not store");
  keep();
  expect(shelf.kept.score.wins).toBe(2);
});

test("whatever is done, and however late the bot answers, what is kept is the game on the board", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { table, session, shared, post } = visit({ post: new Post(seed) });
      const random = new Random(seed);
      const play = () => table.isPersonsTurn && table.session.play(random.pick(session.game.moves()));
      const actions = [
        ...new Array<() => unknown>(8).fill(play),
        () => table.newGame(),
        () => table.bringBack(),
        () => session.undo(),
        () => session.redo(),
        () => table.chooseSide(random.int(2)),
        () => table.chooseLevel(random.pick(["medium", "hard"])),
        () => table.hurry(),
      ];
      for (let count = 0; count < 60; count++) {
        random.pick(actions)();
        await post.deliver(random.int(3));
        const kept = new Shelf({ shared, tab: newStore() }, "nim").read()!;
        expect([session.error, kept.session, session.players[kept.side]]).toEqual([
          null,
          session.toJSON(),
          null,
        ]);
      }
      table.close();
    }),
    { numRuns: 10 },
  );
});

test("a move is a cell in any of its forms, or goes from one to another; what is off the board is none", () => {
  const cellsOf = (move: unknown) =>
    usualCellsOf(move)
      .flatMap((cell) => pointsOf(cell, new Grid(3, 2)))
      .join(" ");
  const moves = [4, [1, 1], { x: 1, y: 1 }, { from: 0, to: [2, 1] }, { to: 4 }, "pass", -1, 6, null];
  expect(moves.map(cellsOf)).toEqual(["1,1", "1,1", "1,1", "0,0 2,1", "1,1", "", "", "", ""]);
});

test("a pick goes on with a move, begins another, or lets go of the last", () => {
  const [a, b, c, d] = [0, 1, 2, 3].map((x): Point => [x, 0]);
  const choices = [
    [a, b, c],
    [d, b],
  ].map((cells) => ({ move: null, cells }));
  const after = (...picks: Point[]) =>
    picks.reduce<Point[]>((picked, cell) => withPick(choices, picked, cell), []);
  expect([after(a, b), after(a, d), after(a, b, b), after(a, c), after(b)]).toEqual([
    [a, b],
    [d],
    [a],
    [],
    [],
  ]);
});

test("a new tab that takes back another's moves leaves that game to be brought back", async () => {
  const first = visit();
  await first.play(1, 1);
  const second = visit({ shared: first.shared });
  second.session.undo();
  await second.play(2);
  const { table } = visit({ shared: first.shared });
  expect(table.shelf.others.map((game) => game.session.moves.join(""))).toEqual(["1111"]);
});

test("a game of two people stays theirs, and does not count when a bot joins it", async () => {
  const first = visit();
  first.table.chooseLevel("none");
  await first.play(2, 2, 2, 2);
  const second = visit({ shared: first.shared });
  second.table.newGame();
  second.table.chooseLevel("hard");
  const again = visit(first);
  expect(again.session.players).toEqual([null, null]);
  again.table.chooseLevel("medium");
  await again.play(1, 2);
  expect([again.session.game.outcome?.winner, again.table.shelf.kept.score.wins]).toEqual([0, 0]);
});

test("a game that the page restarts counts, and one that it loads does not", async () => {
  const { table, session, play } = visit();
  await play(1, 1, 1, 1, 1, 1);
  session.restart();
  await play(1, 1, 1, 1, 1, 1);
  session.load(savedOf(2, 2, 2, 2, 1, 1));
  await play(2);
  expect(table.shelf.kept.score).toEqual({ wins: 0, draws: 0, losses: 2 });
});

test("a kept game that the rules no longer allow is put aside once", async () => {
  const { shared, play } = visit();
  await play(1);
  shared.setItem("nim", shared.getItem("nim")!.replace('["1"', '["3"'));
  expect(() => visit({ shared })).toThrow("does not fit the rules any more");
  expect([visit({ shared }).table.shelf.others, shared.getItem("nim/unread")]).toEqual([
    [],
    expect.stringContaining('"3"'),
  ]);
});

test("the status tells each move since the person's last, with its dice", () => {
  const moves = ["hold", "roll", 1, "roll", 5, "hold"];
  const movers = [1, 0, null, 1, null, 1];
  const statusAt = (plies: number, turn: number) =>
    statusOf(
      {
        game: { turn },
        players: [null, {}],
        isThinking: true,
        moves: moves.slice(0, plies),
        movers: movers.slice(0, plies),
      } as never,
      { seat: String, move: String, chance: String, bot: () => "The computer", isOpened: false },
    );
  expect(statusAt(3, 1)).toBe("You played roll (1). The computer is thinking…");
  expect(statusAt(6, 0)).toBe("You played roll (1). The computer played roll (5), hold. Your move, as 0.");
});
