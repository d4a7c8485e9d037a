// Gamepads in the standard layout, on their way to a deck. The first pad is the first player's.
// Source: https://www.w3.org/TR/gamepad/#remapping
import type { Arm, Button } from "./buttons";
import type { Deck } from "./deck";

/** The buttons of the cross. */
const ARMS: Readonly<Record<Arm, number>> = { up: 12, down: 13, left: 14, right: 15 };
/** The left stick's axis and sense. A slip upward must not drop a piece, so `hardDrop` takes only the cross. */
const STICK: Readonly<Record<Arm, readonly [axis: number, sense: number]>> = {
  up: [1, -1],
  down: [1, 1],
  left: [0, -1],
  right: [0, 1],
};
const STICK_THRESHOLD = 0.6;
const SHOULDERS = [4, 5];
const START = 9;

export class Gamepads {
  readonly #deck: Deck;
  /** The inputs that are down, and `start`. */
  #down = new Set<string>();

  constructor(deck: Deck) {
    this.#deck = deck;
  }

  /** Call it before each tick. Pads only say what is down, so presses and releases are found here. */
  poll(pads: readonly Gamepad[]): void {
    if (!pads.length && !this.#down.size) return;
    const deck = this.#deck;
    const { buttons } = deck;
    const down = new Set<string>();
    for (const button of buttons) {
      const key = button.input;
      if (pads[button.player] && isDown(pads[button.player], button, buttons)) down.add(key);
      if (down.has(key) !== this.#down.has(key)) deck.push(button, down.has(key) ? "press" : "release");
    }
    if (pads.some((pad) => pad.buttons[START]?.pressed)) down.add("start");
    if (down.has("start") && !this.#down.has("start")) this.#start();
    this.#down = down;
  }

  #start(): void {
    const deck = this.#deck;
    if (deck.screening) deck.screening.toggle();
    else if (deck.isInGame) deck.pause(deck.phase !== "paused");
    else deck.start();
  }
}

/** The round buttons take the pad's four in their order, and `hold` has the shoulders too. */
function isDown({ buttons: held, axes }: Gamepad, button: Button, all: readonly Button[]): boolean {
  const { arm, action, player } = button;
  const round = all.filter((each) => each.player === player && !each.arm);
  const places = arm ? [ARMS[arm]] : [round.indexOf(button), ...(action === "hold" ? SHOULDERS : [])];
  const isTilted = arm && action !== "hardDrop" && axes[STICK[arm][0]] * STICK[arm][1] > STICK_THRESHOLD;
  return Boolean(isTilted) || places.some((place) => held[place]?.pressed);
}
