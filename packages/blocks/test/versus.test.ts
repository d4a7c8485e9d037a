import { Random } from "@games/grid";
import fc from "fast-check";
import { expect, test } from "vitest";
import { refusedOr } from "../../../scripts/test/refused";
import { Playback, Versus, type BlocksInput, type RulesetName, type TimedInput } from "../src";
import { onePiecePlayer } from "../src/bots";

const TICKS = 400;

/** A narrow well has clears, attacks and endings within a few pieces. */
const optionsOf = (rules: RulesetName, seed: number) => ({ rules, seed, width: 4, height: 14 });
const matches = fc.tuple(fc.constantFrom<RulesetName>("league", "league", "guideline"), fc.nat());

function listenTo(match: Versus) {
  const heard: string[] = [];
  for (const [side, player] of match.players.entries())
    for (const name of ["lock", "clear", "attack", "garbage", "gameOver"] as const)
      player.on(name, (event) => heard.push(JSON.stringify([side, name, event])));
  return heard;
}

/** A match between bots that also press keys at random, with every input that was made. */
function playOnTime(rules: RulesetName, seed: number) {
  const match = new Versus(optionsOf(rules, seed));
  const heard = listenTo(match);
  const random = new Random(seed);
  const bot = onePiecePlayer();
  const inputs: TimedInput[] = [];
  const make = (player: number, input: BlocksInput, more = {}) => {
    inputs.push({ player, tick: match.ticks, input, ...more });
    match.input(inputs[inputs.length - 1]);
  };
  while (match.ticks < TICKS) {
    for (const [player, game] of match.players.entries()) {
      if (!random.int(12)) for (const input of bot.choose(game)) make(player, input);
      const action = random.pick(["press", "release", "release", "release"]);
      if (!random.int(10))
        make(player, random.pick(["left", "right", "softDrop"]), { action, subframe: random.float() });
    }
    match.tick();
  }
  return { match, inputs, heard };
}

const outcomeOf = (match: Versus) => [match.snapshot(), match.winner, match.over];

function endOf(replay: string) {
  const playback = new Playback(replay);
  playback.seek(playback.length);
  return playback.game as Versus;
}

test("inputs that come late or early give the match that they give on time", () => {
  let sent = 0;
  let ended = 0;
  fc.assert(
    fc.property(matches, ([rules, seed]) => {
      const { match: onTime, inputs, heard: happened } = playOnTime(rules, seed);
      const match = new Versus(optionsOf(rules, seed));
      const heard = listenTo(match);
      const random = new Random(seed);
      // A player's inputs of one tick travel together, and may overtake those of another tick.
      const lags = [0, 1].map(() => Array.from({ length: TICKS }, () => random.int(40) - 8));
      const arrivalOf = ({ player, tick }: TimedInput) =>
        Math.max(0, Math.min(tick + lags[player][tick], TICKS));
      for (let tick = 0; tick <= TICKS; tick++) {
        for (const input of inputs) if (arrivalOf(input) === tick) match.input(input);
        if (tick < TICKS) match.tick();
      }
      expect(outcomeOf(match)).toEqual(outcomeOf(onTime));
      expect(endOf(JSON.stringify(match.toReplay())).stats).toEqual(
        endOf(JSON.stringify(onTime.toReplay())).stats,
      );
      // What was heard of a history that was then corrected comes on top.
      for (const event of happened) {
        expect(heard).toContain(event);
        heard.splice(heard.indexOf(event), 1);
      }
      sent += match.players[0].stats.sent;
      ended += Number(match.over);
    }),
    { numRuns: 15 },
  );
  expect(Math.min(sent, ended)).toBeGreaterThan(0);
});

test("with seven ticks of lag, listeners hear just what they would have heard on time", () => {
  const [onTime, lagging] = [0, 7].map((lag) => {
    const match = new Versus({ rules: "league", seed: 1 });
    const heard = listenTo(match);
    for (let tick = 0; tick < TICKS; tick++) {
      if (tick % 40 === 5) match.input({ player: 0, tick, input: "hardDrop" });
      if (tick % 10 === lag) match.input({ player: 1, tick: tick - lag, input: "hardDrop" });
      match.tick();
    }
    return heard.sort();
  });
  expect(onTime.join()).toMatch(/0,"lock".*1,"gameOver".*1,"lock"/);
  expect(lagging).toEqual(onTime);
});

