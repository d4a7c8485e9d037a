// The elements' state, without a page.
import { Random } from "@games/grid";
import fc from "fast-check";
import { beforeAll, expect, test, vi } from "vitest";
import { versusCartridge } from "../src/bots";
import { Deck } from "../src/element/deck";
import { Gamepads } from "../src/element/gamepads";
import { Keyboard } from "../src/element/keyboard";
import { Blocks, cartridges, Playback, Racing, type Cartridge } from "../src/index";
import type { GameRecord } from "../src/records";

beforeAll(() => void vi.stubGlobal("Element", class {}));

const builtIn = (id: string) => cartridges.find((each) => each.id === id)!;

function deckOf(cartridge: Cartridge = builtIn("guideline")) {
  const deck = new Deck(cartridge);
  const keyboard = new Keyboard(deck);
  const records: GameRecord[] = [];
  deck.onRecord = (record) => records.push(record);
  const eventOf = (key: string, more = {}) =>
    ({ key, code: key, composedPath: () => [], ...more }) as unknown as KeyboardEvent;
  const press = (key: string, more = {}) => {
    const action = keyboard.actionFor(eventOf(key, more));
    action?.();
    return action !== undefined;
  };
  const tap = (key: string) => {
    press(key);
    keyboard.release(eventOf(key));
  };
  const wait = (ticks: number) => Array.from({ length: ticks }, () => deck.tick());
  const start = () => {
    tap("Enter");
    while (deck.phase === "countdown") deck.tick();
  };
  const lose = () => {
    while (deck.phase === "playing") {
      tap(" ");
      wait(2);
    }
  };
  const shown = (label: string) => deck.picture.panel.find(([each]) => each === label)?.[1];
  return { deck, records, press, tap, wait, start, lose, shown };
}

test("play begins after a countdown, through which only a held shift counts", () => {
  const { deck, tap, press, wait, shown } = deckOf();
  tap("Enter");
  tap(" ");
  press("ArrowLeft");
  const beats = [0, 1, 2, 3].map(() => [deck.picture.lines.join(), wait(36)][0]);
  expect([beats, shown("Score")]).toEqual([["3", "2", "1", ""], 0]);
  expect(Math.min(...(deck.game as Blocks).piece!.cells.map(([x]) => x))).toBe(0);
});

test("a game that is played ends only if its player agrees, and then leaves its record", async () => {
  const { deck, records, start, tap } = deckOf();
  deck.names = ["Ada"];
  start();
  tap(" ");
  for (const mayEnd of [false, true]) {
    const answer = deck.askToStop();
    expect([deck.phase, records]).toEqual(["paused", []]);
    deck.answer!(mayEnd);
    expect(await answer).toBe(mayEnd);
  }
  expect([deck.phase, records]).toMatchObject(["over", [{ name: "Ada", game: "guideline" }]]);
});

test("the second tank's fire key does not wipe the result", () => {
  const { deck, start, tap, wait } = deckOf(builtIn("tanks-duel"));
  start();
  for (let shot = 0; shot < 60; shot++) {
    tap("Enter");
    wait(20);
  }
  expect([deck.phase, deck.picture.lines]).toEqual(["over", ["Player 2 wins"]]);
});

test("with Hold on Shift, a key that Shift renames still works, and a held key does not repeat", () => {
  const { deck, start, press } = deckOf();
  deck.keys = { hold: ["shift"], hardDrop: [";"] };
  start();
  press("Shift", { code: "ShiftLeft", shiftKey: true });
  press(":", { code: "Semicolon", shiftKey: true });
  press(":", { code: "Semicolon", shiftKey: true, repeat: true });
  const { hold, stats } = deck.game as Blocks;
  expect([hold !== null, stats.pieces]).toEqual([true, 1]);
});

test("during a game no arrow and no space is left to scroll the page", () => {
  const { start, press } = deckOf(builtIn("racing"));
  expect(press("ArrowDown")).toBe(false);
  start();
  expect(["ArrowDown", " ", "k"].map((key) => press(key))).toEqual([true, true, false]);
});

