// A game in an address: #game=renju&size=6&moves=h8i9j7. The number of characters shows whether the end was cut off.
import { loadGame, presets, saveGame, type History } from "@games/tictactoe";
import { GAME_NAMES, type GameName } from "./games";

export function toLink(name: GameName, history: History): string {
  const moves = saveGame(history, "moves").replace(/\s/g, "");
  return `#game=${name}&size=${moves.length}&moves=${moves}`;
}

/** Null if the fragment is no link of ours. */
export function fromLink(fragment: string): { name: GameName; history: History } | null {
  if (!fragment.startsWith("#game=")) return null;
  const fields = new URLSearchParams(fragment.slice(1));
  const name = GAME_NAMES.find((each) => each === fields.get("game"));
  const moves = fields.get("moves") ?? "";
  if (!name || fields.get("size") !== String(moves.length))
    throw new Error("This link is not whole. Ask for it again.");
  return { name, history: loadGame(moves, presets[name]) };
}
