// A rule as a value. Text is parsed into one once, and all that follows works from the value.
import type { GameError } from "@games/grid";
import { bitsIn } from "@games/grid/internal/bits";
import { type Tiling } from "../../space/tilings";
import { formatTopology, type Topology } from "../../space/topology";
import { type Counts, type Interval } from "./counts";
import {
  ALL_CELLS,
  bitOfPlace,
  CELLS_AROUND,
  CENTER,
  HEXAGONAL,
  makeTable,
  type Table,
} from "./neighborhood";
import { type Neighbors } from "./neighbors";

export interface Rule {
  /** As Golly writes it, with any bounded grid. */
  readonly name: string;
  readonly states: number;
  readonly transition: Transition;
  /** Null on the open plane. */
  readonly topology: Topology | null;
  /** One for each state, as `#rrggbb`, if the rule has its own. */
  readonly colors?: readonly string[];
  /** Of a History or Super rule: the rule that it runs on its live cells, on the open plane. */
  readonly unmarked?: Rule;
  /** The rule's file, if it came in a pattern's file or zip. It may be the only copy, so every format is written with it. */
  readonly ownFile?: string | Uint8Array;
  /** The `.rule` file that has defined it, wherever that came from. */
  readonly file?: string | Uint8Array;
}

/** How a cell's next state is found. Each kind has its own way into the kernels, in compiler/compile.ts. */
export type Transition = ByLiveCells | ByStates | ByRange;

interface Named {
  /** The rule's name without a bounded grid. */
  readonly name: string;
}

/**
 * From which of the 3x3 cells are in state 1. With more than two states, a cell that does not survive passes through the
 * higher ones to 0, and is no neighbor meanwhile.
 */
export interface ByLiveCells extends Named {
  readonly kind: "live cells";
  /** The cells that count as neighbors, such as `MOORE`. The tables already ignore all others. */
  readonly neighborhood: number;
  /** The tables take turns, a generation each. There are two only under some rules with B0. None has birth from nothing. */
  readonly tables: readonly Table[];
  /** The rule has B0, so its cells are kept inverted in some generations or in all. */
  readonly isInverted: boolean;
}

/** From the states of the 3x3 cells. */
export interface ByStates extends Named {
  readonly kind: "states";
  readonly neighborhood: number;
  /** `Place` says where each cell lies. It must not read those outside the neighborhood, nor keep the array. */
  readonly next: (cells: Uint8Array) => number;
  /** States below 32 among which nothing ever changes, if the rule knows them. They make it faster. */
  readonly quiet?: readonly number[];
  /** The same rule in this form, if it has it. It then runs as a circuit, which is several times faster. */
  readonly triggered?: Triggered;
}

/** The neighbors matter only by a yes or no, which follows from the cells that are in state 1. */
export interface Triggered {
  readonly trigger: Table;
  readonly next: (state: number, isTriggered: boolean) => number;
}

/** From a weighted count of the cells within some range. Higher states are dying, as with `ByLiveCells`. */
export interface ByRange extends Named {
  readonly kind: "range";
  readonly neighbors: Neighbors;
  /** By state, what a cell counts for before the weight of its place. An empty one counts for 0, and so do those past the list. */
  readonly stateWeights: readonly number[];
  /** The counts that there can be. */
  readonly span: Interval;
  /** They take turns, a generation each, as the tables of `ByLiveCells` do. */
  readonly turns: readonly Counts[];
  /** The same on a bounded grid, where there may be birth from nothing. */
  readonly turnsOnGrid: readonly Counts[];
}

/** Makes the error for a reason why the rule's text is wrong. */
export type Refuse = (reason: string, code?: "malformed" | "unsupported") => GameError;

/** One way to write rules. Each has a file in rules/families, and a place in the list in rules/parse.ts. */
export interface Family {
  /** What its rules are called, for the error that lists the supported ones. */
  readonly titles: readonly string[];
  /**
   * The rule on the open plane, or null if the notation is not of this family. A name such as HighLife has been replaced
   * by its notation, and a History suffix and a bounded grid are gone. Spaces are still there.
   */
  read(notation: string, refuse: Refuse): Rule | null;
}