test("a gamepad starts, shifts by its stick, holds by a shoulder, and is let go when it is unplugged", () => {
  const { deck, wait } = deckOf();
  const pads = new Gamepads(deck);
  const pad = (down: number[], axes = [0, 0]) =>
    ({
      axes,
      buttons: Array.from({ length: 16 }, (_, place) => ({ pressed: down.includes(place) })),
    }) as unknown as Gamepad;
  deck.hasCountdown = false;
  for (const state of [pad([9]), pad([9]), pad([4])]) pads.poll([state]);
  const game = deck.game as Blocks;
  const column = () => game.piece!.cells[0][0];
  const before = column();
  pads.poll([pad([], [-1, -1])]);
  pads.poll([]);
  wait(30);
  expect([deck.phase, game.hold !== null, before - column(), game.stats.pieces]).toEqual([
    "playing",
    true,
    1,
    0,
  ]);
});

test("a replay has the names and the winner, and the one that is shown is the one that is saved", async () => {
  const match = deckOf(versusCartridge({ strength: 1 }));
  match.deck.names = ["Ada"];
  match.start();
  match.lose();
  const replay = match.deck.replay as string;

  const { deck, start, lose, wait, shown } = deckOf();
  start();
  lose();
  await deck.watch(replay);
  wait(new Playback(replay).length);
  expect([shown("Left"), shown("Right"), deck.picture.lines, deck.replay]).toEqual([
    "Ada",
    "Bot 1",
    ["Bot 1 wins"],
    replay,
  ]);
  await expect(deck.watch(replay.slice(0, 200))).rejects.toThrow("damaged");
  expect([deck.phase, JSON.parse(deck.replay as string)]).toMatchObject([
    "over",
    { game: "blocks", names: ["Player 1"] },
  ]);
});

test("a replay's names are text for a terminal too, and wrong ones do not spoil it", () => {
  const namesOf = (names: unknown) =>
    new Playback({ ...new Blocks().toReplay(), names: names as string[] }).names;
  expect([namesOf(["\x1b[2JAda"])[0].includes("\x1b"), namesOf(7)]).toEqual([false, []]);
});

test("whatever is done, no game ends unasked", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { deck, wait, tap } = deckOf();
      const random = new Random(seed);
      const wishes = [
        () => void deck.askToStop(),
        () => deck.pause(random.int(3) === 0),
        () => void deck.watch().catch(() => undefined),
        () => deck.closeReplay(),
        () => deck.answer?.(false),
        () => tap("Enter"),
      ];
      const others = [
        () => wait(80),
        () => deck.answer?.(true),
        () => deck.insert(random.pick(cartridges), false),
        () => tap(" "),
      ];
      for (let count = 0; count < 80; count++) {
        const wasPlayed = deck.isInGame;
        const action = random.pick([...wishes, ...others]);
        action();
        await Promise.resolve().then(() => Promise.resolve());
        if (wasPlayed && wishes.includes(action)) expect(deck.isInGame).toBe(true);
        if (deck.answer) expect(deck.phase).toBe("paused");
      }
    }),
    { numRuns: 10 },
  );
});

test("Escape asks before it ends a game, and a file that is no replay ends none", async () => {
  const { deck, start, tap } = deckOf();
  start();
  tap("p");
  tap("Escape");
  deck.answer!(false);
  await expect(deck.watch("{}")).rejects.toThrow("replay");
  expect([deck.phase, deck.answer]).toEqual(["paused", null]);
});

test("a replay of a user's own game opens with its cartridge", async () => {
  class Mine extends Racing {
    override readonly id = "mine" as never;
  }
  const mine: Cartridge = { id: "mine", title: "Mine", controls: [], create: (options) => new Mine(options) };
  const first = deckOf(mine);
  first.start();
  first.deck.stop();
  const { deck } = deckOf();
  deck.library = [mine];
  await deck.watch(first.deck.replay);
  expect(deck.picture.cartridge).toBe(mine);
});
