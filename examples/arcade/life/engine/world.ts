// The pattern, with all that can be done to it. It lives in a worker. The page's model sends it one request at a time, except
// for `frame` and `interrupt`, which may come during a step.
import { GameError } from "@games/grid";
import { soup, type Bounds, type Edges, type Life, type RuleFiles } from "@games/life";
import { Floating, type Turn } from "./floating";
import { onPlane, pack, unpack } from "./packing";
import { latestOf, Past, type Moment } from "./past";

export type Cell = readonly [x: bigint, y: bigint];

export type View = Bounds & { readonly scale: bigint };

/** All that the page shows of the world. */
export interface Frame extends Pick<
  Life,
  "rule" | "states" | "colors" | "generation" | "population" | "edges"
> {
  readonly name: string;
  readonly comments: string;
  readonly view: View;
  /** Row by row, one for each `scale` cells. */
  readonly cells: Uint8Array;
  /** What is selected, or floats. */
  readonly marked: Bounds | null;
  readonly isFloating: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canReset: boolean;
  /** Of the step in progress, from 0 to 1. */
  readonly progress: number | null;
}

const SOUP_SIDE = 256n;
const MAX_NAME_LENGTH = 200;
const MAX_COMMENTS_LENGTH = 5000;
/** A browser stores about five million characters for a site, and takes time for each. */
const MAX_KEPT_CHARACTERS = 1_500_000;
/** More cells than this are copied as macrocell. */
const MAX_RLE_CLIP = 1_000_000n;

export class World {
  #life = unpack("!");
  /** The same as text, once that was needed. */
  #packed: string | null = null;
  #start: string | null = null;
  readonly #past = new Past();
  /** What the last change was, if the next of its kind belongs to it: steps make one run, and cells one stroke. */
  #ongoing: "run" | { readonly pen: number } | null = null;
  #selection: Bounds | null = null;
  #floating: Floating | null = null;
  #step: { from: bigint; count: bigint; controller: AbortController } | null = null;

  frame(view: View): Frame {
    const { name, comments, rule, states, colors, generation, population, edges } = this.#life;
    const step = this.#step;
    return {
      name: name?.slice(0, MAX_NAME_LENGTH) ?? "Pattern",
      comments: comments.join("\n").slice(0, MAX_COMMENTS_LENGTH),
      rule,
      states,
      colors,
      generation,
      population,
      edges,
      view,
      cells: this.#cellsIn(view),
      marked: this.#floating?.bounds ?? this.#selection,
      isFloating: this.#floating !== null,
      canUndo: this.#past.earlier.length > 0 || this.#floating !== null,
      canRedo: this.#past.later.length > 0,
      canReset: this.#start !== null,
      progress: step && Number((100n * (generation - step.from)) / step.count) / 100,
    };
  }

  /** What is worth looking at: the cells, or else a bounded grid. */
  bounds(): Bounds | null {
    return this.#life.bounds ?? (this.#life.edges.left === null ? null : within(this.#life.edges, SOUP_SIDE));
  }

  packed(): string {
    this.#packed ??= pack(this.#life);
    return this.#packed;
  }

