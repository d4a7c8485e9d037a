// The keyboard and the pad, on their way to the model.
import type { ConsoleKey } from "@games/blocks";
import { keyNameOf } from "@games/grid/canvas";
import { byId } from "../shared/dom";
import type { Page } from "../shared/page";
import type { Button } from "./buttons";
import type { BrickModel } from "./model";

export function listenToKeys(model: BrickModel, page: Page): void {
  // By the key's place, since Shift may change its name before it is let go.
  const held = new Map<string, (action: ConsoleKey["action"]) => unknown>();
  document.addEventListener("keydown", (event) => {
    const name = keyNameOf(event);
    if (model.rebinding !== null) {
      if (name !== "tab") event.preventDefault();
      return page.act(() => model.rebind(name));
    }
    const action = isForGame(event, name) ? model.actionOf(name) : undefined;
    if (!action) return;
    event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, action);
    // In play, the next frame draws all that a key can change.
    if (model.phase === "playing") action("press");
    else page.act(() => action("press"));
  });
  document.addEventListener("keyup", ({ code }) => {
    held.get(code)?.("release");
    held.delete(code);
  });
}

/** Fields have their own use for keys, and so has a button for Enter and Space. */
function isForGame({ target, ctrlKey, metaKey, altKey }: KeyboardEvent, name: string): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
  const takesKey =
    name === "enter" || name === "space" ? "input, select, dialog, button, a" : "input, select, dialog";
  return !target.closest(takesKey);
}

export function listenToPad(model: BrickModel): void {
  const pads = byId<HTMLElement>("pads");
  const pushed = new Map<number, Button>();
  const buttonOf = ({ target }: Event): Button | undefined =>
    model.buttons[Number((target as Element).closest("button")?.value ?? NaN)];
  const release = ({ pointerId }: PointerEvent): void => {
    const button = pushed.get(pointerId);
    if (button) model.push(button, "release");
    pushed.delete(pointerId);
  };
  pads.onpointerdown = (event) => {
    const button = buttonOf(event);
    if (!button) return;
    pushed.set(event.pointerId, button);
    model.push(button, "press");
  };
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);
  // A click with no pointer comes from a screen reader.
  pads.onclick = (event) => {
    const button = buttonOf(event);
    if (button && !event.detail) model.push(button, "tap");
    byId("handheld").focus({ preventScroll: true });
  };
  pads.oncontextmenu = (event) => event.preventDefault();
}
