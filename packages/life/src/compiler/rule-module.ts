// Compiles a rule into the two SIMD loops that the kernels import; kernel/rule.ts describes them.
import type { Rule } from "../rules/rule";
import { assemble, FLOW, FunctionBody, I32, VECTOR, type Local } from "./assembler";
import { compileTransition, FEATURES, FIRST_PLANE_INPUT, type Feature, type Transition } from "./transition";

const SCRATCH = 1024;
const SCRATCH_PLANE = 1024;
// The integer locals.
const [GENERATIONS, PHASE, HEIGHT, ROW, FIRST_ROW] = [0, 1, 2, 3, 4];

/** A row's features, each worked out when it is first asked for. */
type Row = (feature: Feature) => Local;

export interface RuleModule {
  readonly module: WebAssembly.Module;
  readonly planes: number;
  /** The time of a generation, as a multiple of Life's. */
  readonly cost: number;
}

const compiled = new Map<string, RuleModule>();

export function compileRule({ transition, tables, states, planes }: Rule): RuleModule {
  let found = compiled.get(transition);
  if (!found) {
    const phases = tables.map((table) => compileTransition(table, states));
    const module = new WebAssembly.Module(
      assemble({ stepBlocks: stepBlocks(phases), stepSquare: stepSquare(phases) }),
    );
    found = { module, planes, cost: phases[0].circuit.cone(phases[0].outputs).length / 21 };
    if (compiled.size >= 64) compiled.clear();
    compiled.set(transition, found);
  }
  return found;
}

function rowOf(body: FunctionBody, planes: readonly Local[]): Row {
  const known = new Map<Feature, Local>();
  const recipes: Record<Feature, () => Local> = {
    alive: () => planes.reduce((alive, plane) => body.operate(VECTOR.andNot, alive, plane)),
    // Bits that cross between lanes land in edge columns, which are lost anyway.
    west: () => body.operate(VECTOR.add, row("alive"), row("alive")),
    east: () => body.shiftRight(row("alive")),
    pairLow: () => body.operate(VECTOR.xor, row("west"), row("east")),
    pairHigh: () => body.operate(VECTOR.and, row("west"), row("east")),
    sumLow: () => body.operate(VECTOR.xor, row("pairLow"), row("alive")),
    sumHigh: () =>
      body.operate(VECTOR.or, row("pairHigh"), body.operate(VECTOR.and, row("pairLow"), row("alive"))),
  };
  const row: Row = (feature) => {
    const local = known.get(feature) ?? recipes[feature]();
    known.set(feature, local);
    return local;
  };
  return row;
}

/** Emits the circuit for the middle one of three rows, and returns its next planes. */
function nextPlanes(
  body: FunctionBody,
  { circuit, outputs }: Transition,
  rows: readonly Row[],
  plane: (index: number) => Local,
): Local[] {
  const locals: Local[] = [];
  for (const wire of circuit.cone(outputs)) {
    const { kind, a, b } = circuit.gates[wire];
    if (kind === "zero" || kind === "one") locals[wire] = body.filled(kind === "one" ? 255 : 0);
    else if (kind !== "input") locals[wire] = body.operate(VECTOR[kind], locals[a], locals[b]);
    else if (a >= FIRST_PLANE_INPUT) locals[wire] = plane(a - FIRST_PLANE_INPUT);
    else locals[wire] = rows[Math.floor(a / FEATURES.length)](FEATURES[a % FEATURES.length]);
  }
  return outputs.map((wire) => locals[wire]);
}

/** The features that the circuit reads from any of the given rows. */
function featuresRead({ circuit, outputs }: Transition, rows: readonly number[]): Feature[] {
  const inputs = circuit
    .cone(outputs)
    .flatMap((wire) => (circuit.gates[wire].kind === "input" ? [circuit.gates[wire].a] : []));
  return FEATURES.filter((_, feature) =>
    rows.some((row) => inputs.includes(row * FEATURES.length + feature)),
  );
}

