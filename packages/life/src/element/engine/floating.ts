import { ruleOf, type Life } from "../../api/life";
import { tilingOf } from "../../rules/model/rule";
import type { Bounds } from "../../space/bounds";

export type Turn = "clockwise" | "mirror";

/** Cells that hover over the pattern, to be moved and turned before they are placed. */
export class Floating {
  /** Its cells begin at 0, 0. */
  readonly life: Life;
  #bounds: Bounds;

  /** Of the cells within `bounds`, which must hold them tightly. */
  constructor(source: Life, bounds: Bounds) {
    this.life = source.copy(bounds).life;
    this.#bounds = bounds;
  }

  get bounds(): Bounds {
    return this.#bounds;
  }

  copy(): Floating {
    const copy = new Floating(this.life, { ...this.#bounds, x: 0n, y: 0n });
    copy.#bounds = this.#bounds;
    return copy;
  }

  move(dx: bigint, dy: bigint): void {
    this.#bounds = { ...this.#bounds, x: this.#bounds.x + dx, y: this.#bounds.y + dy };
  }

  centerOn(x: bigint, y: bigint): void {
    const { width, height } = this.#bounds;
    this.#bounds = { x: x - width / 2n, y: y - height / 2n, width, height };
  }

  /** About its middle. The division rounds toward zero, so that four turns bring it back to the same place. */
  turn(turn: Turn): void {
    const { life } = this;
    const { x, y, width, height } = this.#bounds;
    // Of the symmetries of a square, hexagons have only the half turn and the mirrors in the diagonals.
    const isHexagonal = tilingOf(ruleOf(life)) === "hexagons";
    if (isHexagonal && turn === "clockwise") return life.rotate(2);
    if (!isHexagonal && turn === "mirror") return life.flip("horizontal");
    life.rotate(1);
    if (isHexagonal) life.flip("horizontal");
    const offset = (width - height) / 2n;
    this.#bounds = { x: x + offset, y: y - offset, width: height, height: width };
  }
}
