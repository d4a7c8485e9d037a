// Trains the gomoku network from nothing, on games that self-play.ts has printed, and writes its weights into the source:
//
//   pnpm tool packages/tictactoe/tools/gomoku/train.ts RULE [games.jsonl ...]
//
// With no games, it writes the weights to begin with. Each round of playing and training then makes a stronger engine.
import { readFileSync } from "node:fs";
import { Random } from "@games/grid";
import { writeGenerated } from "../../../../scripts/write-generated";
import { examplesOf } from "./examples";
import { ruleNamed } from "./games";
import { Model, studyMoves, studyScore } from "./model";
import type { RecordedGame } from "./self-play";

const EPOCHS = 8;
const BATCH = 1024;
const FIRST_RATE = 0.01;

const [ruleName, ...paths] = process.argv.slice(2);
const rule = ruleNamed(ruleName);
const examples = paths
  .flatMap((path) => readFileSync(path, "utf8").trim().split("\n"))
  .flatMap((line) => examplesOf(rule, JSON.parse(line) as RecordedGame));
const random = new Random(0);
// Under renju, X and O each have a network.
const models = Array.from({ length: rule === "renju" ? 2 : 1 }, () => new Model(random));
const sidesByTurn = [0, 1].map((turn) => [turn, 1 - turn].map((player) => models[player % models.length]));

let studied = 0;
for (let epoch = 1; epoch <= EPOCHS && examples.length; epoch++) {
  let scoreLoss = 0;
  let moveLoss = 0;
  for (const example of random.shuffle(examples)) {
    scoreLoss += studyScore(sidesByTurn[example.turn], example) / examples.length;
    moveLoss += studyMoves(sidesByTurn[example.turn], example) / examples.length;
    studied++;
    if (studied % BATCH > 0) continue;
    for (const model of models) model.step(FIRST_RATE * (1 - studied / (EPOCHS * examples.length)));
  }
  console.log(
    `epoch ${epoch} of ${examples.length} positions: scores ${scoreLoss.toFixed(5)}, moves ${moveLoss.toFixed(4)}`,
  );
}
const weights = Int16Array.from(models.flatMap((model) => model.toFixedPoint()));
const path = `packages/tictactoe/src/bots/gomoku/${rule}.generated.ts`;
writeGenerated(path, `${rule.toUpperCase()}_WEIGHTS`, "packages/tictactoe/tools/gomoku/train.ts", weights);
