// The games that the page offers, and how it names their squares.
import { loadGame, presets, TicTacToe, type History } from "@games/tictactoe";

export const GAMES = {
  tictactoe: "Tic-tac-toe",
  connect4: "Connect Four",
  gomoku: "Gomoku",
  renju: "Renju",
} as const;

export type GameName = keyof typeof GAMES;

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export const OPPONENTS = [
  "classic",
  "random",
  "beginner",
  "easy",
  "medium",
  "hard",
  "expert",
  "perfect",
] as const;

export type Opponent = (typeof OPPONENTS)[number];

/** Five in a row is beyond any solver. */
export function isSolvable(name: GameName): boolean {
  return name === "tictactoe" || name === "connect4";
}

export function opponentsFor(name: GameName): readonly Opponent[] {
  return OPPONENTS.filter((opponent) => opponent !== "perfect" || isSolvable(name));
}

export function columnLetter(x: number): string {
  return String.fromCharCode("a".charCodeAt(0) + x);
}

/** As in a list of moves: "h8", or under gravity "column 4". */
export function nameOfMove({ rules: { width, gravity } }: TicTacToe, move: number): string {
  return gravity ? `column ${move + 1}` : `${columnLetter(move % width)}${1 + Math.floor(move / width)}`;
}

/** A list of moves does not say its game. It is taken for the `likely` one if it can be, and else for the first that it fits. */
export function readGame(
  source: string | Uint8Array,
  likely: GameName,
): { name: GameName; history: History } {
  const errors: unknown[] = [];
  for (const tried of [likely, ...GAME_NAMES]) {
    try {
      const history = loadGame(source, presets[tried]);
      return { name: nameOfRules(history.game), history };
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

function nameOfRules({ rules }: TicTacToe): GameName {
  const name = GAME_NAMES.find(
    (each) => JSON.stringify(new TicTacToe(presets[each]).rules) === JSON.stringify(rules),
  );
  if (name) return name;
  throw new Error(
    `This page does not have that game's rules: ${rules.k} in a row on ${rules.width}×${rules.height}.`,
  );
}
