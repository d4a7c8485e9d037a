import { Grid, Random } from "@games/grid";
import { expect, test } from "vitest";
import { Blocks, Playback, type RulesetName } from "../src";
import { PlacementEnvironment, policyPlayer, type Observation } from "../src/bots";
import { ticksUntil } from "./helpers";

const legalIn = ({ mask }: Observation) => [...mask.keys()].filter((action) => mask[action]);

test.each<RulesetName>(["guideline", "league", "classic", "brick"])(
  "under %s the mask has the engine's placements, and a step plays one",
  (rules) => {
    const environment = new PlacementEnvironment({ rules, garbage: 0.5 });
    const random = new Random(rules);
    for (let episode = 0; episode < 3; episode++) {
      let observation = environment.reset();
      const { game } = environment;
      while (!game.over) {
        const legal = legalIn(observation);
        const withoutHold = legal.filter((action) => action < environment.actionCount / 2);
        expect(new Set(withoutHold.map((action) => environment.placementOf(action)))).toEqual(
          new Set(game.placements()),
        );
        expect(legal.length > withoutHold.length).toBe(game.rules.hold);
        const action = random.pick(legal);
        const { spin } = environment.placementOf(action);
        const step = environment.step(action);
        expect([step.award.spin, step.done]).toEqual([spin, game.over]);
        observation = step.observation;
      }
      expect(legalIn(observation)).toEqual([]);
      expect(() => environment.step(0)).toThrow("reset begins a new one");
      expect(new Playback(game.toReplay()).length).toBe(game.ticks);
    }
  },
);

test("observations and actions are laid out as documented", () => {
  const stack = Grid.fromRows(["#.........", ...new Array<string>(4).fill("#########.")]);
  const environment = new PlacementEnvironment({ stack, queue: "TOSZJL", hold: "I" });
  environment.receiveGarbage(3);
  const { board, pieces, counters, mask } = environment.observation;
  expect([board.length, mask.length, board[8], board[9], board[40], board[41]]).toEqual([
    400, 3200, 1, 0, 1, 0,
  ]);
  expect([[...pieces], [...counters]]).toEqual([
    [1, 3, 2, 4, 5, 6, 7],
    [0, 0, 3, 3],
  ]);

  expect(() => environment.step(0)).toThrow("action 0 is not in the mask");
  const { observation, reward } = environment.step(((1 * 4 + 1) * 40 + 0) * 10 + 9);
  expect([reward, observation.pieces[0], [...observation.counters]]).toEqual([4, 3, [1, 1, 0, 0]]);
});

test("a seed decides the pieces and the garbage", () => {
  const environment = new PlacementEnvironment({ garbage: 1, reward: "points" });
  const run = (seed?: number) => {
    environment.reset(seed);
    return Array.from({ length: 6 }, () => environment.step(environment.observation.mask.indexOf(1)));
  };
  const first = run(1);
  expect(environment.game.stats.received).toBeGreaterThan(0);
  expect(first.map(({ reward }) => reward)).toEqual(first.map(({ award }) => award.points));
  expect(run()).not.toEqual(first);
  expect(run(1)).toEqual(first);
});

test("a policy plays a game as it plays the environment", () => {
  const policy = ({ mask }: Observation) => mask.lastIndexOf(1);
  const environment = new PlacementEnvironment({ seed: 2 });
  const game = new Blocks({ seed: 2 });
  for (let piece = 0; piece < 5; piece++) {
    environment.step(policy(environment.observation));
    ticksUntil(game, () => game.piece);
    game.tap(...policyPlayer(policy).choose(game));
  }
  expect(game.stack).toEqual(environment.game.stack);
});
