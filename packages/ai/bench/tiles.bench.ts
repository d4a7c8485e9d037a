// Learns 2048 from plainly written rules, and counts how often the learned player reaches 4096. It takes 45 minutes, unless
// GAMES, MOVE_MS and LEARN_S make it shorter.
import { playMatch } from "@games/ai";
import { learn, learnedPlayer } from "@games/ai/learn";
import { printHeader, printRow } from "../../../scripts/bench/measure";
import { Tiles } from "../test/boards/tiles";

const { GAMES = 100, MOVE_MS = 10, LEARN_S = 600 } = process.env;
/** The tile 4096. */
const TARGET = 12;

const model = await learn(() => new Tiles(), { goal: "score", timeMs: 1000 * Number(LEARN_S) });
let reached = 0;
for (let seed = 0; seed < Number(GAMES); seed++) {
  const game = new Tiles();
  const bot = learnedPlayer(model, { timeMs: Number(MOVE_MS), seed });
  // A game is left once it has the tile.
  for (let leg = 0; !game.outcome && !game.grid.cells.includes(TARGET); leg++)
    await playMatch(game, [bot], { seed: `${seed}/${leg}`, maxPlies: 40 });
  reached += Number(game.grid.cells.includes(TARGET));
}
printHeader("Games learned from", "Model in kB", "Games played", "Reached 4096");
printRow(model.games, model.toBytes().length / 1000, Number(GAMES), reached);
