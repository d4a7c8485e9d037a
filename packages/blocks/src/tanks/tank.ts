import type { Point } from "@games/grid";
import { SCREEN } from "../realtime/screen";

export const HEADINGS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

export type Heading = keyof typeof HEADINGS;

export const ACTIONS = ["up", "right", "down", "left", "fire", "dashLeft", "dashRight"] as const;

export type TankAction = (typeof ACTIONS)[number];

/** For a tank, the middle of its base. */
export interface TankPlace {
  readonly x: number;
  readonly y: number;
  readonly heading: Heading;
}

export interface Tank {
  place: TankPlace;
  points: number;
  health: number;
  dashes: number;
  hits: number;
  /** Ticks until it can fire. */
  reload: number;
  /** Ticks until a held key drives it on. */
  rest: number;
  /** Presses that wait for their tick. */
  orders: TankAction[];
}

export interface Shot extends TankPlace {
  readonly owner: number;
}

export const COSTS = { fire: 40, hit: 50, dash: 200 };

export function ahead<Mover extends TankPlace>(
  place: Mover,
  cells = 1,
  heading: Heading = place.heading,
): Mover {
  const [dx, dy] = HEADINGS[heading];
  return { ...place, x: place.x + dx * cells, y: place.y + dy * cells };
}

/** The base of three, then the barrel. */
export function tankCells({ x, y, heading }: TankPlace): Point[] {
  const [dx, dy] = HEADINGS[heading];
  return [
    [x - dy, y - dx],
    [x, y],
    [x + dy, y + dx],
    [x + dx, y + dy],
  ];
}

export function covers(tank: TankPlace, x: number, y: number): boolean {
  return tankCells(tank).some(([u, v]) => u === x && v === y);
}

export function isOnScreen(x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < SCREEN.width && y < SCREEN.height;
}
