// What is selected or floats over a pattern, and the edits that are made with it.
import { GameError } from "@games/grid";
import type { Clipping, Life } from "../../api/life";
import type { Bounds } from "../../space/bounds";
import { requireWithin, type Place } from "./edges";
import { Floating, type Turn } from "./floating";
import { pack } from "./packing";
import type { Past } from "./past";

/** More cells than this are copied as macrocell. */
const MAX_RLE_CLIP = 1_000_000n;

export class Selection {
  area: Bounds | null = null;
  floating: Floating | null = null;
  readonly #past: Past;
  /** The cells that were just turned, and those of the pattern that they cover. The next turn takes only the former along. */
  #turned: { cells: Floating; covered: Clipping; depth: number } | null = null;

  constructor(past: Past) {
    this.#past = past;
  }

  /** What floats is dropped. */
  select(area: Bounds | "all" | null): void {
    this.floating = null;
    this.#turned = null;
    this.area = area === "all" ? this.#past.life.bounds : area;
  }

  /** What floats, or is selected, or else the whole pattern, as the text of a file. */
  copy(): string {
    const whole = this.#past.life;
    const life = this.floating?.life ?? (this.area ? whole.copy(this.area).life : whole);
    return life.population > MAX_RLE_CLIP ? pack(life) : life.toRle();
  }

  erase(): void {
    const { area } = this;
    if (this.floating) this.select(null);
    else if (area) this.#past.edit([(life) => life.clear(area)]);
  }

  float(cells: Life, [x, y]: Place): void {
    if (!cells.bounds) throw new GameError("invalid-argument", "there are no cells to paste");
    this.place();
    this.floating = new Floating(cells, cells.bounds);
    this.floating.centerOn(x, y);
  }

  /** If some of it is off a bounded grid, this throws, and it floats on. */
  place(): void {
    if (!this.floating) return;
    const { life: cells, bounds } = this.floating;
    requireWithin(this.#past.life.edges, bounds);
    this.#past.edit([(life) => life.paste(cells, bounds.x, bounds.y)]);
    this.select(null);
  }

  /** Turns what floats, or the selected cells, or else all. */
  turn(turn: Turn): void {
    if (this.floating) return this.floating.turn(turn);
    const past = this.#past;
    const last = this.#turned?.depth === past.depth ? this.#turned : null;
    const before = last?.cells.bounds ?? this.#boundsOfSelected();
    if (!before) return;
    const cells = last ? last.cells.copy() : new Floating(past.life, before);
    cells.turn(turn);
    const { x, y } = cells.bounds;
    requireWithin(past.life.edges, cells.bounds);
    let covered: Clipping | undefined;
    past.edit([
      (life) => (last ? life.paste(last.covered, before.x, before.y, { replace: true }) : life.clear(before)),
      (life) => {
        covered = life.copy(cells.bounds);
        life.paste(cells.life, x, y);
      },
    ]);
    this.#turned = { cells, covered: covered as Clipping, depth: past.depth };
    this.area &&= cells.bounds;
  }

  #boundsOfSelected(): Bounds | null {
    const { area } = this;
    if (!area) return this.#past.life.bounds;
    const inner = this.#past.life.copy(area).life.bounds;
    return inner && { ...inner, x: area.x + inner.x, y: area.y + inner.y };
  }
}
