// The History and Super forms of a rule of two states. The rule runs on the odd states, and which odd or even state a cell
// takes marks where cells have been, or where they came from. History is the first seven states of Super.
// Source of the behavior: Help/Algorithms/Super.html and gollybase/superalgo.cpp of Golly 4.
import { asMarked } from "./families/map";
import { DARK_GRAY } from "./model/colors";
import { arrangementOf, bitOfPlace, Place } from "./model/neighborhood";
import { defineByStates, type Refuse, type Rule } from "./model/rule";
import type { Marks } from "./spelling";

const STATES: Readonly<Record<Marks, number>> = { History: 7, Super: 26 };

const OFF = 0;
const ON = 1;
const MARKED_ON = 3;
const MARKED_OFF = 4;
/** It has been alive from the start, and is a marked cell once it has died. */
const START = 5;
/** It never comes alive, and kills its live neighbors. */
export const BOUNDARY = 6;
/** A marked pair that takes away the trail of what passes over it. */
const WIPING_ON = 7;
const WIPING_OFF = 8;
/** From here on, the odd states are colors that are passed on at birth. */
const FIRST_COLOR = 9;
/** From here on, the odd states leave no trail, and the even ones are labels. */
const NO_TRAIL = 13;
/** A label that is gone in the next generation. */
const FADING = 14;

/** For each label, what it becomes and which neighbors make it so. Some burn away, and three chase each other. */
const LABELS: Readonly<Record<number, { next: number; isCausedBy: (state: number) => boolean } | undefined>> =
  {
    16: { next: FADING, isCausedBy: (state) => isAlive(state) || state === FADING },
    18: { next: 22, isCausedBy: (state) => state === 22 },
    20: { next: 18, isCausedBy: (state) => state === 18 },
    22: { next: 20, isCausedBy: (state) => state === 20 },
    24: { next: 18, isCausedBy: (state) => isAlive(state) || state === FADING || state === 18 },
  };

/** By state. They are Golly's. */
const HISTORY_COLORS = [DARK_GRAY, "#00ff00", "#000080", "#d8ffd8", "#ff0000", "#ffff00", "#606060"];
/** For the states that Super adds: ours, with a bright one for each live state and a dim one for each dead. */
const SUPER_COLORS = [
  "#ff69b4",
  "#800080",
  "#00bfff",
  "#405880",
  "#40e0d0",
  "#206058",
  "#ffffff",
  "#b0b0b0",
  "#ffa040",
  "#a06030",
  "#c0a0ff",
  "#c04060",
  "#a0ffa0",
  "#40a060",
  "#ffd0d0",
  "#6060c0",
  "#80ffff",
  "#909040",
  "#ffe090",
];

export function withMarks({ name, transition }: Rule, marks: Marks, refuse: Refuse): Rule {
  if (transition.kind !== "live cells" || transition.tables.length > 1)
    throw refuse(
      "the marks of a rule with B0 cannot be kept; open it with keepMarks false, or --no-keep-marks",
      "unsupported",
    );
  const { neighborhood, tables } = transition;
  const isNeighbor = (_: number, place: number): boolean => (neighborhood & bitOfPlace(place)) !== 0;
  const next = (cells: Uint8Array): number => {
    const arrangement = arrangementOf(cells, isAlive);
    return nextState(cells[Place.center], [...cells].filter(isNeighbor), tables[0][arrangement] === 1);
  };
  const states = STATES[marks];
  const colors = [...HISTORY_COLORS, ...SUPER_COLORS].slice(0, states);
  return defineByStates({ name: stemOf(name) + marks, states, neighborhood, next, colors }, refuse);
}

/** How a rule is spelled before History, Super or Investigator. */
export function stemOf(name: string): string {
  return name === "B3/S23" ? "Life" : asMarked(name);
}

function isAlive(state: number): boolean {
  return state % 2 === 1;
}

function nextState(state: number, neighbors: readonly number[], isAliveNext: boolean): number {
  if (state === BOUNDARY) return BOUNDARY;
  if (neighbors.includes(BOUNDARY)) {
    if (state === WIPING_ON || state === WIPING_OFF || state >= NO_TRAIL) return OFF;
    if (isAlive(state)) return afterDeath(state);
  }
  if (isAlive(state)) return isAliveNext ? state : afterDeath(state);
  if (isAliveNext) return atBirth(state, neighbors);
  if (state === FADING) return OFF;
  const label = LABELS[state];
  return label && neighbors.some(label.isCausedBy) ? label.next : state;
}

function afterDeath(state: number): number {
  if (state >= NO_TRAIL) return OFF;
  return state === START ? MARKED_OFF : state + 1;
}

/** A cell takes the color of its parents if they have just one. A marked parent goes along with some of the colors. */
function atBirth(state: number, neighbors: readonly number[]): number {
  if (state === MARKED_OFF) return MARKED_ON;
  if (state === WIPING_OFF) return WIPING_ON;
  const parents = [...new Set(neighbors.filter(isAlive))];
  const colors = parents.filter((parent) => parent >= FIRST_COLOR);
  if (colors.length === 1) {
    const [color] = colors;
    const goesAlong = color >= NO_TRAIL ? MARKED_ON : WIPING_ON;
    if (parents.every((parent) => parent === color || parent === goesAlong)) return color;
  }
  const leavesNoTrail = (parent: number): boolean => parent === WIPING_ON || parent >= NO_TRAIL;
  return parents.length > 0 && parents.every(leavesNoTrail) ? NO_TRAIL : ON;
}