test("a late input can undo the end, and a peer that has joined since hears only what it changes", () => {
  const options = { rules: "league", queue: "OOOOOOOOOOOOOO", gravity: false } as const;
  const host = new Versus(options);
  while (!host.over) {
    host.players[0].tap("hardDrop");
    host.tick();
  }
  const match = new Versus(options);
  match.restore(host.snapshot());
  const heard = listenTo(match);
  match.input({ player: 1, tick: 0, input: "hardDrop" });
  expect(heard).toEqual([expect.stringContaining('[1,"lock"')]);
  for (const input of ["left", "left"] as const) match.input({ player: 0, tick: 0, input });
  expect([match.over, match.winner]).toEqual([false, null]);
});

test("a resignation is heard once, though a late input puts a piece before it", () => {
  const match = new Versus();
  const heard = listenTo(match);
  for (let tick = 0; tick < 20; tick++) match.tick();
  match.input({ player: 1, tick: 18, input: "forfeit" });
  match.input({ player: 1, tick: 15, input: "hardDrop" });
  expect(heard.join().match(/gameOver|lock/g)).toEqual(["gameOver", "lock"]);
});

test("a peer that stood still for a minute takes the other's inputs, and catches up", () => {
  const [shown, hidden] = [0, 1].map(() => new Versus({ seed: 1, gravity: false }));
  for (let tick = 0; tick < 3600; tick++) {
    if (tick % 500 === 0)
      for (const match of [shown, hidden]) match.input({ player: 0, tick, input: "hardDrop" });
    shown.tick();
  }
  while (hidden.ticks < shown.ticks) hidden.tick();
  expect([hidden.stats.pieces, hidden.snapshot()]).toEqual([[8, 0], shown.snapshot()]);
});

test("an input beyond the limit is refused, and changes nothing", () => {
  const match = new Versus({ gravity: false });
  for (let tick = 0; tick < 700; tick++) match.tick();
  const before = match.snapshot();
  expect(() => match.input({ player: 0, tick: 99, input: "left" })).toThrow("600 ticks late");
  expect(() => match.input({ player: 0, tick: 216_701, input: "left" })).toThrow("216000 early");
  expect(() => match.input({ player: 2, tick: 700, input: "left" })).toThrow("player must be");
  expect(match.snapshot()).toEqual(before);
  match.input({ player: 0, tick: 100, input: "left" });
  expect(match.players[0].piece!.x).toBe(match.players[1].piece!.x - 1);
});

test("one replay holds the whole match", () => {
  fc.assert(
    fc.property(matches, ([rules, seed]) => {
      const { match } = playOnTime(rules, seed);
      const game = endOf(JSON.stringify(match.toReplay()));
      const shown = ({ players }: Versus) => players.map(({ grid, stats }) => [grid, stats]);
      expect([shown(game), game.stats.winner]).toEqual([shown(match), match.winner]);
    }),
    { numRuns: 15 },
  );
});

test("the replay of a restored match begins at the snapshot", () => {
  const first = new Versus({ rules: "league" });
  first.players[0].press("left");
  first.players[1].tap("hardDrop");
  first.tick();
  const match = new Versus({ rules: "league" });
  match.restore(first.snapshot());
  for (let tick = 0; tick < 30; tick++) match.tick();
  match.players[0].tap("hardDrop");
  const replay = JSON.stringify(match.toReplay());
  expect(new Playback(replay).length).toBe(30);
  expect(endOf(replay).players.map(({ grid }) => grid)).toEqual(match.players.map(({ grid }) => grid));
});

