// The keys of falling blocks, as the player has set them.
import { blocksCartridge } from "@games/blocks";
import type { Settings } from "./settings";

type Keys = Settings["keys"];

export const ACTIONS: Readonly<Record<string, string>> = {
  left: "Left",
  right: "Right",
  clockwise: "Turn",
  counterclockwise: "Turn back",
  halfTurn: "Half turn",
  softDrop: "Down",
  hardDrop: "Drop",
  hold: "Hold",
};

/** They start, pause and stop, or move the focus. */
const RESERVED_KEYS = ["enter", "p", "escape", "tab", "control", "alt", "meta"];
/** League has all the keys that falling blocks have. */
const { controls } = blocksCartridge("keys", "Keys", { rules: "league" });

export function allKeys(own: Keys): Keys {
  return { ...Object.fromEntries(controls.map(({ input, keys }) => [input, keys])), ...own };
}

/** The key is taken from any action that had it. One that is left with none gets those that this action had. */
export function withKey(own: Keys, action: string, key: string): Keys {
  if (RESERVED_KEYS.includes(key)) throw new Error(`${key} is kept for the page itself. Choose another key.`);
  const all = allKeys(own);
  const entries = Object.entries(all).map(([other, keys]) => {
    const left = keys.filter((each) => each !== key);
    return [other, left.length ? left : all[action]] as const;
  });
  return { ...Object.fromEntries(entries), [action]: [key] };
}
