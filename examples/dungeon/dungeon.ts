// A cave in which you look for the stairs by the light of a torch. A monster that sees you comes to where it saw you last.
import { findPath, Grid, Random, regions, visibleFrom, type Point } from "@games/grid";

export const FLOOR = 0;
export const ROCK = 1;
/** Values that only the picture has. */
export const DARK = 2;
export const REMEMBERED_ROCK = 3;
export const STAIRS = 4;
export const MONSTER = 5;
export const HERO = 6;

const WIDTH = 38;
const HEIGHT = 20;
const ROCK_SHARE = 0.42;
const TORCH_RADIUS = 7;
const MONSTERS = 4;
/** Monsters rest on every third turn, so that you can outrun them. */
const RESTING_TURN = 3;

/** Random rock, smoothed twice: a cell becomes rock if most around it are. Only the largest cave is kept. */
function digCave(random: Random): Grid {
  let cave = new Grid(
    WIDTH,
    HEIGHT,
    Array.from({ length: WIDTH * HEIGHT }, () => Number(random.float() < ROCK_SHARE)),
  );
  for (let round = 0; round < 2; round++) {
    const rough = cave;
    const floorsAround = (cell: number): number =>
      rough.neighbors(...pointOf(cell)).filter((at) => !rough.get(...at)).length;
    cave = new Grid(
      WIDTH,
      HEIGHT,
      rough.cells.map((value, cell) => Number(floorsAround(cell) < 4 + value)),
    );
  }
  const { count, labels } = regions(cave);
  const sizes = new Array<number>(count).fill(0);
  labels.forEach((label, cell) => (sizes[label] += Number(cave.cells[cell] === FLOOR)));
  const largest = sizes.indexOf(Math.max(...sizes));
  return new Grid(
    WIDTH,
    HEIGHT,
    labels.map((label) => (label === largest ? FLOOR : ROCK)),
  );
}

const pointOf = (cell: number): Point => [cell % WIDTH, Math.floor(cell / WIDTH)];
const isSame = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

export class Dungeon {
  readonly cave: Grid;
  readonly stairs: Point;
  readonly monsters: { place: Point; target: Point }[];
  hero: Point;
  #light: Grid;
  /** The rock that has been seen. */
  readonly #explored = new Grid(WIDTH, HEIGHT);
  #turns = 0;

  constructor(seed: number | string) {
    const random = new Random(seed);
    this.cave = digCave(random);
    const floors = [...this.cave.cells.keys()].filter((cell) => this.cave.cells[cell] === FLOOR).map(pointOf);
    this.hero = floors[0];
    this.stairs = floors[floors.length - 1];
    const lairs = random.shuffle(floors.slice(floors.length >> 1, -1)).slice(0, MONSTERS);
    this.monsters = lairs.map((place) => ({ place, target: place }));
    this.#light = this.#look();
  }

  get ending(): "caught" | "escaped" | null {
    if (isSame(this.hero, this.stairs)) return "escaped";
    return this.monsters.some(({ place }) => isSame(place, this.hero)) ? "caught" : null;
  }

  get picture(): Grid {
    const picture = new Grid(
      WIDTH,
      HEIGHT,
      this.#explored.cells.map((isKnown) => (isKnown ? REMEMBERED_ROCK : DARK)),
    );
    for (const [cell, isLit] of this.#light.cells.entries())
      if (isLit) picture.cells[cell] = this.cave.cells[cell];
    if (this.#light.get(...this.stairs)) picture.set(...this.stairs, STAIRS);
    picture.set(...this.hero, HERO);
    for (const { place } of this.monsters) if (this.#light.get(...place)) picture.set(...place, MONSTER);
    return picture;
  }

  walk(dx: number, dy: number): void {
    const to: Point = [this.hero[0] + dx, this.hero[1] + dy];
    if (this.ending || !this.cave.contains(...to) || this.cave.get(...to) === ROCK) return;
    this.hero = to;
    this.#light = this.#look();
    this.#turns++;
    if (this.ending || this.#turns % RESTING_TURN === 0) return;
    for (const monster of this.monsters) {
      // Sight is symmetric, so a monster sees the hero exactly when the hero sees it.
      if (this.#light.get(...monster.place)) monster.target = this.hero;
      const step = findPath(this.cave, monster.place, monster.target)?.points[1];
      if (step && !this.monsters.some(({ place }) => isSame(place, step))) monster.place = step;
    }
  }

  #look(): Grid {
    const light = visibleFrom(this.cave, this.hero, { radius: TORCH_RADIUS });
    light.cells.forEach((isLit, cell) => (this.#explored.cells[cell] |= isLit & this.cave.cells[cell]));
    return light;
  }
}
