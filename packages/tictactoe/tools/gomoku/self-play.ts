// The engine plays itself, and prints each game as a line of JSON for train.ts, until it has as many as asked for:
//
//   pnpm tool packages/tictactoe/tools/gomoku/self-play.ts RULE SEED GAMES NODES > games.jsonl
import { Random } from "@games/grid";
import { finish } from "@games/grid/internal/budget";
import { positionOf } from "../../src/bots/gomoku/position";
import { NO_HANDICAP } from "../../src/bots/gomoku/root-moves";
import { think } from "../../src/bots/gomoku/think";
import { MAX_PLIES, randomOpening, ruleNamed } from "./games";

export interface RecordedGame {
  readonly played: number[];
  /** For each position that was searched: its stones, the best move and the score. */
  readonly searches: [number, number, number][];
  /** 1 if X won, 0 if O did, and otherwise a half. */
  readonly result: number;
}

/** A search also meets positions that good play does not. So this share of the moves is made hastily. */
const HASTY_SHARE = 0.15;
const HASTE = { depth: 1, handicap: { ...NO_HANDICAP, threatPlies: 0, misjudgment: 500 } };

const [ruleName, seed, games, nodes] = process.argv.slice(2);
const random = new Random(seed);

const effort = { nodes: Number(nodes), hurriesForcedMove: true };

function playGame(): RecordedGame {
  const game = randomOpening(ruleNamed(ruleName), random);
  const searches: RecordedGame["searches"] = [];
  while (!game.outcome && game.played.length < MAX_PLIES) {
    const position = positionOf(game);
    const { move, score, value, depth } = finish(think(position, effort, random));
    // A forced move is played without a search.
    if (depth > 1 || value !== null) searches.push([game.played.length, move, score]);
    if (value === 1) return { played: game.played, searches, result: 1 - game.turn };
    game.play(random.float() < HASTY_SHARE ? finish(think(position, HASTE, random)).move : move);
  }
  return { played: game.played, searches, result: 1 - (game.outcome?.winner ?? 0.5) };
}

for (let count = 0; count < Number(games); count++) console.log(JSON.stringify(playGame()));
