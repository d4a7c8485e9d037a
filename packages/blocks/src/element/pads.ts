// The buttons for fingers, and the list of keys.
import { capitalized } from "@games/grid/internal/element";
import { html, type TemplateResult } from "lit";
import { nameOfSide } from "../console/round";
import { KEY_SIGNS } from "../console/view";
import type { Button } from "./buttons";
import type { Deck } from "./deck";

const ARM_SIGNS = { up: "▲", down: "▼", left: "◀\ufe0e", right: "▶\ufe0e" };
/** In a game for two, the first player's tank begins at the bottom. */
const PLACES = ["Bottom", "Top"];

function byPlayer({ buttons }: Deck): Button[][] {
  return [0, 1]
    .map((player) => buttons.filter((button) => button.player === player))
    .filter(({ length }) => length);
}

export function drawPads(deck: Deck): TemplateResult[] {
  const draw = (button: Button): TemplateResult => {
    const { arm, word, action } = button;
    const release = (): void => deck.push(button, "release");
    const press = ({ currentTarget, pointerId }: PointerEvent): void => {
      deck.push(button, "press");
      (currentTarget as Element).setPointerCapture(pointerId);
    };
    // A click with no pointer comes from a screen reader.
    const click = ({ detail }: MouseEvent): unknown => detail || deck.push(button, "tap");
    const sign = arm && html`<span aria-hidden="true">${action === "hardDrop" ? "⇊" : ARM_SIGNS[arm]}</span>`;
    return html`<button
      part="pad-button"
      class=${arm ?? ""}
      tabindex="-1"
      @pointerdown=${press}
      @pointerup=${release}
      @pointercancel=${release}
      @click=${click}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${sign}${word}
    </button>`;
  };
  const pads = byPlayer(deck);
  return pads.map((own, player) => {
    const label = pads.length > 1 ? `${PLACES[player]}: ${nameOfSide(deck.names, player)}` : "";
    return html`<div part="pad" class="pad ${PLACES[player]}" role="group" aria-label=${label || "Pad"}>
      <b ?hidden=${!label} aria-hidden="true">${label}</b>
      <div class="cross">${own.filter(({ arm }) => arm).map(draw)}</div>
      <div class="actions">${own.filter(({ arm }) => !arm).map(draw)}</div>
    </div>`;
  });
}

export function drawHelp(deck: Deck): TemplateResult {
  const entry = (word: string, keys: readonly string[]): TemplateResult =>
    html`<span>${word} ${keys.map((key) => html`<kbd>${KEY_SIGNS[key] ?? capitalized(key)}</kbd>`)}</span> `;
  const players = byPlayer(deck);
  const lines = players.map(
    (own, player) =>
      html`<p>
        ${players.length > 1 ? html`<b>${PLACES[player]}:</b> ` : ""}${own.map(({ word, keys }) => entry(word, keys))}
      </p>`,
  );
  const start = deck.startsByEnter ? entry("Start", ["enter"]) : "";
  return html`<div part="help" id="help" class="muted">
    ${lines}
    <p>${start}${entry("Pause", ["p"])}${entry("Stop", ["escape"])}</p>
  </div>`;
}
