import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Blocks,
  DIFFICULTIES,
  Playback,
  Racing,
  rulesets,
  Tanks,
  Versus,
  type RealtimeGame,
  type Snapshot,
} from "../src";
import { refusedOr } from "../../../scripts/test/refused";
import { filled, mash, stacks, wait } from "./helpers";

const viaJson = <Data>(data: Data) => JSON.parse(JSON.stringify(data)) as Data;
const mixed = {
  ...rulesets.guideline,
  rotation: rulesets.classic.rotation,
  randomizer: "nes",
  arr: 0,
} as const;
const allRules = fc.constantFrom(...(["guideline", "classic", "brick"] as const), mixed);
const makers = fc
  .record({
    seed: fc.nat(),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    rules: allRules,
    kind: fc.nat(3),
    stack: stacks(6, 5),
  })
  .map(({ rules, kind, stack, ...options }) => (): RealtimeGame => {
    if (kind === 0) return new Tanks(options);
    return kind === 1 ? new Racing(options) : new Blocks({ ...options, rules, stack });
  });

test("cells are conserved, and no piece overlaps the stack", () => {
  fc.assert(
    fc.property(
      fc.nat(),
      allRules,
      fc.constantFrom(4, 10, 15),
      fc.constantFrom(20, 100),
      (seed, rules, width, height) => {
        const game = new Blocks({ rules, seed, width, height, level: 1 + (seed % 20) });
        let risen = 0;
        game.on("garbage", ({ rows }) => (risen += rows));
        mash(game, seed, 600, () => {
          const { stack, piece, stats } = game;
          expect(filled(stack)).toBe(4 * stats.pieces - width * stats.lines + risen * (width - 1));
          // The NES lets a new piece overlap until it locks.
          if (game.rules.blockOut === "lock" && piece && piece.y === 0) return;
          const above = stack.height - height;
          expect(piece?.cells.some(([x, y]) => y + above >= 0 && stack.get(x, y + above)) ?? false).toBe(
            false,
          );
        });
      },
    ),
    { numRuns: 40 },
  );
});

test("a snapshot, through JSON and into another game, goes on as the original does", () => {
  fc.assert(
    fc.property(makers, fc.nat(), (make, seed) => {
      const game = make();
      const other = make();
      mash(game, seed, 60);
      mash(other, seed + 1, 30);
      other.restore(viaJson(game.snapshot()));
      for (const each of [game, other]) mash(each, seed + 2, 200);
      expect(other.snapshot()).toEqual(game.snapshot());
      const playback = new Playback(JSON.stringify(other.toReplay()));
      playback.seek(playback.length);
      expect(playback.game.snapshot()).toEqual(game.snapshot());
    }),
    { numRuns: 60 },
  );
});

test("a replay shows the same game at any tick, sought in any order", () => {
  fc.assert(
    fc.property(makers, fc.nat(), (make, seed) => {
      const game = make();
      const seen = new Map<number, Snapshot>();
      for (let part = 0; part < 12; part++) {
        mash(game, seed + part, 80);
        seen.set(game.ticks, game.snapshot());
        game.tick();
      }
      seen.set(game.ticks, game.snapshot());
      const playback = new Playback(game.toReplay());
      for (const [tick, snapshot] of [...[...seen].reverse(), ...seen]) {
        playback.seek(tick);
        expect(playback.game.snapshot()).toEqual(snapshot);
      }
    }),
    { numRuns: 30 },
  );
});

function shortGame() {
  const game = new Blocks({ seed: 3 });
  game.tap("left", "hardDrop");
  wait(game, 70);
  return game;
}

test.each<[string, (text: string) => string, string]>([
  [
    "a changed score",
    (text) => text.replace(/"score":\d+/, '"score":9'),
    'damaged: it says that "score" ends as 9',
  ],
  ["a changed input", (text) => text.replace("left", "right"), 'damaged: it says that "grid" ends as'],
  ["an unknown input", (text) => text.replace("left", "jump"), "damaged: an input must be one of"],
  ["a missing field", (text) => text.replace('"inputs"', '"x"'), 'damaged: "inputs" is missing'],
  ["a cut end", (text) => text.slice(0, -9), "the replay is damaged"],
  ["a newer version", (text) => text.replace('"version":3', '"version":4'), "newer version, 4"],
  ["another game", (text) => text.replace('"blocks"', '"constructor"'), 'a replay of "constructor"'],
  ["endless waiting", (text) => text.replace(" 70", " 999999999999"), "at most 10000000 ticks"],
  ["another kind of file", () => "{}", "not a replay"],
])("a replay with %s is refused by name", (_, damage, message) => {
  expect(() => new Playback(damage(JSON.stringify(shortGame().toReplay())))).toThrow(message);
});

test("a damaged or foreign snapshot is refused, and changes nothing", () => {
  const game = shortGame();
  const snapshot = game.snapshot();
  expect(() => game.restore({ ...snapshot, ticks: 1 })).toThrow("damaged");
  expect(() => game.restore({ ...snapshot, version: 4 })).toThrow("newer version");
  expect(() => game.restore(new Racing().snapshot())).toThrow("a snapshot of racing");
  expect(() => game.restore(new Blocks({ width: 12 }).snapshot())).toThrow("other options");
  expect(game.snapshot()).toEqual(snapshot);
});