test("a clone goes its own way, with the same past", () => {
  const match = new Versus({ rules: "league", seed: 3 });
  match.players[0].tap("hardDrop");
  match.tick();
  const before = [match.snapshot(), match.toReplay()];
  const twin = match.clone();
  expect([twin.snapshot(), twin.toReplay()]).toEqual(before);
  twin.players[1].tap("hardDrop");
  twin.input({ player: 1, tick: 0, input: "hardDrop" });
  twin.tick();
  expect(endOf(JSON.stringify(twin.toReplay())).stats.pieces).toEqual([1, 2]);
  expect([match.snapshot(), match.toReplay()]).toEqual(before);
});

test("a match that is paused, restored and resumed keeps its ticks, and takes late inputs", () => {
  const play = (isLate: boolean) => {
    const match = new Versus({ rules: "league" });
    for (const player of match.players) player.paused = true;
    for (let tick = 0; tick < 50; tick++) match.tick();
    match.restore(JSON.parse(JSON.stringify(match.snapshot())) as never);
    for (const player of match.players) player.paused = false;
    if (!isLate) match.input({ player: 0, tick: 52, input: "left" });
    for (let tick = 0; tick < 20; tick++) match.tick();
    if (isLate) match.input({ player: 0, tick: 52, input: "left" });
    return match;
  };
  expect(play(true).snapshot()).toEqual(play(false).snapshot());
  expect([play(true).ticks, play(true).players[0].ticks]).toEqual([70, 20]);
});

test("a key that is timed within a tick after an end that is undone keeps its time", () => {
  const play = (isLate: boolean) => {
    const match = new Versus({ rules: "league", queue: "O".repeat(14), handling: { das: 1.5 } });
    const rescue = () => [0, 1].forEach(() => match.input({ player: 1, tick: 0, input: "left" }));
    if (!isLate) rescue();
    for (let piece = 0; piece < 11; piece++) {
      match.input({ player: 1, tick: match.ticks + 1, input: "hardDrop" });
      match.tick();
    }
    match.tick();
    expect(match.over).toBe(isLate);
    match.players[0].subframe(0.9);
    match.players[0].press("left");
    match.tick();
    match.tick();
    if (isLate) rescue();
    return match.snapshot();
  };
  expect(play(true)).toEqual(play(false));
});

test("a resignation counts from its own tick", () => {
  const match = new Versus();
  for (let tick = 0; tick < 30; tick++) match.tick();
  match.input({ player: 0, tick: 10, input: "forfeit" });
  expect([match.winner, match.players[1].ticks]).toEqual([1, 10]);
});

test("a match that is saved and restored at any moment takes early and late inputs as it would have", () => {
  fc.assert(
    fc.property(matches, ([rules, seed]) => {
      const { match: onTime, inputs } = playOnTime(rules, seed);
      // One player's inputs come early, and the other's late.
      const arrivalOf = ({ player, tick }: TimedInput) =>
        Math.min(Math.max(0, tick + (player ? 25 : -25)), TICKS);
      let match = new Versus(optionsOf(rules, seed));
      for (let tick = 0; tick <= TICKS; tick++) {
        for (const input of inputs) if (arrivalOf(input) === tick) match.input(input);
        if (tick % 90 === seed % 90) {
          const saved = JSON.stringify(match.snapshot());
          match = new Versus(optionsOf(rules, seed));
          match.restore(JSON.parse(saved) as never);
        }
        if (tick < TICKS) match.tick();
      }
      expect(match.snapshot()).toEqual(onTime.snapshot());
      expect(endOf(JSON.stringify(match.toReplay())).stats).toEqual(
        endOf(JSON.stringify(onTime.toReplay())).stats,
      );
    }),
    { numRuns: 10 },
  );
});

test("a restored match takes an input that is 600 ticks late", () => {
  const first = new Versus();
  const second = new Versus();
  for (let tick = 0; tick < 1003; tick++) first.tick();
  second.restore(first.snapshot());
  for (const match of [first, second]) match.input({ player: 1, tick: 403, input: "hardDrop" });
  expect(second.players[1].stats.pieces).toBe(1);
  expect(second.snapshot()).toEqual(first.snapshot());
});

