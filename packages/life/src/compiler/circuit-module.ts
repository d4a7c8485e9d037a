// Compiles a rule that reads which neighbors are alive into the two SIMD loops that the kernels import; kernel/rule.ts describes them.
//
// The method is bit slicing: a vector holds one bit of each of 128 cells, so one instruction is one gate for them all.
import { MARGIN, SCRATCH, SCRATCH_PLANE, VECTOR_BYTES } from "../../kernel/scratch";
import {
  assemble,
  difference,
  FunctionBody,
  integer,
  isLess,
  isZero,
  sum,
  times,
  valueOf,
  VectorOp,
  type Local,
} from "./assembler";
import type { RuleModule } from "./rule-module";
import { inBothForms } from "./sharing";
import { ABOVE, FEATURES, FIRST_PLANE_INPUT, OWN, type Feature, type RuleCircuit } from "./transition";

// The integer locals: the parameters, of which `stepSquare` lacks the last, and two addresses relative to the scratch area.
const GENERATIONS = 0;
const PHASE = 1;
const OFFSET = 2;
const HEIGHT = 3;
const ROW = 4;
const FIRST_ROW = 5;

/** The gates and inputs in the circuit for B3/S23. */
const SIZE_OF_LIFE = 21;
/**
 * A shorter pass steps less margin, but copies its tile twice as often. That pays from this cost for each plane on, as measured
 * on soups under isotropic rules.
 */
const COST_FOR_SHORT_PASSES = 1.5;
/** A square of 32x32 cells is this many vectors. */
const SQUARE_VECTORS = 8;

/** A row's features, each worked out when it is first asked for. */
type Row = (feature: Feature) => Local;

export function assembleCircuits(phases: readonly RuleCircuit[]): RuleModule {
  const modules = {
    blocks: inBothForms(() => assemble("stepBlocks", stepBlocks(phases))),
    square: inBothForms(() => assemble("stepSquare", stepSquare(phases))),
  };
  const [{ circuit, outputs }] = phases;
  const cost = circuit.cone(outputs).length / SIZE_OF_LIFE;
  return {
    parts: (loop, isShared) => [{ module: modules[loop](isShared) }],
    planes: outputs.length,
    hasSmallLeaves: false,
    cost,
    hasShortPasses: cost / outputs.length > COST_FOR_SHORT_PASSES,
  };
}

function addressOf(row: number, plane: number): number {
  return SCRATCH + plane * SCRATCH_PLANE + row * VECTOR_BYTES;
}

