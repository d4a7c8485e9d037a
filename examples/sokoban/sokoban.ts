// Sokoban as a puzzle: push every box onto a goal. A level is text in the usual symbols.
import { fromRules, type Game } from "@games/ai";
import { distances, GameError, Grid, type Point } from "@games/grid";

export const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;
export type Step = keyof typeof STEPS;

/** A cell's value is the sum of what is in it. */
export const WALL = 1;
export const GOAL = 2;
export const BOX = 4;
export const KEEPER = 8;
const LEGEND = {
  " ": 0,
  "-": 0,
  _: 0,
  "#": WALL,
  ".": GOAL,
  $: BOX,
  "*": BOX + GOAL,
  "@": KEEPER,
  "+": KEEPER + GOAL,
};

/** Cells are indexes into the grid's `cells`. The boxes are sorted. */
interface State {
  readonly keeper: number;
  readonly boxes: readonly number[];
}

export interface Sokoban {
  readonly game: Game<Step>;
  picture(): Grid;
}

export function sokoban(rows: readonly string[]): Sokoban {
  const level = Grid.fromRows(rows, LEGEND, { pad: 0 });
  const { width, height } = level;
  const cellsWith = (thing: number): number[] =>
    [...level.cells.keys()].filter((cell) => level.cells[cell] & thing);
  const [keepers, boxes, goals] = [KEEPER, BOX, GOAL].map((thing) => cellsWith(thing).length);
  if (keepers !== 1 || !boxes || boxes > goals)
    throw new GameError(
      "malformed",
      `expected one keeper and a goal for each box, found ${keepers} @, ${boxes} $ and ${goals} goals`,
    );
  const pointOf = (cell: number): Point => [cell % width, Math.floor(cell / width)];
  const floor = new Grid(
    width,
    height,
    level.cells.map((value) => value & (WALL + GOAL)),
  );
  const stepsToGoal = distances(floor, cellsWith(GOAL).map(pointOf), { costs: [1, null, 1] });

  /** The cell one step on, or null at a wall or the edge. */
  function beyond(cell: number, step: Step): number | null {
    const [x, y] = pointOf(cell).map((at, axis) => at + STEPS[step][axis]);
    return floor.contains(x, y) && floor.get(x, y) !== WALL ? y * width + x : null;
  }

  /** A step that is blocked changes nothing. */
  function next(state: State, step: Step): State {
    const keeper = beyond(state.keeper, step);
    if (keeper === null) return state;
    if (!state.boxes.includes(keeper)) return { ...state, keeper };
    const pushedTo = beyond(keeper, step);
    if (pushedTo === null || state.boxes.includes(pushedTo)) return state;
    return {
      keeper,
      boxes: state.boxes.map((box) => (box === keeper ? pushedTo : box)).sort((a, b) => a - b),
    };
  }

  function pushesNeeded(box: number): number {
    const isBlocked = (...steps: Step[]): boolean => steps.some((step) => beyond(box, step) === null);
    const isInCorner = isBlocked("left", "right") && isBlocked("up", "down");
    return isInCorner && stepsToGoal[box] > 0 ? Infinity : stepsToGoal[box];
  }

  const game = fromRules<State, Step>({
    initial: { keeper: cellsWith(KEEPER)[0], boxes: cellsWith(BOX) },
    players: 1,
    turn: () => 0,
    moves: () => Object.keys(STEPS) as Step[],
    next,
    outcome: ({ boxes }) => (boxes.every((box) => stepsToGoal[box] === 0) ? { winner: 0 } : null),
    key: ({ keeper, boxes }) => `${keeper} ${boxes.join()}`,
    distance: ({ boxes }) => boxes.reduce((sum, box) => sum + pushesNeeded(box), 0),
  });

  function picture(): Grid {
    const grid = floor.clone();
    for (const box of game.state.boxes) grid.cells[box] += BOX;
    grid.cells[game.state.keeper] += KEEPER;
    return grid;
  }

  return { game, picture };
}
