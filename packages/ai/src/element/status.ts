// The line above the board: what has happened, and whose turn it is.
import { hasSecrets } from "../game/abilities";
import type { Game } from "../game/game";
import type { Session } from "../session/session";
import { winnersOf } from "./table";

export interface Naming<Move> {
  seat(seat: number): string;
  move(move: Move): string;
  chance(move: Move): string;
  /** The moves so far may be anyone's, so nobody is called "you" or "the computer" for them. */
  readonly isOpened: boolean;
}

export function statusOf<Move, Board extends Game<Move>>(
  session: Session<Move, Board>,
  naming: Naming<Move>,
): string {
  const { game, players, moves, movers } = session;
  const isOnlyPerson = (seat: number): boolean =>
    players.every((player, other) => (other === seat) === (player === null));
  const isOnlyBot = (seat: number): boolean => players.length === 2 && isOnlyPerson(1 - seat);
  const who = (seat: number): string =>
    isOnlyBot(seat) && !naming.isOpened ? "The computer" : naming.seat(seat);

  if (game.outcome) {
    const winners = winnersOf(game.outcome);
    const scores = game.outcome.scores ? ` Score: ${game.outcome.scores.join(" to ")}.` : "";
    if (players.length === 1) return `${winners.length ? "Solved!" : "The game is over."}${scores}`;
    if (!winners.length || winners.length === players.length) return `A draw.${scores}`;
    if (winners.some(isOnlyPerson) && !naming.isOpened) return `You win!${scores}`;
    return `${winners.map(who).join(" and ")} ${winners.length > 1 ? "win" : "wins"}.${scores}`;
  }
  if (players[game.turn]) {
    const bot = isOnlyBot(game.turn) ? "The computer" : naming.seat(game.turn);
    if (session.isThinking) return `${bot} is thinking…`;
    return session.error ? `${bot} cannot move.` : `${bot} is waiting.`;
  }

  // The last move of another seat, and the dice that have fallen since. With secrets, either may have been face down.
  const lastMoved = movers.findLastIndex((mover) => mover !== null);
  const mover = movers[lastMoved] ?? game.turn;
  const dice = moves.slice(lastMoved + 1).map((move) => naming.chance(move));
  const news = [
    mover === game.turn ? "" : `${who(mover)} played ${naming.move(moves[lastMoved])}. `,
    dice.length ? `Chance gave ${dice.join(", ")}. ` : "",
  ];
  const side = players.length > 1 ? `, as ${naming.seat(game.turn)}` : "";
  const turn = isOnlyPerson(game.turn) ? `Your move${side}.` : `${naming.seat(game.turn)} to move.`;
  return (hasSecrets(game) ? "" : news.join("")) + turn;
}