/** Emits a loop over at least one generation, which takes the phases in turn. */
function eachGeneration(
  body: FunctionBody,
  phases: readonly Transition[],
  generation: (transition: Transition) => void,
): void {
  body.emit(FLOW.loop);
  if (phases.length === 1) {
    generation(phases[0]);
  } else {
    body.emit(I32.get, PHASE, FLOW.if);
    generation(phases[1]);
    body.emit(FLOW.else);
    generation(phases[0]);
    body.emit(FLOW.end, I32.get, PHASE, I32.isZero, I32.set, PHASE);
  }
  body.emit(
    I32.get,
    GENERATIONS,
    I32.constant,
    1,
    I32.subtract,
    I32.tee,
    GENERATIONS,
    FLOW.branchIf,
    0,
    FLOW.end,
  );
}

/** Each generation walks down the rows two at a time, writes each a row higher, and is two rows shorter than the last. */
function stepBlocks(phases: readonly Transition[]): FunctionBody {
  const body = new FunctionBody();
  body.integer(128);
  body.emit(I32.get, GENERATIONS, I32.constant, 16, I32.multiply, I32.subtract, I32.set, FIRST_ROW);
  eachGeneration(body, phases, (transition) => {
    const address = (row: number, plane: number): number => SCRATCH + plane * SCRATCH_PLANE + row * 16;
    const loadRow = (row: number): Row =>
      rowOf(
        body,
        transition.outputs.map((_, plane) => body.load(ROW, address(row, plane))),
      );
    // What the next two rows need of the two before them stays in registers.
    const carried = [featuresRead(transition, [0]), featuresRead(transition, [0, 1])];
    const carriedOf = (rows: readonly Row[]): Local[] =>
      carried.flatMap((features, i) => features.map(rows[i]));

    body.emit(I32.get, FIRST_ROW, I32.set, ROW);
    const registers = carriedOf([loadRow(0), loadRow(1)]).map((local) => body.copy(local));
    const rows = carried.map(
      (features, i): Row =>
        (feature) =>
          registers[i * carried[0].length + features.indexOf(feature)],
    );
    body.emit(FLOW.loop);
    for (const row of [0, 1]) {
      rows.push(loadRow(row + 2));
      const planes = nextPlanes(body, transition, rows.slice(row), (plane) =>
        body.load(ROW, address(row + 1, plane)),
      );
      planes.forEach((local, plane) => body.store(ROW, address(row, plane), local));
    }
    body.assign(registers, carriedOf(rows.slice(2)));
    body.emit(I32.get, ROW, I32.constant, 32, I32.add, I32.tee, ROW);
    body.emit(I32.get, GENERATIONS, I32.constant, 32, I32.multiply, I32.get, FIRST_ROW, I32.add);
    body.emit(I32.get, HEIGHT, I32.constant, 2, I32.subtract, I32.constant, 16, I32.multiply);
    body.emit(I32.add, I32.lessThan, FLOW.branchIf, 0, FLOW.end);
  });
  return body;
}

/** The square stays in locals. Above the first vector lies the last, one lane over. */
function stepSquare(phases: readonly Transition[]): FunctionBody {
  const body = new FunctionBody();
  const addresses = Array.from({ length: 8 }, (_, row) =>
    phases[0].outputs.map((_, plane) => SCRATCH + plane * SCRATCH_PLANE + row * 16),
  );
  const square = addresses.map((planes) => planes.map((address) => body.load(ROW, address)));
  eachGeneration(body, phases, (transition) => {
    const own = square.map((planes) => rowOf(body, planes));
    const rows: Row[] = [
      (feature) => body.rotateLanes(own[7](feature), 3),
      ...own,
      (feature) => body.rotateLanes(own[0](feature), 1),
    ];
    const next = square.map((planes, row) =>
      nextPlanes(body, transition, rows.slice(row), (plane) => planes[plane]),
    );
    body.assign(square.flat(), next.flat());
  });
  square.flat().forEach((local, i) => body.store(ROW, addresses.flat()[i], local));
  return body;
}
