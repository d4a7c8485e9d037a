// Between a session and the files and links of m,n,k games.
import type { SavedSession } from "@games/ai";
import { GameError } from "@games/grid";
import { decodeText } from "@games/grid/internal/text";
import { History } from "../game/history";
import { presets, resolveRules, type TicTacToeOptions } from "../game/rules";
import { TicTacToe } from "../game/tictactoe";
import { loadGame, saveGame } from "../text/formats";

export type Preset = keyof typeof presets;

export interface Opened {
  readonly history: History;
  /** The person's, where the record names it. */
  readonly side: number | undefined;
}

export const PRESETS = Object.keys(presets) as Preset[];
/** In a link, in place of a preset: the rules of the element that opens it. */
const OWN_RULES = "own";

export function areSameRules(a: TicTacToeOptions, b: TicTacToeOptions): boolean {
  return JSON.stringify(resolveRules(a)) === JSON.stringify(resolveRules(b));
}

export function presetOf(rules: TicTacToeOptions): Preset | undefined {
  return PRESETS.find((name) => areSameRules(presets[name], rules));
}

export function toSession({ moves, index }: History): SavedSession {
  return { format: "games-session", version: 1, seed: "0", moves: moves.map(String), index };
}

export function lastPositionOf(history: History): TicTacToe {
  const { index, moves } = history;
  history.travel(moves.length - index);
  const { game } = history;
  history.travel(index - moves.length);
  return game;
}

function toHistory({ moves, index }: SavedSession, rules: TicTacToeOptions): History {
  const game = new TicTacToe(rules);
  for (const move of moves) game.play(Number(move));
  const history = new History(game);
  history.travel(index - moves.length);
  return history;
}

export function toFile(saved: SavedSession, rules: TicTacToeOptions, side: number | undefined): string {
  return `${JSON.stringify({ ...(JSON.parse(saveGame(toHistory(saved, rules))) as object), side })}\n`;
}

/** A list of moves does not say its game. It is taken for the `likely` one if it can be, and else for the first preset that it fits. */
export function fromFile(source: string | Uint8Array, likely: TicTacToeOptions): Opened {
  const errors: unknown[] = [];
  for (const rules of [likely, ...Object.values(presets)]) {
    try {
      const history = loadGame(source, rules);
      const side = /"side":\s*([01])/.exec(typeof source === "string" ? source : decodeText(source))?.[1];
      return { history, side: side === undefined ? undefined : Number(side) };
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

/** Such as #game=renju&size=6&moves=h8i9j7. The number of characters shows whether the end was cut off. */
export function toLink(game: TicTacToe, side: number | undefined): string {
  const { rules } = game;
  // Columns from 10 on have two digits, so they need their spaces.
  const moves = saveGame(game, "moves")
    .trim()
    .replace(/\s+/g, presetOf(rules) ? "" : "+");
  const sideField = side === undefined ? "" : `&side=${side}`;
  return `#game=${presetOf(rules) ?? OWN_RULES}${sideField}&size=${moves.length}&moves=${moves}`;
}

/** Null if the fragment is no link of ours. */
export function fromLink(fragment: string, ownRules: TicTacToeOptions): Opened | null {
  if (!fragment.startsWith("#game=")) return null;
  const fields = new URLSearchParams(fragment.slice(1));
  const preset = PRESETS.find((each) => each === fields.get("game"));
  const moves = fields.get("moves") ?? "";
  if (fields.get("size") !== String(moves.length))
    throw new GameError("malformed", "this link is cut off. Ask for it again");
  if (!preset && fields.get("game") !== OWN_RULES)
    throw new GameError("unsupported", "this link is to a game that this page does not have");
  const side = fields.has("side") ? Number(fields.get("side")) : undefined;
  return { history: loadGame(moves, preset ? presets[preset] : ownRules), side };
}
