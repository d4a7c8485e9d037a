// Without a key, two positions may show the same turn and the same moves, as 21 sticks and 20 do. They differ in how they
// go on. So a worker and its caller each play the same seeded random games, and compare a hash of all that happened.
import { GameError, Random } from "@games/grid";
import { mixBits } from "@games/grid/internal/bits";
import { movesOf } from "../game/contract";
import { MAX_PLIES, type Game } from "../game/game";
import { toJson } from "../game/json";
import { keyOfMove } from "../game/move-key";
import { Path } from "../game/path";

/** Fewer are played if they come to `MAX_PLIES` moves first. */
const GAMES = 16;

/** The game is left as it was. Throws if not one random game ends, since the difference may lie in the end alone. */
export function probeOf(game: Game<unknown>): number {
  const random = new Random(0);
  let hash = 0;
  let plies = 0;
  const note = (text: string): void => {
    for (let at = 0; at < text.length; at++) hash = mixBits(hash ^ text.charCodeAt(at));
  };
  for (let finished = 0; finished < GAMES; finished++) {
    const path = new Path(game);
    try {
      for (; !game.outcome && plies < MAX_PLIES; plies++) {
        const moves = movesOf(game);
        const move = random.pick(moves);
        note(`${game.turn} ${moves.length} ${keyOfMove(game, move)};`);
        path.play(move);
      }
      if (!game.outcome && !finished) throw tooLong();
      note(toJson(game.outcome));
    } finally {
      path.leave();
    }
  }
  return hash;
}

function tooLong(): GameError {
  return new GameError(
    "invalid-argument",
    "a worker cannot tell the positions of so long a game apart; give the game a key(), or workerPlayer the option position",
  );
}
