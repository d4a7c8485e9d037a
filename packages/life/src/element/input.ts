// The browser's pointer, key and clipboard events on a viewer's cells.
import { GameError } from "@games/grid";
import { keyNameOf } from "@games/grid/canvas";
import { copyText } from "@games/grid/internal/element";
import type { Desk } from "./desk";
import { Gestures, type Pointer } from "./gestures";

type Act = (action: () => unknown) => void;

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};
/** So many pixels of the wheel double the size of cells. */
const WHEEL_PIXELS = 120;
/** An arrow moves by a cell, but where cells are smaller than this, by four times as many pixels. */
const SMALL_CELL = 8;
const SHIFT_FACTOR = 8;

export function listenToPointers(desk: Desk, act: Act, canvas: HTMLElement, isEditable: () => boolean): void {
  const gestures = new Gestures(desk, act);
  const pointerOf = ({ pointerId, clientX, clientY }: PointerEvent): Pointer => {
    const { left, top } = canvas.getBoundingClientRect();
    return { id: pointerId, x: clientX - left, y: clientY - top };
  };
  canvas.onpointerdown = (event) => {
    const mouseKind = event.shiftKey || event.button !== 0 ? "pan" : "tool";
    canvas.setPointerCapture(event.pointerId);
    gestures.down(pointerOf(event), event.pointerType === "touch" ? "touch" : mouseKind);
  };
  canvas.onpointermove = (event) => gestures.move(pointerOf(event));
  canvas.onpointerup = ({ pointerId }) => gestures.up(pointerId);
  canvas.onpointercancel = ({ pointerId }) => gestures.up(pointerId, { keeps: false });
  canvas.oncontextmenu = (event) => isEditable() && event.preventDefault();
  canvas.onwheel = (event) => {
    // A reader who scrolls down a page must not be caught by each pattern on it. A pinch on a touchpad comes with Ctrl.
    if (!isEditable() && !event.ctrlKey && !canvas.matches(":focus")) return;
    event.preventDefault();
    const turned =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / WHEEL_PIXELS : event.deltaY;
    const steps = -Math.max(-1, Math.min(turned, 1));
    act(() => desk.run.look((lens) => lens.zoomBy(steps, [event.offsetX, event.offsetY])));
  };
}

/** The last copy on this page. It serves where the browser does not let us use the system's clipboard. */
const clip = { text: "", isOnlyOurs: false };

export async function copy(desk: Desk, { erases = false } = {}): Promise<void> {
  // Both are asked for at once, so that nothing comes between them.
  const [text] = await Promise.all([desk.copy(), erases && desk.do("erase")]);
  clip.text = text;
  clip.isOnlyOurs = !(await copyText(text));
  desk.note = clip.isOnlyOurs ? "Copied, for Paste on this page." : "Copied.";
}

/** Without a text it asks the browser, unless that did not take the last copy. */
export async function paste(desk: Desk, text?: string): Promise<void> {
  const fromSystem = text || (clip.isOnlyOurs ? "" : await navigator.clipboard?.readText().catch(() => ""));
  const pasted = fromSystem || clip.text;
  if (!pasted)
    throw new GameError(
      "invalid-argument",
      "there is nothing to paste. Copy some cells, or a pattern's text",
    );
  await desk.paste(pasted);
}

export function isForField(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.closest("input:not([type=radio]), dialog") !== null;
}

async function moveBy(desk: Desk, [dx, dy]: readonly [number, number], factor: number): Promise<void> {
  const { frame, lens } = desk.run;
  const { scale } = lens.view;
  if (frame?.isFloating) {
    await Promise.all([
      desk.moveFloating(BigInt(dx * factor) * scale, BigInt(dy * factor) * scale),
      desk.keep(),
    ]);
  } else if (lens.spotSize >= SMALL_CELL) await desk.run.look(() => lens.move(dx * factor, dy * factor));
  else await desk.run.look(() => lens.pan(4 * SMALL_CELL * dx * factor, 4 * SMALL_CELL * dy * factor));
}

/** What a key does, if anything. */
export function actionFor(
  desk: Desk,
  event: KeyboardEvent,
  isEditable: boolean,
): (() => unknown) | undefined {
  const { run } = desk;
  const name = keyNameOf(event);
  const isOnCells = event.composedPath()[0] instanceof HTMLCanvasElement;
  if (event.altKey || isForField(event)) return undefined;
  const once = (action: () => unknown) => () => event.repeat || action();
  const zoom = (steps: number) => () => run.look((lens) => lens.zoomBy(steps));
  const flip = (): unknown => Promise.all([desk.draw([run.lens.center]), desk.endStroke()]);
  const viewing: Record<string, () => unknown> = {
    "+": zoom(1),
    "=": zoom(1),
    "-": zoom(-1),
    space: once(() => (run.isRunning ? desk.pause() : desk.play())),
    ...(isEditable && { enter: once(() => (run.frame?.isFloating ? desk.do("place") : flip())) }),
  };
  const editing: Record<string, () => unknown> = {
    escape: () => desk.select(null),
    delete: () => desk.do("erase"),
    backspace: () => desk.do("erase"),
    "ctrl+z": () => desk.do("undo"),
    "ctrl+shift+z": () => desk.do("redo"),
    "ctrl+y": () => desk.do("redo"),
    "ctrl+a": () => desk.select("all"),
    "ctrl+x": () => copy(desk, { erases: true }),
    // Text that the user has selected is theirs to copy.
    ...(getSelection()?.isCollapsed !== false && { "ctrl+c": () => copy(desk) }),
  };
  if (event.ctrlKey || event.metaKey)
    return isEditable ? editing[`ctrl+${event.shiftKey ? "shift+" : ""}${name}`] : undefined;
  if (isOnCells && name in ARROWS) return () => moveBy(desk, ARROWS[name], event.shiftKey ? SHIFT_FACTOR : 1);
  return (isOnCells ? viewing[name] : undefined) ?? (isEditable ? editing[name] : undefined);
}