test("a snapshot whose past is damaged is refused, and the match stays as it was", () => {
  const match = new Versus();
  match.players[0].tap("hardDrop");
  const damaged = JSON.stringify(match.snapshot()).replace("+hardDrop", "+left");
  const other = new Versus();
  expect(() => other.restore(JSON.parse(damaged) as never)).toThrow("its checksum does not match");
  expect(other.snapshot()).toEqual(new Versus().snapshot());
});

// In quadratic time this takes minutes.
test("200,000 early inputs are taken, and each acts in its tick", () => {
  const match = new Versus({ rules: "league" });
  for (let count = 0; count < 200_000; count++)
    match.input({ player: 0, tick: 2 + (count % 599), input: "left", action: "release", subframe: 0.5 });
  match.input({ player: 0, tick: 1, input: "hardDrop" });
  match.tick();
  expect(match.players[0].stats.pieces).toBe(1);
});

test("inputs to the match and to its players are one game, with one replay", () => {
  const byMatch = new Versus({ rules: "league" });
  const byPlayers = new Versus({ rules: "league" });
  byMatch.tap("p2.hardDrop");
  byMatch.press("p1.left");
  byPlayers.players[1].tap("hardDrop");
  byPlayers.players[0].press("left");
  for (const match of [byMatch, byPlayers]) for (let tick = 0; tick < 20; tick++) match.tick();
  expect([byMatch.snapshot(), byMatch.toReplay()]).toEqual([byPlayers.snapshot(), byPlayers.toReplay()]);
  expect([byMatch.grid.width, byMatch.stats.pieces]).toEqual([22, [0, 1]]);
});

test("a paused match takes no press and no tick, but loses no input of a peer", () => {
  const match = new Versus();
  match.tick();
  match.paused = true;
  match.tap("p1.hardDrop");
  match.tick();
  match.input({ player: 1, tick: 0, input: "hardDrop" });
  expect([match.paused, match.ticks, match.stats.pieces]).toEqual([true, 1, [0, 1]]);
});

test("a replay ends with the match, however long that is ticked on", () => {
  const match = new Versus();
  match.players[0].forfeit();
  expect([match.over, endOf(JSON.stringify(match.toReplay())).winner]).toEqual([true, 1]);
  for (let tick = 0; tick < 50; tick++) match.tick();
  expect([match.ticks, new Playback(match.toReplay()).length]).toEqual([50, 1]);
});

test("whatever is done to a match, its replay and its snapshot give that match", () => {
  const actions = [
    (match: Versus) => match.tick(),
    (match: Versus, side: number) => match.players[side].tap("hardDrop"),
    (match: Versus, side: number) => match.players[side].press("left"),
    (match: Versus, side: number) => match.release(side ? "p2.left" : "p1.left"),
    (match: Versus, side: number) => match.players[side].tick(),
    (match: Versus, side: number) => match.players[side].receiveGarbage(2),
    (match: Versus, side: number) => (match.players[side].paused = !match.players[side].paused),
    (match: Versus, side: number) => match.players[side].restore(match.players[side].snapshot()),
    (match: Versus) => match.restore(JSON.parse(JSON.stringify(match.snapshot())) as never),
    (match: Versus, player: number) => match.input({ player, tick: match.ticks + 2, input: "clockwise" }),
    (match: Versus, player: number) =>
      refusedOr(() => match.input({ player, tick: match.ticks - 1, input: "right" })),
  ];
  const script = fc.array(fc.tuple(fc.constantFrom(...actions), fc.nat(1)), { minLength: 40, maxLength: 60 });
  const shown = ({ players }: Versus) => players.map((player) => player.snapshot());
  fc.assert(
    fc.property(matches, script, ([rules, seed], steps) => {
      const match = new Versus(optionsOf(rules, seed));
      for (const [action, side] of steps) action(match, side);
      const restored = new Versus(optionsOf(rules, seed));
      restored.restore(match.snapshot());
      expect(shown(restored)).toEqual(shown(match));
      expect(shown(endOf(JSON.stringify(match.toReplay())))).toEqual(shown(match));
    }),
    { numRuns: 40 },
  );
});
