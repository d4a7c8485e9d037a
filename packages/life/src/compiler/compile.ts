// Gives each kind of rule the loops that the kernels import.
import { MOORE, type Table } from "../rules/model/neighborhood";
import { planesFor, type Rule, type Transition } from "../rules/model/rule";
import { assembleCircuits } from "./circuit-module";
import { linkTables } from "./lookup-module";
import type { Loop, RuleModule } from "./rule-module";
import { linkStates } from "./states-module";
import { circuitFor, circuitForTriggered, countExceptions } from "./transition";

// These were tuned on the isotropic and MAP rules of Golly's collection.
/** From this cost of a rule's circuit on, look-ups are faster. They skip empty space, of which HashLife's squares have more. */
const COST_FOR_LOOK_UPS: Readonly<Record<Loop, number>> = { square: 3.5, blocks: 5 };
/** A rule with more exceptions than this has a large circuit, and the search for it would take tens of milliseconds. */
const MANY_EXCEPTIONS = 100;

const compiled = new WeakMap<Transition, RuleModule>();

export function compileRule(rule: Rule): RuleModule {
  const found = compiled.get(rule.transition) ?? compileAnew(rule);
  compiled.set(rule.transition, found);
  return found;
}

function compileAnew({ transition, states }: Rule): RuleModule {
  switch (transition.kind) {
    case "live cells":
      if (states === 2) return circuitsOrTables(transition.tables, transition.neighborhood);
      return assembleCircuits(transition.tables.map((table) => circuitFor(table, states)));
    case "states":
      if (transition.triggered) return assembleCircuits([circuitForTriggered(transition.triggered, states)]);
      return linkStates(transition, states);
    case "range":
      // It has an engine of its own, and the HashLife kernel only keeps its tree.
      return { planes: planesFor(states), hasSmallLeaves: false, cost: 1, parts: () => [] };
  }
}

/** Gives each loop of a rule with two states the faster of the two. */
function circuitsOrTables(tables: readonly Table[], neighborhood: number): RuleModule {
  const lookUps = linkTables(tables);
  if (neighborhood === MOORE && countExceptions(tables[0]) > MANY_EXCEPTIONS) return lookUps;
  const circuits = assembleCircuits(tables.map((table) => circuitFor(table, 2)));
  const fasterFor = (loop: Loop): RuleModule =>
    circuits.cost < COST_FOR_LOOK_UPS[loop] ? circuits : lookUps;
  return {
    ...fasterFor("blocks"),
    imports: lookUps.imports,
    parts: (loop, isShared) => fasterFor(loop).parts(loop, isShared),
  };
}