function featuresOf(body: FunctionBody, planes: readonly Local[]): Row {
  const known = new Map<Feature, Local>();
  const recipes: Record<Feature, () => Local> = {
    // State 1 is the first plane without any of the others.
    alive: () => planes.reduce((alive, plane) => body.operate(VectorOp.andNot, alive, plane)),
    // Adding a row to itself shifts it by one. Bits that cross between lanes land in edge columns, which are lost anyway.
    west: () => body.operate(VectorOp.add, row("alive"), row("alive")),
    east: () => body.shiftRight(row("alive")),
    pairLow: () => body.operate(VectorOp.xor, row("west"), row("east")),
    pairHigh: () => body.operate(VectorOp.and, row("west"), row("east")),
    sumLow: () => body.operate(VectorOp.xor, row("pairLow"), row("alive")),
    sumHigh: () =>
      body.operate(VectorOp.or, row("pairHigh"), body.operate(VectorOp.and, row("pairLow"), row("alive"))),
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
  { circuit, outputs }: RuleCircuit,
  rows: readonly Row[],
  plane: (index: number) => Local,
): Local[] {
  const locals: Local[] = [];
  for (const wire of circuit.cone(outputs)) {
    const { kind, a, b } = circuit.gates[wire];
    if (kind === "zero" || kind === "one") locals[wire] = body.filled(kind === "one" ? 0xff : 0);
    else if (kind !== "input") locals[wire] = body.operate(VectorOp[kind], locals[a], locals[b]);
    else if (a >= FIRST_PLANE_INPUT) locals[wire] = plane(a - FIRST_PLANE_INPUT);
    else locals[wire] = rows[Math.floor(a / FEATURES.length)](FEATURES[a % FEATURES.length]);
  }
  return outputs.map((wire) => locals[wire]);
}

/** The features that the circuit reads from any of the given rows. */
function featuresRead({ circuit, outputs }: RuleCircuit, rows: readonly number[]): Feature[] {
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
  phases: readonly RuleCircuit[],
  generation: (transition: RuleCircuit) => void,
): void {
  const emitGeneration = (): void => {
    if (phases.length === 1) {
      generation(phases[0]);
    } else {
      body.ifElse(
        valueOf(PHASE),
        () => generation(phases[1]),
        () => generation(phases[0]),
      );
      body.set(PHASE, isZero(valueOf(PHASE)));
    }
    body.set(GENERATIONS, difference(valueOf(GENERATIONS), integer(1)));
  };
  body.doWhile(emitGeneration, valueOf(GENERATIONS));
}

/**
 * A vector is one row of each of two blocks. Each generation walks down the rows, writes each a row higher than it was,
 * and is two rows shorter than the one before. So all begin at the same row, and no second buffer is needed.
 */
function stepBlocks(phases: readonly RuleCircuit[]): FunctionBody {
  const body = new FunctionBody(HEIGHT + 1);
  // Fewer generations need less of the margin.
  const skipped = times(difference(integer(MARGIN), valueOf(GENERATIONS)), VECTOR_BYTES);
  body.set(FIRST_ROW, sum(valueOf(OFFSET), skipped));
  eachGeneration(body, phases, (transition) => walkDown(body, transition));
  return body;
}

/** Emits one generation, as a loop that makes two rows at a time. */
function walkDown(body: FunctionBody, transition: RuleCircuit): void {
  const loadPlane = (row: number, plane: number): Local => body.load(ROW, addressOf(row, plane));
  const loadRow = (row: number): Row =>
    featuresOf(
      body,
      transition.outputs.map((_, plane) => loadPlane(row, plane)),
    );
  // What the next two rows need of the two before them is carried over in locals, and not worked out again.
  const ofUpper = featuresRead(transition, [ABOVE]);
  const ofLower = featuresRead(transition, [ABOVE, OWN]);
  const toCarry = (upper: Row, lower: Row): Local[] => [...ofUpper.map(upper), ...ofLower.map(lower)];

  body.set(ROW, valueOf(FIRST_ROW));
  const carried = toCarry(loadRow(0), loadRow(1)).map((local) => body.copy(local));
  const rows: Row[] = [
    (feature) => carried[ofUpper.indexOf(feature)],
    (feature) => carried[ofUpper.length + ofLower.indexOf(feature)],
  ];
  const emitTwoRows = (): void => {
    for (const row of [0, 1]) {
      rows.push(loadRow(row + 2));
      const planes = nextPlanes(body, transition, rows.slice(row), (plane) => loadPlane(row + 1, plane));
      planes.forEach((local, plane) => body.store(ROW, addressOf(row, plane), local));
    }
    body.assign(carried, toCarry(rows[2], rows[3]));
    body.set(ROW, sum(valueOf(ROW), integer(2 * VECTOR_BYTES)));
  };
  // The block's own rows, and two more for each generation that is still to come after this one.
  const rowsToMake = difference(sum(valueOf(HEIGHT), times(valueOf(GENERATIONS), 2)), integer(2));
  const end = sum(valueOf(FIRST_ROW), times(rowsToMake, VECTOR_BYTES));
  body.doWhile(emitTwoRows, isLess(valueOf(ROW), end));
}

/**
 * Above the first vector lies the last, one lane over. Each generation goes through memory, although the square would fit
 * in locals: the stores keep the engine from reordering the gates, which would need more registers than there are.
 */
function stepSquare(phases: readonly RuleCircuit[]): FunctionBody {
  const body = new FunctionBody(OFFSET + 1);
  const loadPlanes = (row: number): Local[] =>
    phases[0].outputs.map((_, plane) => body.load(OFFSET, addressOf(row, plane)));
  const inOtherLanes = (planes: readonly Local[], lanes: number): Row =>
    featuresOf(
      body,
      planes.map((plane) => body.rotateLanes(plane, lanes)),
    );
  eachGeneration(body, phases, (transition) => {
    const square = [loadPlanes(0)];
    const rows = [inOtherLanes(loadPlanes(SQUARE_VECTORS - 1), 3), featuresOf(body, square[0])];
    for (let row = 0; row < SQUARE_VECTORS; row++) {
      const isLast = row === SQUARE_VECTORS - 1;
      if (!isLast) square.push(loadPlanes(row + 1));
      rows.push(isLast ? inOtherLanes(square[0], 1) : featuresOf(body, square[row + 1]));
      const next = nextPlanes(body, transition, rows.slice(row), (plane) => square[row][plane]);
      next.forEach((local, plane) => body.store(OFFSET, addressOf(row, plane), local));
    }
  });
  return body;
}
