// `mcts` in one seat of Hearts, against three simple rule-based bots. Each deal is played from all four seats.
import { mctsPlayer, playMatch } from "@games/ai";
import { printHeader, printRow } from "../../../scripts/bench/measure";
import { ducker, hearts } from "../test/hearts";

const { GAMES = 200, MOVE_MS = 50 } = process.env;
const SEATS = [0, 1, 2, 3];

let ourPoints = 0;
let allPoints = 0;
let wins = 0;
for (let index = 0; index < Number(GAMES); index++) {
  const ours = index % SEATS.length;
  const searcher = mctsPlayer({ goal: "score", timeMs: Number(MOVE_MS), seed: index });
  const game = hearts({ seed: String(Math.floor(index / SEATS.length)) });
  const { scores = [], winners = [] } = await playMatch(
    game,
    SEATS.map((seat) => (seat === ours ? searcher : ducker())),
  );
  ourPoints -= scores[ours];
  allPoints -= scores.reduce((sum, score) => sum + score);
  if (winners.includes(ours)) wins += 1 / winners.length;
}
const games = Number(GAMES);
printHeader("Games", "Points taken by mcts", "By each bot", "Share of the wins");
printRow(games, ourPoints / games, (allPoints - ourPoints) / (SEATS.length - 1) / games, wins / games);
