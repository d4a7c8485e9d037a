// Plays this checkout's engine against that of another, to learn whether a change has made it stronger:
//
//   pnpm tool packages/tictactoe/tools/gomoku/match.ts RULE OTHER_CHECKOUT OPENINGS NODES
//
// Each opening is random but about even, and is played from both sides.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Random } from "@games/grid";
import type { TicTacToe } from "../../src";
import * as ours from "../../src/bots";
import { MAX_PLIES, randomOpening, ruleNamed } from "./games";

/** An opening is even if a search of so many nodes scores it within so many points. */
const JUDGING_NODES = 10_000;
const EVEN = 130;

const [ruleName, checkout, openings, nodes] = process.argv.slice(2);
const theirs = (await import(
  pathToFileURL(resolve(checkout, "packages/tictactoe/src/bots/index.ts")).href
)) as typeof ours;
const random = new Random("match");

async function evenOpening(): Promise<TicTacToe> {
  for (;;) {
    const game = randomOpening(ruleNamed(ruleName), random);
    if (Math.abs((await ours.analyzeGomoku(game, { nodes: JUDGING_NODES })).score) < EVEN) return game;
  }
}

/** Our score: 1, a half or 0. */
async function playAs(side: number, game: TicTacToe): Promise<number> {
  const [us, them] = [ours, theirs].map((engine) => engine.gomokuPlayer({ nodes: Number(nodes) }));
  while (!game.outcome && game.played.length < MAX_PLIES)
    game.play(await (game.turn === side ? us : them).choose(game));
  const winner = game.outcome?.winner ?? null;
  return winner === null ? 0.5 : Number(winner === side);
}

const scores: number[] = [];
while (scores.length < Number(openings)) {
  const opening = await evenOpening();
  scores.push(((await playAs(0, opening.clone())) + (await playAs(1, opening.clone()))) / 2);
}
const mean = scores.reduce((sum, score) => sum + score) / scores.length;
const error = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0)) / scores.length;
console.log(
  `${(100 * mean).toFixed(1)}% in ${2 * scores.length} games, with a standard error of ${(100 * error).toFixed(1)}`,
);
