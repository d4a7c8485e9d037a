// The keyboard, on its way to a deck.
import { keyNameOf } from "@games/grid/canvas";
import type { Deck } from "./deck";

/** A key's press, which may give what to do at its release. */
type Press = () => void | (() => void);

/** A player's hand lies on these, so during a game none may scroll the page, even if the game has no use for it. */
const SCROLLING_KEYS = ["left", "right", "up", "down", "space"];

export class Keyboard {
  readonly #deck: Deck;
  /** By a key's place, since Shift may change its name before it is let go. */
  readonly #releases = new Map<string, () => void>();
  /** By a key's place, its name without Shift on the player's layout, once that has been seen. */
  readonly #plainNames = new Map<string, string>();

  constructor(deck: Deck) {
    this.#deck = deck;
  }

  /** What this event does now, or undefined if the element has no use for it. */
  actionFor(event: KeyboardEvent): (() => void) | undefined {
    const { code, shiftKey, repeat } = event;
    const name = keyNameOf(event);
    if (!shiftKey) this.#plainNames.set(code, name);
    if (!isForGame(event, name)) return undefined;
    // Shift may be a key of the game, and must then leave the others as they are.
    const plainName = this.#plainNames.get(code) ?? keyNameOf({ key: "Unidentified", code });
    const press = this.#pressOf(name) ?? (shiftKey ? this.#pressOf(plainName) : undefined);
    if (!press) return this.#deck.isInGame && SCROLLING_KEYS.includes(name) ? () => undefined : undefined;
    return () => {
      const release = !repeat && press();
      if (release) this.#releases.set(code, release);
    };
  }

  release({ code }: KeyboardEvent): void {
    this.#releases.get(code)?.();
    this.#releases.delete(code);
  }

  #pressOf(key: string): Press | undefined {
    const deck = this.#deck;
    const { screening, isInGame, phase } = deck;
    if (screening && key === "escape") return () => deck.closeReplay();
    if (screening) return key === "space" || key === "p" ? () => screening.toggle() : undefined;
    if (key === "enter" && !isInGame && (deck.startsByEnter || phase === "ready")) return () => deck.start();
    const button = deck.buttons.find(({ keys }) => keys.includes(key));
    if (button)
      return () => {
        deck.push(button, "press");
        return () => deck.push(button, "release");
      };
    if (isInGame && key === "p") return () => deck.pause(phase !== "paused");
    if (phase === "paused" && key === "enter") return () => deck.pause(false);
    if (isInGame && key === "escape") return () => void deck.askToStop();
    return undefined;
  }
}

/** Fields have their own use for keys, and so has a button for Enter and Space. */
function isForGame(event: KeyboardEvent, name: string): boolean {
  const [target] = event.composedPath();
  const buttons = name === "enter" || name === "space" ? ", button:not(.pad *), a" : "";
  const isTaken = target instanceof Element && target.closest(`input, select, textarea, dialog${buttons}`);
  return !(event.ctrlKey || event.metaKey || event.altKey || isTaken);
}
