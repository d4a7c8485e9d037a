// A game's controls as the page shows them: each with a word, the player's own keys, and a place on the pad.
import type { Cartridge } from "@games/blocks";
import { isFallingBlocks, type GameId } from "./games";
import type { Settings } from "./settings";

export interface Button {
  /** Without its player, such as `hardDrop`. */
  readonly action: string;
  /** 0, or 1 for the second of two players. */
  readonly player: number;
  readonly word: string;
  /** What the player presses. */
  readonly keys: readonly string[];
  /** What the console knows it by. */
  readonly consoleKey: string;
  /** Its arm of the cross, if it is not a round button. */
  readonly arm: "up" | "down" | "left" | "right" | null;
}

const LOOKS: Readonly<Record<string, readonly [word: string, arm?: Button["arm"]]>> = {
  left: ["Left", "left"],
  right: ["Right", "right"],
  up: ["Up", "up"],
  down: ["Down", "down"],
  softDrop: ["Down", "down"],
  hardDrop: ["Drop", "up"],
  faster: ["Faster", "up"],
  clockwise: ["Turn"],
  counterclockwise: ["Turn back"],
  halfTurn: ["Half turn"],
  hold: ["Hold"],
  fire: ["Fire"],
  dashLeft: ["Dash left"],
  dashRight: ["Dash right"],
};

const KEY_SIGNS: Readonly<Record<string, string>> = { left: "←", right: "→", up: "↑", down: "↓" };

/** They start, pause and stop, or move the focus. */
export const RESERVED_KEYS = ["enter", "p", "escape", "tab", "control", "alt", "meta"];

export function buttonsOf({ controls }: Cartridge, game: GameId, ownKeys: Settings["keys"]): Button[] {
  return controls.map(({ input, keys, label }) => {
    const action = input.replace(/^p\d\./, "");
    const [word, arm = null] = LOOKS[action] ?? [label];
    const own = isFallingBlocks(game) ? ownKeys[action] : undefined;
    return {
      action,
      player: Number(input.startsWith("p2.")),
      word,
      keys: own ?? keys,
      consoleKey: keys[0],
      arm,
    };
  });
}

/** The key is taken from any action that had it. One that is left with none gets those that this action had. */
export function withKey(all: readonly Button[], action: string, key: string): Settings["keys"] {
  const freed = all.find((button) => button.action === action)?.keys ?? [];
  const keysOf = (button: Button): readonly string[] => {
    if (button.action === action) return [key];
    const others = button.keys.filter((each) => each !== key);
    return others.length ? others : freed;
  };
  return Object.fromEntries(all.map((button) => [button.action, keysOf(button)]));
}

export function signOf(key: string): string {
  return KEY_SIGNS[key] ?? key[0].toUpperCase() + key.slice(1);
}
