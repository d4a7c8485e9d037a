// A viewer's pattern, with all that can be done to it. It lives in a worker. The viewer sends it one request at a time, except for
// `frame`, `bounds` and `interrupt`, which may come during a step.
import { GameError } from "@games/grid";
import { ruleOf, type Life } from "../../api/life";
import type { RuleFiles } from "../../api/rule-files";
import { randomSoups } from "../../census/soup";
import { readDocument } from "../../formats/read";
import { tilingOf } from "../../rules/model/rule";
import type { Bounds } from "../../space/bounds";
import { covers, isWithin, squareOn, type Place } from "./edges";
import type { Turn } from "./floating";
import { asBytes, onPlane, pack, unpack } from "./packing";
import { Past, type Moment } from "./past";
import { scriptIn, withoutScript, type Script } from "./script";
import { Selection } from "./selection";

export type View = Bounds & { readonly scale: bigint };

/** All that a viewer shows of the world. */
export interface Frame extends Pick<
  Life,
  "rule" | "states" | "colors" | "generation" | "population" | "edges"
> {
  readonly name: string;
  readonly comments: string;
  readonly isHexagonal: boolean;
  readonly script: Script;
  readonly view: View;
  /** Row by row, one for each `scale` cells. */
  readonly cells: Uint8Array;
  /** What is selected, or floats. */
  readonly marked: Bounds | null;
  readonly isFloating: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canReset: boolean;
  readonly canStepBack: boolean;
  /** Of the step in progress, from 0 to 1. */
  readonly progress: number | null;
}

type About = Pick<Frame, "name" | "comments" | "isHexagonal" | "script">;

const SOUP_SIDE = 256n;
const MAX_NAME_LENGTH = 200;
const MAX_COMMENTS_LENGTH = 5000;

export class World {
  readonly #past = new Past();
  readonly #selection = new Selection(this.#past);
  /** The view that was last asked for. */
  #view: View = { x: 0n, y: 0n, width: 1n, height: 1n, scale: 1n };
  /** The state that the stroke in progress draws. */
  #pen: number | null = null;
  #step: { from: bigint; count: bigint; controller: AbortController } | null = null;
  #copied = "";
  /** No pattern has been opened yet. */
  #isBlank = true;
  #about: (About & { of: Life }) | undefined;

