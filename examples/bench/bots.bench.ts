// How well the generic searches play the two examples with chance and secrets.
import { playMatch, searchPlayer } from "@games/ai";
import { Random } from "@games/grid";
import { printHeader, printRow } from "../../scripts/bench/measure";
import { game2048 } from "../2048/game";
import { cellsOf } from "../2048/lines";
import { battleshipBot } from "../battleship/bot";
import { battleship } from "../battleship/game";

const GAMES = Number(process.env.GAMES ?? 100);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);
const seeds = Array.from({ length: GAMES }, (_, index) => FIRST_SEED + index);
/** The tile 2048. */
const TARGET = 11;

const shots: number[] = [];
for (const seed of seeds) {
  const game = battleship(new Random(`fleet ${seed}`));
  await playMatch(game, [battleshipBot(seed)]);
  shots.push(game.state.shots.length);
}
printHeader("Games of Battleship", "Mean shots", "Most shots");
printRow(GAMES, shots.reduce((sum, count) => sum + count) / GAMES, Math.max(...shots));

let reached = 0;
for (const seed of seeds) {
  const game = game2048();
  const bot = searchPlayer({ goal: "score", timeMs: 10, seed });
  const hasReached = (): boolean => game.state.rows.flatMap(cellsOf).includes(TARGET);
  // A game is left once it has the tile.
  for (let leg = 0; !game.outcome && !hasReached(); leg++)
    await playMatch(game, [bot], { seed: `${seed}/${leg}`, maxPlies: 20 });
  reached += Number(hasReached());
}
console.log();
printHeader("Games of 2048 at 10 ms a move", "Reached 2048");
printRow(GAMES, reached);