test("after any seeking, the replay of a playback's game is the replay up to there", () => {
  const game = new Blocks({ seed: 1 });
  game.tap("left", "hardDrop");
  wait(game, 650);
  const earlier = game.toReplay();
  wait(game, 50);
  const playback = new Playback(game.toReplay());
  for (const position of [700, 650, 700]) playback.seek(position);
  expect(new Playback(playback.game.toReplay()).length).toBe(700);
  expect(playback.game.toReplay()).toEqual(game.toReplay());
  playback.seek(650);
  expect(playback.game.toReplay()).toEqual(earlier);
});

test("a match that refuses a snapshot keeps both its replays", () => {
  const match = new Versus();
  const unmarked = { players: [match.players[0].snapshot(), new Racing().snapshot()], delivered: [0, 0] };
  for (let tick = 0; tick < 30; tick++) match.tick();
  const replays = match.players.map((player) => player.toReplay());
  expect(() => match.restore(unmarked as never)).toThrow("damaged");
  expect(match.players.map((player) => player.toReplay())).toEqual(replays);
});

test("a replay that would be too long to open is refused when it is written", () => {
  const game = new Blocks({ rules: { ...rulesets.classic, entryDelay: [1e9] } });
  game.tap(...new Array<"softDrop">(20).fill("softDrop"));
  wait(game, 10_000_001);
  expect(() => game.toReplay()).toThrow("keep this game as a snapshot");
});

test("replays and snapshots read back the same, and a part of one is refused", () => {
  fc.assert(
    fc.property(makers, fc.nat(), (make, seed) => {
      const game = make();
      mash(game, seed, 300);
      const text = JSON.stringify(game.toReplay());
      const playback = new Playback(text);
      playback.seek(playback.length);
      expect(JSON.stringify(playback.game.toReplay())).toBe(text);
      expect(refusedOr(() => new Playback(text.slice(0, seed % text.length)))).toBeNull();

      const other = make();
      other.restore(viaJson(game.snapshot()));
      expect(other.snapshot()).toEqual(game.snapshot());
      const fields = Object.entries(game.snapshot());
      const part = Object.fromEntries(fields.slice(0, seed % fields.length)) as Snapshot;
      expect(refusedOr(() => other.restore(part))).toBeNull();
    }),
    { numRuns: 40 },
  );
});

test("a snapshot of version 1 is written as version 3, with its chain", () => {
  const stored = JSON.parse(
    readFileSync(new URL("fixtures/guideline.snapshot-1.json", import.meta.url), "utf8"),
  ) as Snapshot;
  const game = new Blocks(stored.options);
  game.restore(stored);
  const replay = game.toReplay();
  expect([game.snapshot().version, replay.version, replay.start?.version]).toEqual([3, 3, 3]);
  expect(game.stats.chain).toBe(Number(JSON.stringify(stored).includes('"difficult":true')));
});

test("seeking back is right for a state whose lists mix numbers and objects", () => {
  class Counter extends Racing {
    protected override onTick() {
      const state = this.state as { tally?: [number, { count: number }] };
      state.tally ??= [0, { count: 0 }];
      state.tally[1].count++;
    }
  }
  const game = new Counter();
  wait(game, 700);
  const playback = new Playback(game.toReplay(), { games: { racing: Counter } });
  playback.seek(650);
  expect(playback.game.snapshot().state).toMatchObject({ tally: [0, { count: 650 }] });
});

test("a stored replay with the input lock opens", () => {
  const playback = new Playback(readFileSync(new URL("fixtures/lock.replay-2.json", import.meta.url)));
  playback.seek(playback.length);
  expect(playback.game.stats).toMatchObject({ pieces: 12 });
});

// These files stand for what users have stored. They must always open: never make them anew.
test.each([
  ["guideline", 1],
  ["classic", 1],
  ["brick", 1],
  ["mixed", 1],
  ["tanks", 1],
  ["racing", 1],
  ["league", 2],
  ["versus", 2],
])("a stored %s game of version %i opens", (name, version) => {
  const read = (kind: string) =>
    readFileSync(new URL(`fixtures/${name}.${kind}-${version}.json`, import.meta.url), "utf8");
  const playback = new Playback(read("replay"));
  const snapshot = JSON.parse(read("snapshot")) as Snapshot;
  const game = new { blocks: Blocks, tanks: Tanks, racing: Racing, versus: Versus }[
    snapshot.game as "blocks"
  ](snapshot.options);
  game.restore(snapshot);
  playback.seek(playback.length);
  for (const each of [game, playback.game]) mash(each, 1, 200);
  expect([game.grid, game.stats, game.ticks]).toEqual([
    playback.game.grid,
    playback.game.stats,
    playback.game.ticks,
  ]);
});

test("a signal of two words works in a game, whose replay is then refused", () => {
  class Signalling extends Blocks {
    protected override onSignal() {}
    hit() {
      this.signal("damage 3");
    }
  }
  const game = new Signalling();
  game.hit();
  expect(() => game.toReplay()).toThrow('one word, found "damage 3"; keep this game as a snapshot');
});