export interface Definition extends Pick<Rule, "states"> {
  /** The cells that count as neighbors, such as `MOORE`. */
  readonly neighborhood: number;
  /** The canonical spelling, without a bounded grid. Files are written with it, so the family must read it back. */
  readonly name: string;
  /** For an arrangement of live cells, in which only the center and its neighborhood are set. */
  readonly isAliveNext: (cells: number) => boolean;
}

export const MAX_STATES = 256;

export function defineRule({ name, states, neighborhood, isAliveNext }: Definition, refuse: Refuse): Rule {
  if (states < 2 || states > MAX_STATES)
    throw refuse(`a Generations rule has 2 to ${MAX_STATES} states, found ${states}`);
  const table = makeTable((cells) => isAliveNext(cells & (neighborhood | CENTER)));
  if (states > 2 && table[0]) throw refuse("Generations rules with B0 are not supported", "unsupported");
  const transition: ByLiveCells = {
    kind: "live cells",
    name,
    neighborhood,
    tables: withoutBirthFromNothing(table),
    isInverted: table[0] === 1,
  };
  return { name, states, transition, topology: null };
}

export type StatesDefinition = Omit<ByStates, "kind"> & Pick<Rule, "states" | "colors">;

/** For a rule that reads its neighbors' states. With two states that is a rule of live cells, which runs faster. */
export function defineByStates({ states, colors, ...behavior }: StatesDefinition, refuse: Refuse): Rule {
  const { name, neighborhood, next } = behavior;
  const empty = new Uint8Array(CELLS_AROUND);
  if (next(empty)) throw refuse("empty cells must stay empty where all their neighbors are", "unsupported");
  if (states > 2)
    return { name, states, transition: { kind: "states", ...behavior }, topology: null, colors };
  const isAliveNext = (bits: number): boolean =>
    next(empty.map((_, place) => (bits & bitOfPlace(place) ? 1 : 0))) === 1;
  return { ...defineRule({ name, states, neighborhood, isAliveNext }, refuse), colors };
}

/**
 * Under B0, the empty plane comes alive. So whenever the background would be alive, the pattern is kept inverted.
 * Source: "Emulating B0 rules" in Help/Algorithms/QuickLife.html of Golly.
 */
function withoutBirthFromNothing(table: Table): Table[] {
  if (!table[0]) return [table];
  const fromInverted = (cells: number): number => table[cells ^ ALL_CELLS];
  const staysAlive = table[ALL_CELLS];
  if (staysAlive) return [makeTable((cells) => !fromInverted(cells))];
  return [makeTable((cells) => !table[cells]), makeTable(fromInverted)];
}

/** The same rule on another grid, or with null on the open plane. */
export function onGrid(rule: Rule, topology: Topology | null): Rule {
  const suffix = topology ? formatTopology(topology) : "";
  return { ...rule, name: rule.transition.name + suffix, topology };
}

/** The bits that a cell's state needs. Each is kept in a plane of its own. */
export function planesFor(states: number): number {
  return bitsIn(states - 1);
}

export function tilingOf({ transition }: Rule): Tiling {
  if (transition.kind === "range") return transition.neighbors.tiling;
  return transition.neighborhood === HEXAGONAL ? "hexagons" : "squares";
}

/** The farthest that a cell sees, along either axis. */
export function rangeOf({ transition }: Rule): number {
  return transition.kind === "range" ? transition.neighbors.range : 1;
}

export function turnsOf(transition: ByRange, topology: Topology | null): readonly Counts[] {
  return topology ? transition.turnsOnGrid : transition.turns;
}

/** How many generations the tables take to come round again. */
export function phaseCount({ transition, topology }: Rule): number {
  if (transition.kind === "range") return turnsOf(transition, topology).length;
  return transition.kind === "live cells" ? transition.tables.length : 1;
}

/** Which of the tables makes the generation after this one. */
export function phaseAt(rule: Rule, generation: bigint): number {
  return phaseCount(rule) === 1 ? 0 : Number(generation % BigInt(phaseCount(rule)));
}

/** The rules whose objects can be told apart, and which have apgcodes. */
export type LifeLikeRule = Rule & { readonly transition: ByLiveCells };

export function isLifeLike(rule: Rule): rule is LifeLikeRule {
  return rule.transition.kind === "live cells";
}
