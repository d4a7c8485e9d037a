// A game's controls as an element shows them: each with a word, the player's own keys, and a place on the pad.
import type { Cartridge } from "../console/cartridge";

export type Arm = "up" | "down" | "left" | "right";

export interface Button {
  readonly input: string;
  /** Without its player, such as `hardDrop`. */
  readonly action: string;
  /** 0, or 1 for the second of two players. */
  readonly player: number;
  readonly word: string;
  /** What the player presses. */
  readonly keys: readonly string[];
  /** Its arm of the cross, if it is not a round button. */
  readonly arm: Arm | undefined;
}

const LOOKS: Readonly<Record<string, readonly [word: string, arm?: Arm] | undefined>> = {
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

export function buttonsOf(
  { controls }: Cartridge,
  ownKeys: Readonly<Record<string, readonly string[]>>,
): Button[] {
  return controls.map(({ input, keys, label }) => {
    const action = input.replace(/^p\d\./, "");
    const [word, arm] = LOOKS[action] ?? [label];
    const player = Number(input.startsWith("p2."));
    return {
      action,
      player,
      word,
      keys: ownKeys[input] ?? ownKeys[action] ?? keys,
      input,
      arm,
    };
  });
}
