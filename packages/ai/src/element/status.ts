// The line above the board: what has happened, and whose turn it is.
import { hasSecrets } from "../game/abilities";
import type { Game } from "../game/game";
import type { Session } from "../session/session";
import { winnersOf } from "./table";

export interface Naming<Move> {
  seat(seat: number): string;
  move(move: Move): string;
  chance(move: Move): string;
  /** What the one bot of a game for two is called. */
  bot(seat: number): string;
  /** The moves so far may be anyone's, so nobody is called "you" or "the computer" for them. */
  readonly isOpened: boolean;
}

const MAX_TOLD_MOVES = 6;

export function statusOf<Move, Board extends Game<Move>>(
  session: Session<Move, Board>,
  naming: Naming<Move>,
): string {
  const { game, players } = session;
  const isOnlyPerson = (seat: number): boolean =>
    players.every((player, other) => (other === seat) === (player === null));
  const isOnlyBot = (seat: number): boolean => players.length === 2 && isOnlyPerson(1 - seat);
  const who = (seat: number): string =>
    isOnlyBot(seat) && !naming.isOpened ? naming.bot(seat) : naming.seat(seat);

  if (game.outcome) {
    const winners = winnersOf(game.outcome);
    const scores = game.outcome.scores ? ` Score: ${game.outcome.scores.join(" to ")}.` : "";
    if (players.length === 1) return `${winners.length ? "Solved!" : "The game is over."}${scores}`;
    if (!winners.length || winners.length === players.length) return `A draw.${scores}`;
    if (winners.some(isOnlyPerson) && !naming.isOpened) return `You win!${scores}`;
    return `${winners.map(who).join(" and ")} ${winners.length > 1 ? "win" : "wins"}.${scores}`;
  }
  // With secrets, a move or a roll may have been face down.
  const news = hasSecrets(game)
    ? ""
    : newsOf(session, naming, (seat) => (isOnlyPerson(seat) ? "You" : who(seat)));
  if (players[game.turn]) {
    const bot = isOnlyBot(game.turn) ? naming.bot(game.turn) : naming.seat(game.turn);
    if (session.isThinking) return `${news}${bot} is thinking…`;
    return session.error ? `${bot} cannot move.` : `${bot} is waiting.`;
  }
  const side = players.length > 1 ? `, as ${naming.seat(game.turn)}` : "";
  const turn = isOnlyPerson(game.turn) ? `Your move${side}.` : `${naming.seat(game.turn)} to move.`;
  return news + turn;
}

/** The moves since a person's last, each with its dice: "You played roll (1). The computer played roll (5), hold. " */
function newsOf<Move, Board extends Game<Move>>(
  { game, players, moves, movers }: Session<Move, Board>,
  naming: Naming<Move>,
  who: (seat: number) => string,
): string {
  const plies = movers.flatMap((mover, ply) => (mover === null ? [] : [ply])).slice(-MAX_TOLD_MOVES);
  if (!plies.length)
    return moves.length ? `The game began with ${moves.map((move) => naming.chance(move)).join(", ")}. ` : "";
  const lastOfPerson = plies.findLast((ply) => !players[movers[ply] as number]) ?? 0;
  const runs: { mover: number; names: string[] }[] = [];
  for (const [index, ply] of plies.entries()) {
    const mover = movers[ply] as number;
    const dice = moves.slice(ply + 1, plies[index + 1]).map((move) => naming.chance(move));
    const isForAnotherPerson = index === plies.length - 1 && mover !== game.turn && !players[game.turn];
    if (
      ply < lastOfPerson ||
      (ply === lastOfPerson && !players[mover] && !dice.length && !isForAnotherPerson)
    )
      continue;
    if (runs.at(-1)?.mover !== mover) runs.push({ mover, names: [] });
    runs[runs.length - 1].names.push(naming.move(moves[ply]) + (dice.length ? ` (${dice.join(", ")})` : ""));
  }
  return runs.map(({ mover, names }) => `${who(mover)} played ${names.join(", ")}. `).join("");
}
