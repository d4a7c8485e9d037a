// The @TABLE of a rule file: three descriptors, and then variables and transitions. The first transition that fits a cell
// gives its next state, and if none does, it stays as it is. Source: "@TABLE" in Help/formats.html of Golly.
import { describe } from "@games/grid/internal/arguments";
import { neighborhoodOf, Place } from "../model/neighborhood";
import { MAX_STATES } from "../model/rule";
import { faultAt, numberIn, type Behavior, type RuleLine } from "./lines";
import { Matcher } from "./matcher";
import { NEIGHBORHOODS, symmetryOf, type Neighborhood, type Symmetry } from "./symmetries";
import { Variables, type States } from "./variables";

/** Once bound variables and symmetries are spelled out. With many states, it is their product with the states that counts. */
const MAX_TRANSITIONS = 2 ** 21;
const MAX_TRANSITIONS_TIMES_STATES = 2 ** 26;

const DESCRIPTOR = /^(n_states|neighborhood|symmetries)\s*:\s*(.*)$/i;
const VARIABLE = /^var\s+([^\s=,{}]+)[\s=]*(.*)$/i;

interface Descriptors {
  readonly states: number;
  readonly neighborhood: Neighborhood;
  readonly symmetry: Symmetry;
}

/** A variable that stands more than once in a transition, and so has the same state each time. */
interface Bound {
  readonly name: string;
  readonly states: States;
}

interface Transition {
  /** The center, the neighbors and then the output: each the states that it allows, or a bound variable. */
  readonly entries: readonly (States | Bound)[];
  readonly bound: readonly Bound[];
}

export function readTable(heading: RuleLine, written: readonly RuleLine[]): Behavior {
  // A line may end in a semicolon, which a remark may follow.
  const lines = written
    .map((line) => ({ ...line, text: line.text.split(";", 1)[0].trim() }))
    .filter(({ text }) => text);
  const found = lines.findIndex(({ text }) => !DESCRIPTOR.test(text));
  const bodyStart = found < 0 ? lines.length : found;
  const descriptors = lastOfEach(lines.slice(0, bodyStart));
  const first = readDescriptors(descriptors, lines[bodyStart] ?? heading);
  const { states, neighborhood } = first;
  let { symmetry } = first;
  const places = [Place.center, ...neighborhood.places];
  const variables = new Variables(states);
  const limit = Math.min(MAX_TRANSITIONS, Math.floor(MAX_TRANSITIONS_TIMES_STATES / states));

  const transitions: (Transition & Pick<Descriptors, "symmetry">)[] = [];
  let size = 0;
  for (const line of lines.slice(bodyStart)) {
    if (DESCRIPTOR.test(line.text)) {
      // As in Golly, a later symmetry holds for the transitions that follow it.
      const later = readDescriptors([...descriptors, line], line);
      if (later.states !== states || later.neighborhood !== neighborhood)
        throw faultAt(line, "only the symmetries may change within a table");
      if (/^symmetries/i.test(line.text)) symmetry = later.symmetry;
      continue;
    }
    const [, name, members] = VARIABLE.exec(line.text) ?? [];
    if (name) {
      variables.define(line, name, members);
      continue;
    }
    const transition = readTransition(line, places.length + 1, variables);
    const bindings = transition.bound.reduce((product, variable) => product * variable.states.length, 1);
    size += bindings * symmetry.count(transition.entries.slice(1, -1));
    if (size > limit)
      throw faultAt(
        line,
        `with its bound variables and symmetries, the table passes ${limit} transitions here`,
        "limit",
      );
    transitions.push({ ...transition, symmetry });
  }

  const matcher = new Matcher(places, states, size);
  for (const transition of transitions) {
    for (const [center, ...rest] of eachBinding(transition, variables)) {
      const [output] = rest.pop() as States;
      for (const neighbors of transition.symmetry.images(rest)) matcher.add([center, ...neighbors], output);
    }
  }
  const next = (cells: Uint8Array): number => matcher.outputFor(cells) ?? cells[Place.center];
  return { states, neighborhood: neighborhoodOf(neighborhood.places), next };
}

function lastOfEach(descriptors: readonly RuleLine[]): RuleLine[] {
  const keyOf = ({ text }: RuleLine): string | undefined => DESCRIPTOR.exec(text)?.[1].toLowerCase();
  return [...new Map(descriptors.map((line) => [keyOf(line), line])).values()];
}

/** `following` is the line to blame if one is missing. */
function readDescriptors(lines: readonly RuleLine[], following: RuleLine): Descriptors {
  const lineFor = (key: string): RuleLine => {
    const line = lines.findLast(({ text }) => text.toLowerCase().startsWith(key));
    if (!line)
      throw faultAt(
        following,
        `a table begins with n_states, neighborhood and symmetries; "${key}:" is missing`,
      );
    return { ...line, text: line.text.replace(DESCRIPTOR, "$2") };
  };
  const count = lineFor("n_states");
  const states = numberIn(count, count.text, "a number of states", 2, MAX_STATES);

  const shape = lineFor("neighborhood");
  const neighborhood = NEIGHBORHOODS.get(shape.text.toLowerCase());
  if (!neighborhood)
    throw faultAt(
      shape,
      `expected vonNeumann, Moore, hexagonal or oneDimensional, found ${describe(shape.text)}`,
      "unsupported",
    );

  const symmetries = lineFor("symmetries");
  const name = symmetries.text.toLowerCase();
  const known = ["none", ...neighborhood.symmetries, "permute"];
  if (!known.includes(name))
    throw faultAt(
      symmetries,
      `the symmetries of ${shape.text} are ${known.join(", ")}; found ${describe(symmetries.text)}`,
    );
  return { states, neighborhood, symmetry: symmetryOf(name, neighborhood) };
}

/** As in Golly, what follows the output is a remark. */
function readTransition(line: RuleLine, length: number, variables: Variables): Transition {
  const parted = line.text.split(/[\s,]+/).filter(Boolean);
  const hasNoCommas = parted[0]?.length >= length && /^\d+$/.test(parted[0]);
  const words = (hasNoCommas ? [...parted[0]] : parted).slice(0, length);
  if (words.length < length)
    throw faultAt(line, `expected a transition of ${length} entries, found ${describe(line.text)}`);

  const repeated = new Set(words.filter((word, index) => variables.has(word) && words.indexOf(word) < index));
  const bound = [...repeated].sort().map((name) => ({ name, states: variables.inOrder(name) }));
  const entries = words.map(
    (word) => bound.find(({ name }) => name === word) ?? variables.statesOf(line, word),
  );
  const output = entries[length - 1];
  if (!isBound(output) && output.length > 1)
    throw faultAt(
      line,
      `the output ${describe(words[length - 1])} has no one state, since it is not among the inputs`,
    );
  return { entries, bound };
}

function isBound(entry: States | Bound): entry is Bound {
  return "name" in entry;
}

/**
 * The entries for each choice of the bound variables' states. Under a symmetry two choices may fit the same cells, so their
 * order is Golly's: the variable whose name comes first changes fastest.
 */
function* eachBinding({ entries, bound }: Transition, variables: Variables): Generator<States[]> {
  const last = bound.at(-1);
  if (!last) {
    yield entries as States[];
    return;
  }
  for (const state of last.states) {
    const chosen = entries.map((entry) => (entry === last ? variables.only(state) : entry));
    yield* eachBinding({ entries: chosen, bound: bound.slice(0, -1) }, variables);
  }
}
