// Trains the opponents of the arcade's Hex and Reversi. The same seed gives the same files.
import { writeFileSync } from "node:fs";
import { learn } from "@games/ai/learn";
import { Hex } from "../hex/hex";
import { reversi } from "../reversi/reversi";

const models = {
  hex: await learn(() => new Hex(), { games: 60_000 }),
  reversi: await learn(reversi, { games: 60_000 }),
};
for (const [name, model] of Object.entries(models))
  writeFileSync(new URL(`../arcade/models/${name}.model`, import.meta.url), model.toBytes());
