// fixtures/arcade-1.json stands for what users' browsers hold since release 0.2.0. It must always open: never make it anew.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Model2048 } from "../arcade/2048/model";
import { referee } from "../arcade/2048/referee";
import { BrickModel } from "../arcade/brick/model";
import { errands } from "../arcade/life/engine/errands";
import { World } from "../arcade/life/engine/world";
import { LifeModel } from "../arcade/life/model";
import { TicTacToeModel } from "../arcade/tictactoe/model";
import { thinker } from "../arcade/tictactoe/thinkers/tictactoe";
import { newStore, Post } from "./delayed";

const { storage, links } = JSON.parse(
  readFileSync(new URL("fixtures/arcade-1.json", import.meta.url), "utf8"),
) as Record<string, Record<string, string>>;
const store = newStore();
for (const [key, text] of Object.entries(storage)) store.setItem(key, text);
const post = new Post();
const common = { store, seed: "", pause: post.pause };

test("the games, scores and links of the tic-tac-toe page open", async () => {
  const model = new TicTacToeModel({ ...common, startThinker: () => post.helperOn(thinker) });
  expect([model.game.played, model.table.score.losses, model.table.opponent]).toEqual([[4, 0], 1, "perfect"]);
  await post.finish(model.begin(links.tictactoe));
  expect([model.name, model.game.played]).toEqual(["renju", [112, 128]]);
});

test("the pattern, its past and the links of the Life page open", async () => {
  const model = new LifeModel({
    ...common,
    world: post.helperOn(new World()),
    startErrands: () => post.helperOn(errands),
    nextFrame: post.pause,
  });
  await post.finish(model.begin(""));
  expect(model.frame).toMatchObject({
    name: "Acorn",
    generation: 1n,
    population: 8n,
    canReset: true,
    canUndo: true,
  });
  await post.finish(model.openLink(links.life));
  expect(model.frame).toMatchObject({ name: "Glider", population: 5n });
});

test("the settings of the Brick page and the game of 2048 open", () => {
  const { settings } = new BrickModel({ ...common, startProjector: expect.unreachable });
  expect(settings).toMatchObject({
    game: "versus",
    names: ["Ada", ""],
    handling: { das: 7.5 },
    keys: { hold: ["shift"] },
  });
  const model = new Model2048({ ...common, referee: post.helperOn(referee) });
  expect([model.best, model.position?.score, model.previous === undefined]).toEqual([12, 12, false]);
});