  /** The present and some of its past, for `restore`. There are none if the present is too large. */
  kept(): Moment[] {
    return latestOf([...this.#past.earlier, this.#moment()], MAX_KEPT_CHARACTERS);
  }

  restore(moments: readonly Moment[]): void {
    this.#returnTo(moments[moments.length - 1]);
    this.#past.earlier = moments.slice(0, -1);
  }

  async step(count: bigint): Promise<void> {
    this.place();
    if (this.#ongoing !== "run") this.#past.add(this.#moment());
    this.#start ??= this.packed();
    this.#ongoing = "run";
    this.#packed = null;
    const controller = new AbortController();
    this.#step = { from: this.#life.generation, count, controller };
    try {
      await this.#life.stepAsync(count, { signal: controller.signal });
    } catch (error) {
      if (!(error instanceof GameError && error.code === "aborted")) throw error;
    } finally {
      this.#step = null;
    }
  }

  interrupt(): void {
    this.#step?.controller.abort();
  }

  open(text: string, ruleFiles: RuleFiles): void {
    this.#replace(unpack(text, { ruleFiles }));
  }

  clear(): void {
    this.#replace(this.#emptied());
  }

  soup(seed: string): void {
    const life = this.#emptied();
    const { x, y, width, height } = within(life.edges, SOUP_SIDE);
    life.paste(soup({ width: Number(width), height: Number(height), seed }), x, y);
    life.name = "Soup";
    this.#replace(life);
  }

  reset(): void {
    if (this.#start !== null) this.#replace(unpack(this.#start));
  }

  /** Reset then gives the same cells as before, under this rule. */
  setRule(rule: string, ruleFiles: RuleFiles): void {
    this.place();
    const start = this.#start && pack(unpack(this.#start, { rule, ruleFiles }));
    this.#replace(unpack(this.#life, { rule, ruleFiles }));
    this.#start = start;
  }

  /** A stroke sets its cells to `state`, or empties them if its first cell has that state. What is off the grid is passed over. */
  draw(cells: readonly Cell[], state: number): void {
    const onGrid = cells.filter((cell) => isWithin(this.#life.edges, cell));
    if (!onGrid.length) return;
    if (this.#ongoing === null || this.#ongoing === "run") {
      this.place();
      this.#changed(this.#moment());
      this.#ongoing = {
        pen: this.#life.get(...onGrid[0]) === state ? 0 : Math.min(state, this.#life.states - 1),
      };
    }
    this.#packed = null;
    for (const [x, y] of onGrid) this.#life.set(x, y, this.#ongoing.pen);
  }

  endStroke(keeps: boolean): void {
    if (this.#ongoing === null || this.#ongoing === "run") return;
    this.#ongoing = null;
    if (keeps) return;
    this.undo();
    this.#past.later = [];
  }

  undo(): void {
    if (this.#floating) this.select(null);
    else this.#travel(this.#past.earlier, this.#past.later);
  }

  redo(): void {
    this.#travel(this.#past.later, this.#past.earlier);
  }

  /** What floats is dropped. */
  select(area: Bounds | "all" | null): void {
    this.#floating = null;
    this.#selection = area === "all" ? this.#life.bounds : area;
  }

  /** What floats, or is selected, or else the whole pattern, as the text of a file. */
  copy(): string {
    const life =
      this.#floating?.life ?? (this.#selection ? this.#life.copy(this.#selection).life : this.#life);
    return life.population > MAX_RLE_CLIP ? pack(life) : life.toRle();
  }

  erase(): void {
    const selection = this.#selection;
    if (this.#floating) this.select(null);
    else if (selection) this.#edit((life) => life.clear(selection));
  }

  /** The cells float around a place. One under another rule cannot join this pattern, and is opened in its place. */
  paste(text: string, [x, y]: Cell, ruleFiles: RuleFiles): "floats" | "opened" {
    const pasted = unpack(text, { ruleFiles });
    const { bounds } = pasted;
    if (!bounds) throw new Error("There are no cells to paste.");
    if (onPlane(pasted.rule) !== onPlane(this.#life.rule)) {
      this.#replace(pasted);
      return "opened";
    }
    this.place();
    this.#floating = new Floating(pasted, bounds);
    this.#floating.centerOn(x, y);
    return "floats";
  }

  moveFloating(dx: bigint, dy: bigint): void {
    this.#floating?.move(dx, dy);
  }

  /** If some of it is off a bounded grid, this throws, and it floats on. */
  place(): void {
    const floating = this.#floating;
    if (!floating) return;
    const before = this.#moment();
    pasteInto(this.#life, floating);
    this.#changed(before);
    this.select(null);
  }

  /** Turns what floats, or the selected cells, or else all. */
  turn(turn: Turn): void {
    if (this.#floating) return this.#floating.turn(turn);
    const cells = this.#life.clone();
    if (this.#selection) cells.crop(this.#selection);
    const { bounds } = cells;
    if (!bounds) return;
    const turned = new Floating(cells, bounds);
    turned.turn(turn);
    this.#edit((life) => {
      life.clear(bounds);
      pasteInto(life, turned);
    });
    this.#selection &&= turned.bounds;
  }

  #cellsIn(view: View): Uint8Array {
    const { cells } = this.#life.view(view, { states: true });
    if (!this.#floating) return cells;
    const { life, bounds } = this.#floating;
    const above = life.view({ ...view, x: view.x - bounds.x, y: view.y - bounds.y }, { states: true });
    return cells.map((cell, index) => above.cells[index] || cell);
  }

  /** A copy carries its rule along, which may have come in a zip. */
  #emptied(): Life {
    const life = unpack(this.#life, { generation: 0 });
    life.clear();
    return Object.assign(life, { name: undefined, author: undefined, comments: [] });
  }

  #moment(): Moment {
    return { now: this.packed(), start: this.#start };
  }

  /** If the work fails half way, nothing has changed. */
  #edit(work: (life: Life) => void): void {
    this.place();
    const before = this.#moment();
    try {
      work(this.#life);
    } catch (error) {
      this.#life = unpack(before.now);
      throw error;
    }
    this.#changed(before);
  }

  #replace(life: Life): void {
    const before = this.#moment();
    // To open the pattern that is there already, as a reload of a link does, is nothing to undo.
    if (before.start === null && before.now === pack(life)) return this.select(null);
    this.#life = life;
    this.#changed(before);
    this.select(null);
  }

  /** Makes a step for Undo. The pattern is now one that Reset returns to. */
  #changed(before: Moment): void {
    this.#past.add(before);
    this.#packed = null;
    this.#start = null;
    this.#ongoing = null;
  }

  #travel(from: Moment[], to: Moment[]): void {
    const moment = from.at(-1);
    if (!moment) return;
    const present = this.#moment();
    this.#returnTo(moment);
    from.pop();
    to.push(present);
  }

  #returnTo({ now, start }: Moment): void {
    this.#life = unpack(now);
    this.#packed = now;
    this.#start = start;
    this.#ongoing = null;
    this.select(null);
  }
}

function pasteInto(life: Life, { life: cells, bounds: { x, y, width, height } }: Floating): void {
  if (!isWithin(life.edges, [x, y]) || !isWithin(life.edges, [x + width - 1n, y + height - 1n]))
    throw new Error("Some of those cells would lie beyond the edge of the grid.");
  life.paste(cells, x, y);
}

function isWithin({ left, top, right, bottom }: Edges, [x, y]: Cell): boolean {
  return x >= (left ?? x) && x <= (right ?? x) && y >= (top ?? y) && y <= (bottom ?? y);
}

/** The part of a square around the origin that lies on the grid. */
function within({ left, top, right, bottom }: Edges, side: bigint): Bounds {
  const sizeOf = (first: bigint | null, last: bigint | null): bigint =>
    first === null || last === null || last - first >= side ? side : last - first + 1n;
  const width = sizeOf(left, right);
  const height = sizeOf(top, bottom);
  return { x: -(width / 2n), y: -(height / 2n), width, height };
}
