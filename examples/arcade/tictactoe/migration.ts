// Release 0.2.0 kept each game in a form of this page's own. The element has another, which docs/stored-formats.md gives.
import { loadGame } from "@games/tictactoe";
import * as v from "valibot";
import type { Shelf } from "../shared/shelf";

const MATCH = v.pipe(
  v.object({ history: v.string(), side: v.number(), isCounted: v.boolean(), isOpened: v.boolean() }),
  v.transform(({ history, isCounted: isScoreSettled, ...state }) => {
    const { moves, index, game } = loadGame(history);
    const session = { format: "games-session", version: 1, seed: "0", moves: moves.map(String), index };
    // Where the person has O, the first move is the computer's.
    return { session, ...state, isScoreSettled, isUnfinished: moves.length > state.side && !game.outcome };
  }),
);
const TABLE = v.object({
  version: v.literal(1),
  match: MATCH,
  replaced: v.nullable(MATCH),
  opponent: v.string(),
  side: v.number(),
  score: v.unknown(),
});

export function migrate(shelf: Shelf, key: string): void {
  const old = shelf.read(key).includes('"match":') && shelf.recall(key, TABLE);
  if (!old) return;
  const { match, replaced, opponent: level, side, score } = old;
  shelf.keep(key, {
    format: "games-table",
    version: 1,
    level,
    side,
    score,
    games: replaced ? [match, replaced] : [match],
  });
}
