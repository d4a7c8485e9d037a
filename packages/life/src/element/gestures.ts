// What a mouse and fingers do on the cells: use the tool, pan, and pinch.
import type { Bounds } from "../space/bounds";
import type { Desk } from "./desk";
import type { Place } from "./engine/edges";

/** In pixels from the corner of the cells. */
export interface Pointer {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

/** A finger does nothing until it has moved so many pixels or is lifted, since it may be the first of a pinch. */
const TOUCH_SLOP = 8;

type Gesture =
  | { readonly kind: "touching" | "panning" | "drawing" | "moving" | "pinching" }
  | { readonly kind: "selecting"; readonly from: Place };

export class Gestures {
  readonly #desk: Desk;
  readonly #act: (action: () => unknown) => void;
  /** Where each was when it last did something. */
  readonly #pointers = new Map<number, Pointer>();
  #gesture: Gesture | null = null;

  constructor(desk: Desk, act: (action: () => unknown) => void) {
    this.#desk = desk;
    this.#act = act;
  }

  down(pointer: Pointer, kind: "touch" | "tool" | "pan"): void {
    if (this.#pointers.size === 2) return;
    this.#pointers.set(pointer.id, pointer);
    if (this.#pointers.size === 2) {
      this.#end({ keeps: false });
      this.#gesture = { kind: "pinching" };
    } else if (kind === "tool") this.#useTool(pointer);
    else this.#gesture = { kind: kind === "touch" ? "touching" : "panning" };
  }

  move(pointer: Pointer): void {
    const last = this.#pointers.get(pointer.id);
    if (!last) return;
    if (this.#gesture?.kind === "touching") {
      if (Math.hypot(pointer.x - last.x, pointer.y - last.y) < TOUCH_SLOP) return;
      this.#useTool(last);
    }
    const gesture = this.#gesture;
    if (gesture?.kind === "pinching") return this.#pinch(pointer);
    this.#pointers.set(pointer.id, pointer);
    const desk = this.#desk;
    const from = this.#cellAt(last);
    const to = this.#cellAt(pointer);
    if (gesture?.kind === "panning") this.#pan(last, pointer);
    else if (from[0] === to[0] && from[1] === to[1]) return;
    else if (gesture?.kind === "drawing") this.#act(() => desk.draw(lineBetween(from, to)));
    else if (gesture?.kind === "moving") this.#act(() => desk.moveFloating(to[0] - from[0], to[1] - from[1]));
    else if (gesture?.kind === "selecting")
      this.#act(() => desk.select(rectangleOf(gesture.from, to, desk.run.lens.view.scale)));
  }

  /** With `keeps` false the browser has taken the pointer away, and a stroke is taken back. */
  up(id: number, { keeps = true } = {}): void {
    const last = this.#pointers.get(id);
    if (!last) return;
    if (this.#gesture?.kind === "touching" && keeps) this.#useTool(last);
    this.#pointers.delete(id);
    this.#end({ keeps });
    // The finger that is left of a pinch only pans.
    if (this.#pointers.size) this.#gesture = { kind: "panning" };
  }

  #useTool(pointer: Pointer): void {
    const desk = this.#desk;
    const cell = this.#cellAt(pointer);
    // Where a pixel holds many cells, there is no telling which to draw.
    if (
      desk.tool === "move" ||
      (desk.tool === "draw" && desk.run.lens.shift && !desk.run.frame?.isFloating)
    ) {
      this.#gesture = { kind: "panning" };
    } else if (desk.run.frame?.isFloating) {
      this.#gesture = { kind: "moving" };
    } else if (desk.tool === "select") {
      this.#gesture = { kind: "selecting", from: cell };
      this.#act(() => desk.select(null));
    } else {
      this.#gesture = { kind: "drawing" };
      this.#act(() => desk.draw([cell]));
    }
  }

  #end(options: { keeps: boolean }): void {
    if (this.#gesture?.kind === "drawing") this.#act(() => this.#desk.endStroke(options));
    if (this.#gesture?.kind === "moving") this.#act(() => this.#desk.keep());
    this.#gesture = null;
  }

  #pan(from: Pick<Pointer, "x" | "y">, to: Pick<Pointer, "x" | "y">): void {
    this.#act(() => this.#desk.run.look((lens) => lens.pan(from.x - to.x, from.y - to.y)));
  }

  #pinch(pointer: Pointer): void {
    const before = this.#fingers();
    this.#pointers.set(pointer.id, pointer);
    const after = this.#fingers();
    this.#desk.run.lens.zoomBy(Math.log2(after.spread / before.spread), [before.x, before.y]);
    this.#pan(before, after);
  }

  /** The middle between two fingers, and their distance. */
  #fingers(): { x: number; y: number; spread: number } {
    const [a, b] = this.#pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) };
  }

  #cellAt({ x, y }: Pointer): Place {
    return this.#desk.run.lens.cellAt([x, y]);
  }
}

/** Without its first cell. */
function lineBetween([fromX, fromY]: Place, [toX, toY]: Place): Place[] {
  const dx = Number(toX - fromX);
  const dy = Number(toY - fromY);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const part = (distance: number, step: number): bigint => BigInt(Math.round((distance * step) / steps));
  return Array.from({ length: steps }, (_, index) => [
    fromX + part(dx, index + 1),
    fromY + part(dy, index + 1),
  ]);
}

/** With both corners, each of which stands for `scale` cells a side. */
function rectangleOf([ax, ay]: Place, [bx, by]: Place, scale: bigint): Bounds {
  const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
  const distance = (a: bigint, b: bigint): bigint => (a < b ? b - a : a - b);
  return {
    x: least(ax, bx),
    y: least(ay, by),
    width: distance(ax, bx) + scale,
    height: distance(ay, by) + scale,
  };
}
