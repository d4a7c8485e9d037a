// The browser's pointer, key and clipboard events on the cells.
import { keyNameOf } from "@games/grid/canvas";
import { byId } from "../shared/dom";
import { copyText, type Page } from "../shared/page";
import { Gestures, type Pointer } from "./gestures";
import type { LifeModel } from "./model";

const ARROWS: Record<string, readonly [number, number]> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, -1],
  down: [0, 1],
};
/** A touchpad sends many small turns of the wheel. So many pixels of them make one step of the zoom. */
const WHEEL_PIXELS = 60;
/** An arrow moves by a cell, but where cells are smaller than this, by four times as many pixels. */
const SMALL_CELL = 8;
const SHIFT_FACTOR = 8;

export function listenToPointers(model: LifeModel, page: Page, element: HTMLElement): void {
  const gestures = new Gestures(model, (action) => page.act(action));
  const pointerOf = ({ pointerId, clientX, clientY }: PointerEvent): Pointer => {
    const { left, top } = element.getBoundingClientRect();
    return { id: pointerId, x: clientX - left, y: clientY - top };
  };
  element.onpointerdown = (event) => {
    const mouseKind = event.shiftKey || event.button !== 0 ? "pan" : "tool";
    element.setPointerCapture(event.pointerId);
    gestures.down(pointerOf(event), event.pointerType === "touch" ? "touch" : mouseKind);
  };
  element.onpointermove = (event) => gestures.move(pointerOf(event));
  element.onpointerup = ({ pointerId }) => gestures.up(pointerId);
  element.onpointercancel = ({ pointerId }) => gestures.up(pointerId, { keeps: false });
  element.oncontextmenu = (event) => event.preventDefault();

  let turned = 0;
  element.onwheel = (event) => {
    event.preventDefault();
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : WHEEL_PIXELS * event.deltaY;
    if (Math.abs(turned) < WHEEL_PIXELS) return;
    model.camera.zoomBy(-Math.sign(turned), event.offsetX, event.offsetY);
    turned = 0;
    page.act(() => model.refresh());
  };
}

/** The page's own copy serves where the browser does not let it use the system's. */
export class Clipboard {
  readonly #model: LifeModel;
  #text = "";
  #isOnlyOurs = false;

  constructor(model: LifeModel) {
    this.#model = model;
  }

  async copy({ erases = false } = {}): Promise<void> {
    // Both are asked for at once, so that nothing comes between them.
    const [text] = await Promise.all([this.#model.copy(), erases && this.#model.erase()]);
    this.#text = text;
    this.#isOnlyOurs = !(await copyText(text));
    this.#model.note = this.#isOnlyOurs ? "Copied, for Paste on this page." : "Copied.";
  }

  /** Without a text it asks the browser, unless that did not take the last copy. */
  async paste(text?: string): Promise<void> {
    const fromSystem =
      text ?? (this.#isOnlyOurs ? "" : await navigator.clipboard?.readText().catch(() => ""));
    const pasted = fromSystem || this.#text;
    if (!pasted) throw new Error("There is nothing to paste. Copy some cells, or a pattern's text.");
    await this.#model.paste(pasted);
  }
}

export function zoom(model: LifeModel, steps: number): Promise<void> {
  model.camera.zoomBy(steps);
  return model.refresh();
}

export function listenToKeys(model: LifeModel, page: Page, clipboard: Clipboard): void {
  const { camera } = model;
  const moveBy = ([dx, dy]: readonly [number, number], factor: number): Promise<void> => {
    const { scale } = camera.area;
    if (model.frame?.isFloating)
      return model.moveFloating(BigInt(dx * factor) * scale, BigInt(dy * factor) * scale);
    const pixels = factor * (camera.cellSize >= SMALL_CELL ? camera.cellSize : 4 * SMALL_CELL);
    camera.pan(dx * pixels, dy * pixels);
    return model.refresh();
  };
  const onCells: Record<string, () => unknown> = {
    "+": () => zoom(model, 1),
    "=": () => zoom(model, 1),
    "-": () => zoom(model, -1),
    space: () => model.setRunning(!model.isRunning),
    enter: () =>
      model.frame?.isFloating
        ? model.place()
        : Promise.all([model.draw([[camera.x, camera.y]]), model.endStroke()]),
  };
  const anywhere: Record<string, () => unknown> = {
    escape: () => model.select(null),
    delete: () => model.erase(),
    backspace: () => model.erase(),
    "ctrl+z": () => model.undo(),
    "ctrl+shift+z": () => model.redo(),
    "ctrl+y": () => model.redo(),
    "ctrl+a": () => model.select("all"),
    "ctrl+c": () => clipboard.copy(),
    "ctrl+x": () => clipboard.copy({ erases: true }),
  };

  const actionFor = (event: KeyboardEvent): (() => unknown) | undefined => {
    const name = keyNameOf(event);
    const isOnCells = event.target === byId("world");
    if (event.altKey || isForField(event)) return undefined;
    // Text that the user has selected is theirs to copy.
    if (event.ctrlKey || event.metaKey)
      return getSelection()?.isCollapsed === false && name === "c"
        ? undefined
        : anywhere[`ctrl+${event.shiftKey ? "shift+" : ""}${name}`];
    if (isOnCells && name in ARROWS) return () => moveBy(ARROWS[name], event.shiftKey ? SHIFT_FACTOR : 1);
    return (isOnCells ? onCells[name] : undefined) ?? anywhere[name];
  };
  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    page.act(action);
  });

  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data || data.files.length || isForField(event)) return;
    event.preventDefault();
    const text = data.getData("text");
    byId("world").focus({ preventScroll: true });
    page.act(() => clipboard.paste(text || undefined));
  };
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
}

function isForField({ target }: Event): boolean {
  return target instanceof Element && target.closest("input:not([type=radio]), dialog") !== null;
}
