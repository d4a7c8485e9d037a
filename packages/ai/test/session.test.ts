import { Random } from "@games/grid";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { mctsPlayer, randomPlayer, Session, type Game, type Player, type TurnContext } from "../src";
import { Breakthrough } from "./boards/breakthrough";
import { pig } from "./chance-games";
import { ConnectFour } from "./games";
import { hearts } from "./hearts";

const game = () => new ConnectFour();
const always = (column: number) => ({ choose: () => column });

function settled(session: Pick<Session<unknown>, "on" | "isThinking">) {
  return new Promise<void>((resolve) => {
    const check = () => session.isThinking || resolve();
    session.on("change", check);
    check();
  });
}

/** A bot that answers when it is told to, and takes no notice of an abort. */
function slowBot() {
  const questions: { game: Game<number>; context?: TurnContext<number>; answer: (move: number) => void }[] =
    [];
  const choose = (game: Game<number>, context?: TurnContext<number>) =>
    new Promise<number>((answer) => questions.push({ game, context, answer }));
  return {
    choose,
    questions,
    asked: (count: number) => vi.waitFor(() => expect(questions).toHaveLength(count), { interval: 1 }),
  };
}

test("a bot moves first by itself, and undo and redo go from one of the person's moves to the next", async () => {
  const session = new Session({ game, players: [always(0), null] });
  for (const column of [1, 2]) {
    await settled(session);
    session.play(column);
  }
  await settled(session);
  const lineAfter = (step: "undo" | "redo") => session[step]() && session.game.played.join("");
  const steps = ["undo", "undo", "undo", "redo", "redo", "redo"] as const;
  expect(steps.map(lineAfter)).toEqual(["010", "0", false, "010", "01020", false]);
  session.undo();
  session.play(5);
  expect([session.canRedo, session.moves]).toEqual([false, [0, 1, 0, 5]]);
});

test("an undo cancels a thinking bot, whose late answer and half-made search do no harm", async () => {
  const bot = slowBot();
  const session = new Session({ game, players: [null, bot] });
  session.play(3);
  await bot.asked(1);
  bot.questions[0].game.play(6);
  session.undo();
  expect([session.isThinking, bot.questions[0].context?.signal?.aborted, session.game.played]).toEqual([
    false,
    true,
    [],
  ]);
  session.redo();
  await bot.asked(2);
  bot.questions[0].answer(0);
  bot.questions[1].answer(1);
  await settled(session);
  expect([session.moves, session.error]).toEqual([[3, 1], null]);
});

test("a bot that follows the history gets the same array all through a game", async () => {
  const histories = new Set<unknown>();
  const bot: Player<number> = {
    choose: (board, context) => (histories.add(context?.history), board.moves()[0]),
  };
  const session = new Session({ game, players: [bot, bot] });
  await settled(session);
  expect([session.game.outcome, histories.size]).toEqual([{ winner: 0 }, 1]);
  session.undo();
  expect([session.isThinking, session.toJSON().moves.length - session.moves.length]).toEqual([false, 1]);
  session.resume();
  await settled(session);
  expect([session.canRedo, session.game.outcome]).toEqual([false, { winner: 0 }]);
});

test("anything but a legal move of the right person is refused, and the game goes on", async () => {
  const session = new Session({ game: () => new Breakthrough(), players: [null, randomPlayer()] });
  const refusal = expect.objectContaining({ code: "illegal-move" }) as Error;
  for (const move of [null, "6", { from: 6 }, { from: 0, to: 6 }, () => 0])
    expect(() => session.play(move as never)).toThrow(refusal);
  expect(() => session.play({ from: 6, to: 12 }, 1)).toThrow("not of seat 1");
  session.play({ to: 12, from: 6 }, 0);
  expect(() => session.play({ from: 24, to: 18 })).toThrow("turn of the bot");
  await settled(session);
  expect(session.moves).toHaveLength(2);
});

test("a bot's failure is shown, and another player can take its seat", async () => {
  const session = new Session({ game, players: [always(99)] });
  await settled(session);
  expect(session.error).toHaveProperty("code", "illegal-move");
  session.players = [always(2)];
  await settled(session);
  expect([session.error, session.moves]).toEqual([null, [2]]);
});

test("an undo does not roll the dice anew, and a restart does", () => {
  const session = new Session({ game: () => pig(100) });
  const rolls = () => Array.from({ length: 8 }, () => (session.play("roll"), session.moves.at(-1)));
  const first = rolls();
  while (session.canUndo) session.undo();
  expect(rolls()).toEqual(first);
  session.restart();
  expect(rolls()).not.toEqual(first);
});

test("a hint makes no move, and is rejected once the position has changed", async () => {
  const session = new Session({ game });
  for (const column of [0, 1, 0, 1, 0]) session.play(column);
  expect([await session.hint(mctsPlayer({ simulations: 300 })), session.moves.length]).toEqual([0, 5]);
  const late = session.hint(slowBot());
  session.play(0);
  await expect(late).rejects.toHaveProperty("code", "aborted");
});

test("a bot is not shown the other hands", async () => {
  const seen: string[] = [];
  const spy: Player<number, ReturnType<typeof hearts>> = {
    choose: (view) => (seen.push(String(view.state.hands)), view.moves()[0]),
  };
  const session = new Session({ game: hearts });
  await session.hint(spy);
  expect(seen[0]).not.toBe(String(session.game.state.hands));
});

test("the snapshot and the moves stay the same until a change", () => {
  const session = new Session({ game });
  const { subscribe, getSnapshot, moves } = session;
  const heard: number[] = [getSnapshot()];
  const unsubscribe = subscribe(() => heard.push(getSnapshot()));
  expect([session.moves === moves, getSnapshot()]).toEqual([true, heard[0]]);
  session.play(1);
  unsubscribe();
  session.play(1);
  expect([new Set(heard).size, moves]).toEqual([2, []]);
});

describe("saving", () => {
  test("keeps the position, the moves to redo and the dice to come, as data, as JSON and as a link", () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const random = new Random(seed);
        const session = new Session({ game: () => pig(100), seed });
        for (let step = 0; step < 12; step++) {
          if (random.int(3)) session.play(random.pick(session.game.moves()));
          else session.undo();
        }
        const copies = [
          session.toJSON(),
          `\uFEFF${JSON.stringify(session)}\r\n`,
          `https://example.com/?a=1${session.toLink()}`,
        ].map((source) => {
          const copy = new Session({ game: () => pig(100) });
          copy.load(source);
          expect(copy.toJSON()).toEqual(session.toJSON());
          return copy;
        });
        for (const each of [session, ...copies]) each.play("roll");
        for (const copy of copies) expect(copy.game.state).toEqual(session.game.state);
      }),
      { numRuns: 20 },
    );
  });

  test("refuses a link that is cut off anywhere, another game and a newer version, and keeps its own game", () => {
    const session = new Session({ game: () => new Breakthrough() });
    session.play({ from: 6, to: 12 });
    const link = session.toLink();
    const saved = session.toJSON();
    const malformed = expect.objectContaining({ code: "malformed" }) as Error;
    for (let end = 0; end < link.length; end++)
      expect(() => session.load(link.slice(0, end))).toThrow(malformed);
    expect(() => session.load({ ...saved, moves: [...saved.moves, "3"] })).toThrow(
      'move 2, "3", is not legal',
    );
    expect(() => session.load({ ...saved, index: 2 })).toThrow("from 0 to 1");
    expect(() => session.load(link.replace("session=1", "session=2"))).toThrow("has version 2");
    expect(session.toJSON()).toEqual(saved);
  });
});
