import { Grid, Random } from "@games/grid";
import { expect, test } from "vitest";
import { Blocks, BrickConsole, rulesets, Versus, type RulesetName } from "../src";
import { lookAheadPlayer, playVersus, versusCartridge, versusPlayer } from "../src/bots";
import { inputsFor, plannerFor, spotsOf, versusSituationOf } from "../src/bots/shared/situation";
import { questionOf } from "../src/bots/versus/moves";
import { Search } from "../src/bots/versus/search";
import { awardsOf, ticksUntil } from "./helpers";

function play(game: Blocks, pieces: number, nodes: number, beforePiece?: () => void) {
  const player = versusPlayer({ nodes });
  while (!game.over && game.stats.pieces < pieces) {
    ticksUntil(game, () => game.piece);
    beforePiece?.();
    game.tap(...player.choose(game));
  }
  return game;
}

test.each<RulesetName>(["guideline", "league"])("the kernel's first moves are the %s engine's", (rules) => {
  const game = new Blocks({ rules, seed: 1, gravity: false });
  const twin = new Blocks({ rules, seed: 1, gravity: false });
  const awards = awardsOf(twin);
  const search = new Search();
  const random = new Random(1);
  play(game, 60, 1000, () => {
    const situation = versusSituationOf(game)!;
    const start = game.snapshot();
    if (!random.int(6)) game.receiveGarbage(2);
    for (let tick = 0; tick < 20; tick++) game.tick();
    // The kernel does not know the gaps of rows that enter.
    if (!situation.hold || situation.pending) return;

    const [kept] = search.plies(situation.rules, questionOf(situation), { nodes: 1000 });
    expect(kept).toBe(spotsOf(situation, false).length + spotsOf(situation, true).length);
    const planOf = plannerFor(situation);
    for (let rank = 0; rank < kept!; rank++) {
      const node = search.nodeOfRank(rank);
      const { spot, usesReserve, spin } = search.rootMove(node.rootMove);
      twin.restore(start);
      twin.tap(...inputsFor(planOf({ spot, holds: usesReserve }), twin.rules));
      const after = versusSituationOf(twin);
      if (!after) continue;
      const { columns, garbageRows, chain, combo } = questionOf(after).position;
      const award = awards[awards.length - 1];
      expect({ ...node, spin }).toMatchObject({ columns, garbageRows, chain, combo, spin: award.spin });
      // A higher stack has the cost of its danger in the reward.
      if (after.board.height <= 8) expect(node.reward).toBe(award.attack);
    }
  });
  expect(awards.filter(({ spin, attack }) => spin !== "none" && attack).length).toBeGreaterThan(3);
});

test.each<RulesetName>(["guideline", "league"])(
  "under %s it builds spins and keeps back-to-back",
  (rules) => {
    const game = new Blocks({ rules, seed: 2 });
    const awards = awardsOf(game);
    play(game, 300, 3000);
    expect(game.stats.sent / 300).toBeGreaterThan(0.6);
    expect(awards.filter(({ spin, backToBack }) => spin !== "none" && backToBack).length).toBeGreaterThan(15);
  },
);

test("it digs, and lives through half a row a piece", () => {
  const game = new Blocks({ seed: 3 });
  play(game, 300, 3000, () => game.receiveGarbage(game.stats.pieces % 8 === 7 ? 4 : 0));
  expect([game.over, game.stats.received]).toEqual([false, 148]);
});

test("it cancels garbage that would end the game", () => {
  const stack = Grid.fromRows(new Array<string>(14).fill("#########."));
  const game = new Blocks({ stack, queue: "OI" });
  game.receiveGarbage(8);
  play(game, 1, 3000);
  expect(game.stats.lines).toBe(4);
});

test("it plays for the attack table that it is given", () => {
  const clears = { none: [0, 9, 0], mini: [0], full: [0] };
  const garbage = { ...rulesets.guideline.garbage, clears };
  const game = new Blocks({ rules: { ...rulesets.guideline, garbage }, seed: 4 });
  const awards = awardsOf(game);
  play(game, 100, 2000);
  expect(awards.filter(({ lines }) => lines === 1).length).toBeGreaterThan(30);
});

test.each([{ rules: "classic" }, { rules: "brick" }, { width: 6 }, { height: 60 }] as const)(
  "it survives with %j",
  (options) => {
    expect(play(new Blocks({ ...options, seed: 5 }), 60, 1000).over).toBe(false);
  },
);

test("with a budget of nodes its games repeat, whatever was searched between", () => {
  const replayOf = (rules: RulesetName) => play(new Blocks({ rules, seed: 6 }), 40, 2000).toReplay();
  const first = replayOf("guideline");
  replayOf("league");
  expect(replayOf("guideline")).toEqual(first);
});

test("it stops when its clock says so", () => {
  let now = 0;
  const inputs = versusPlayer({ timeMs: 50, clock: () => now++ }).choose(new Blocks());
  expect(inputs.at(-1)).toBe("hardDrop");
  expect(now).toBeGreaterThan(40);
  expect(now).toBeLessThanOrEqual(52);
});

test("it beats the bot that only survives", async () => {
  const { match, forfeits } = await playVersus([lookAheadPlayer(), versusPlayer({ nodes: 2000 })], {
    seed: 7,
  });
  expect([match.winner, forfeits]).toEqual([1, [null, null]]);
});

test("a player whose inputs lock no piece forfeits", async () => {
  const { match, forfeits } = await playVersus([lookAheadPlayer(), { choose: () => ["left"] }]);
  expect([match.winner, forfeits]).toEqual([0, [null, "its inputs must lock one piece, and they locked 0"]]);
});

test("on the console the bot keeps its strength's pace, and beats a player who does nothing", () => {
  const device = new BrickConsole({ cartridges: [versusCartridge({ strength: 4 })] });
  device.start(["Ada"]);
  for (let tick = 0; tick < 550; tick++) device.tick();
  expect((device.game as Versus).stats.pieces[1]).toBe(10);
  while (device.view.screen === "playing") device.tick();
  expect(device.view.lines).toEqual(["Bot 4 wins"]);
  expect(device.records).toMatchObject([{ game: "versus", name: "Ada", score: 0, level: 4 }]);
});
