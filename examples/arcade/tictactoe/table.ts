// One kind of game as the user has left it: the game on the board, and the score of all such games.
import { History, loadGame, presets, saveGame, TicTacToe } from "@games/tictactoe";
import * as v from "valibot";
import { OPPONENTS, type GameName, type Opponent } from "./games";

export interface Match {
  readonly history: History;
  /** 0 if the user has X, and 1 for O. */
  readonly side: number;
  /** A game counts by how it first ended, whatever is undone afterwards. */
  isCounted: boolean;
  /** It has come from a file or a link, so its moves so far may be anyone's. */
  readonly isOpened: boolean;
}

export interface Table {
  match: Match;
  /** The unfinished game that a new or an opened one has taken the place of. */
  replaced: Match | null;
  opponent: Opponent;
  /** For new games. */
  side: number;
  readonly score: { wins: number; draws: number; losses: number };
}

export function newMatch(name: GameName, side: number): Match {
  return { history: new History(new TicTacToe(presets[name])), side, isCounted: false, isOpened: false };
}

export function newTable(name: GameName): Table {
  const opponent = name === "tictactoe" ? "classic" : "medium";
  return {
    match: newMatch(name, 0),
    replaced: null,
    opponent,
    side: 0,
    score: { wins: 0, draws: 0, losses: 0 },
  };
}

/** If the user has O, the computer has made one move before the user's first. */
export function pliesBeforeUser({ side }: Match): number {
  return side;
}

/** Whether the user has a move in it, past or undone. */
export function isBegun(match: Match): boolean {
  return match.history.moves.length > pliesBeforeUser(match);
}

export function countOutcome({ match, score }: Table): void {
  const { outcome } = match.history.game;
  if (!outcome || match.isCounted) return;
  match.isCounted = true;
  if (outcome.winner === null) score.draws++;
  else if (outcome.winner === match.side) score.wins++;
  else score.losses++;
}

const SIDE = v.picklist([0, 1]);
const COUNT = v.pipe(v.number(), v.integer());
const MATCH = v.object({
  history: v.pipe(
    v.string(),
    v.transform((text) => loadGame(text)),
  ),
  side: SIDE,
  isCounted: v.boolean(),
  isOpened: v.boolean(),
});

export const KEPT_TABLE: v.GenericSchema<unknown, Table> = v.object({
  version: v.literal(1),
  match: MATCH,
  replaced: v.nullable(MATCH),
  opponent: v.picklist(OPPONENTS),
  side: SIDE,
  score: v.object({ wins: COUNT, draws: COUNT, losses: COUNT }),
});

export function toKept(table: Table): object {
  const keptMatch = (match: Match): object => ({ ...match, history: saveGame(match.history) });
  const { match, replaced } = table;
  return { ...table, version: 1, match: keptMatch(match), replaced: replaced && keptMatch(replaced) };
}