  get #life(): Life {
    return this.#past.life;
  }

  frame(view: View = this.#view): Frame {
    this.#view = view;
    const { rule, states, colors, generation, population, edges } = this.#life;
    const { name, comments, isHexagonal, script } = this.#described();
    const { floating, area } = this.#selection;
    const step = this.#step;
    return {
      ...{ name, comments, isHexagonal, script, rule, states, colors, generation, population, edges, view },
      cells: this.#cellsIn(view),
      marked: floating?.bounds ?? area,
      isFloating: floating !== null,
      canUndo: this.#past.canUndo || floating !== null,
      canRedo: this.#past.canRedo,
      canReset: this.#past.canReset,
      canStepBack: generation > this.#past.base,
      progress: step && Number((100n * (generation - step.from)) / step.count) / 100,
    };
  }

  /** What is worth looking at: the cells, or else a bounded grid. */
  bounds(): { bounds: Bounds | null; isHexagonal: boolean } {
    const { bounds, edges } = this.#life;
    const grid = edges.left === null ? null : squareOn(edges, SOUP_SIDE);
    return { bounds: bounds ?? grid, isHexagonal: this.#described().isHexagonal };
  }

  /** All that is on the screen: what floats is placed first. */
  packed(): string {
    this.place();
    return pack(this.#life);
  }

  /** The present, for `restore`, with how many changes have led to it. What floats is in it, as if it were placed. */
  moment(): { moment: Moment; depth: number } {
    const { depth, start } = this.#past;
    const { floating } = this.#selection;
    if (!floating || !covers(this.#life.edges, floating.bounds))
      return { moment: { now: pack(this.#life), start }, depth };
    const placed = this.#life.clone();
    placed.paste(floating.life, floating.bounds.x, floating.bounds.y);
    return { moment: { now: pack(placed), start: null }, depth: depth + 1 };
  }

  restore(moments: readonly Moment[]): void {
    this.#past.restore(moments);
    this.#isBlank = false;
  }

  /** Goes forward, or back as far as the last edit. */
  async step(count: bigint): Promise<Frame> {
    this.place();
    this.#pen = null;
    const target = this.#life.generation + count;
    this.#past.noteMove();
    await this.#goTo(target > this.#past.base ? target : this.#past.base);
    return this.frame();
  }

  interrupt(): void {
    this.#step?.controller.abort();
  }

  /** Returns its script. With `unlessShown`, the pattern that is there already stays, with its past, and there is no script. */
  open(source: string | Uint8Array, ruleFiles: RuleFiles, unlessShown = false): Script | null {
    const life = unpack(source, { ruleFiles });
    const { rule, generation } = this.#life;
    if (unlessShown && life.rule === rule && life.generation === generation && life.equals(this.#life))
      return null;
    this.#replace(life);
    return this.#described().script;
  }

  clear(): void {
    this.#replace(this.#emptied());
  }

  soup(seed: string): void {
    const life = this.#emptied();
    const { x, y, width, height } = squareOn(life.edges, SOUP_SIDE);
    life.paste(randomSoups({ width: Number(width), height: Number(height), density: 0.5 })(seed), x, y);
    life.name = "Soup";
    this.#replace(life);
  }

  reset(): void {
    this.select(null);
    this.#past.reset();
  }

  /** Reset then gives the same cells as before, under this rule. */
  setRule(rule: string, ruleFiles: RuleFiles): void {
    this.place();
    const life = unpack(this.#life, { rule, ruleFiles });
    const { start } = this.#past;
    this.#replace(life, start && pack(unpack(start, { rule, ruleFiles })));
  }

  /** A stroke sets its cells to `state`, or empties them if its first cell has that state. What is off the grid is passed over. */
  draw(cells: readonly Place[], state: number): void {
    const onGrid = cells.filter((cell) => isWithin(this.#life.edges, cell));
    if (!onGrid.length) return;
    this.place();
    const joinsLast = this.#pen !== null;
    const pen =
      this.#pen ?? (this.#life.get(...onGrid[0]) === state ? 0 : Math.min(state, this.#life.states - 1));
    this.#past.edit(
      onGrid.map((cell) => (life) => life.set(...cell, pen)),
      { joinsLast },
    );
    this.#pen = pen;
  }

  endStroke(keeps: boolean): void {
    if (this.#pen !== null && !keeps) this.#past.revoke();
    this.#pen = null;
  }

  async undo(): Promise<void> {
    const { floating } = this.#selection;
    // What floats is placed first, so that Redo brings it back. What cannot be placed is only dropped.
    const isDropped = floating && !covers(this.#life.edges, floating.bounds);
    if (!isDropped) this.place();
    this.select(null);
    if (!isDropped) await this.#goTo(this.#past.undo());
  }

  async redo(): Promise<void> {
    if (!this.#past.canRedo) return;
    this.select(null);
    await this.#goTo(this.#past.redo());
  }

  select(area: Bounds | "all" | null): void {
    this.#pen = null;
    this.#selection.select(area);
  }

  copy(): string {
    const text = this.#selection.copy();
    this.#copied = text.trim();
    return text;
  }

  erase(): void {
    this.#selection.erase();
  }

  /**
   * The cells float around a place. Text that names no rule is under this pattern's. One that names another cannot join this
   * pattern, and is opened in its place: then its script is returned. Our own last copy always floats, whatever its rule was.
   */
  paste(text: string, middle: Place, ruleFiles: RuleFiles): Script | null {
    const written = readDocument(asBytes(text)).rule;
    const isOwnRule =
      written === undefined ||
      text.trim() === this.#copied ||
      (typeof written === "string" && onPlane(written) === onPlane(this.#life.rule));
    const pasted = isOwnRule ? this.#underOwnRule(text) : unpack(text, { ruleFiles });
    if (onPlane(pasted.rule) !== onPlane(this.#life.rule)) return this.open(text, ruleFiles);
    this.#selection.float(pasted, middle);
    return null;
  }

  moveFloating(dx: bigint, dy: bigint): void {
    this.#selection.floating?.move(dx, dy);
  }

  place(): void {
    this.#selection.place();
  }

  turn(turn: Turn): void {
    this.#selection.turn(turn);
  }

  async #goTo(target: bigint): Promise<void> {
    if (target < this.#life.generation) this.#past.rewind();
    const from = this.#life.generation;
    if (target <= from) return;
    const controller = new AbortController();
    this.#step = { from, count: target - from, controller };
    try {
      await this.#life.stepAsync(target - from, { signal: controller.signal });
    } catch (error) {
      if (!(error instanceof GameError && error.code === "aborted")) throw error;
    } finally {
      this.#step = null;
    }
  }

  #described(): About {
    const life = this.#life;
    if (this.#about?.of === life) return this.#about;
    this.#about = {
      of: life,
      name: life.name?.slice(0, MAX_NAME_LENGTH) ?? "Pattern",
      comments: withoutScript(life.comments).slice(0, MAX_COMMENTS_LENGTH),
      isHexagonal: tilingOf(ruleOf(life)) === "hexagons",
      script: scriptIn(life.comments, this.#past.firstGeneration),
    };
    return this.#about;
  }

  #cellsIn(view: View): Uint8Array {
    const { cells } = this.#life.view(view, { states: true });
    if (!this.#selection.floating) return cells;
    const { life, bounds } = this.#selection.floating;
    const above = life.view({ ...view, x: view.x - bounds.x, y: view.y - bounds.y }, { states: true });
    return cells.map((cell, index) => above.cells[index] || cell);
  }

  /** On the open plane. */
  #underOwnRule(text: string): Life {
    const { life } = this.#life.copy({ x: 0, y: 0, width: 1, height: 1 });
    life.clear();
    life.paste(asBytes(text), 0, 0);
    return life;
  }

  /** A copy carries its rule along, which may have come in a zip. */
  #emptied(): Life {
    const life = unpack(this.#life, { generation: 0 });
    life.clear();
    return Object.assign(life, { name: undefined, author: undefined, comments: [] });
  }

  /** What floats is placed first, so that Undo finds it. */
  #replace(life: Life, start: string | null = null): void {
    const { floating } = this.#selection;
    if (floating && covers(this.#life.edges, floating.bounds)) this.place();
    this.#past.replace(life, { start, isFirst: this.#isBlank && !this.#past.canUndo });
    this.#isBlank = false;
    this.select(null);
  }
}
