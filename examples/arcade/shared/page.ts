// What the pages share: their errors, their storage, and the way from an event to an action.
import { byId, setShown, setText } from "./dom";
import { Shelf } from "./shelf";

/** `?seed=` in the address repeats a visit's chance. */
export const seed: string = new URLSearchParams(location.search).get("seed") ?? String(Math.random());
export const shelf = new Shelf(() => localStorage, showError);

export function showError(message: string): void {
  setText("error", message);
  setShown("dismiss", message !== "");
}

/** For a worker's `onerror`. */
export function showLoadFailure(): void {
  showError("A part of this page did not load. Check the connection, and reload the page.");
}

/** Runs an action of the user's. The last error goes, and a new one is shown. `draw` follows its start and its end. */
export function act(action: () => unknown, draw?: () => void): void {
  const run = async (): Promise<unknown> => await action();
  showError("");
  void run()
    .catch(({ message }: Error) => showError(message.charAt(0).toUpperCase() + message.slice(1)))
    .finally(draw);
  draw?.();
}

/** Actions by the id of their element. */
export function on(
  type: string,
  actions: Record<string, (event: Event) => unknown>,
  draw?: () => void,
): void {
  for (const [id, action] of Object.entries(actions))
    byId(id).addEventListener(type, (event) => {
      if (byId(id).getAttribute("aria-disabled") !== "true") act(() => action(event), draw);
    });
}

/** For what is dropped on the page, outside any element that takes it. */
export function onDrop(open: (files: File[], text: string) => unknown): void {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (event.defaultPrevented || !event.dataTransfer || isForField(event)) return;
    event.preventDefault();
    open([...event.dataTransfer.files], event.dataTransfer.getData("text"));
  });
}

export function isForField(event: Event): boolean {
  const [target] = event.composedPath();
  // A menu has a use for plain keys, and none for shortcuts or for a paste.
  const isPlainKey = event instanceof KeyboardEvent && !event.ctrlKey && !event.metaKey;
  return target instanceof Element && target.closest(`input, dialog${isPlainKey ? ", select" : ""}`) !== null;
}

/** Offers an element a key that was pressed elsewhere on the page. */
export function passKey(event: KeyboardEvent, element: HTMLElement): void {
  if (event.target === element || isForField(event)) return;
  const { key, code, ctrlKey, metaKey, shiftKey, altKey } = event;
  const copy = new KeyboardEvent("keydown", {
    key,
    code,
    ctrlKey,
    metaKey,
    shiftKey,
    altKey,
    cancelable: true,
  });
  if (!element.dispatchEvent(copy)) event.preventDefault();
}

/** For a call whose failure an element shows itself. */
export function leaveToElement(call: Promise<unknown>): void {
  call.catch(() => undefined);
}

on("click", { dismiss: () => undefined });
