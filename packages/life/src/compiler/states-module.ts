// Links a rule that reads its neighbors' states to the states kernel; kernel/states/index.ts says how that works.
import { compileWasm, PAGE_BYTES } from "@games/grid/internal/wasm";
import { END } from "../../kernel/states/layout";
import { CELLS_AROUND, CENTER } from "../rules/model/neighborhood";
import { planesFor, type ByStates } from "../rules/model/rule";
import { KERNEL as BRIDGE } from "./bridge.generated";
import { findQuietStates } from "./quiet";
import type { RuleModule } from "./rule-module";
import { KERNEL } from "./states.generated";

/** To take a tile's cells into bytes and back, for each plane, as a multiple of stepping a tile of Life. */
const COST_A_PLANE = 1.25;
/** In nanoseconds. */
const LOOK_UP_COST = 6;

const kernel = /* @__PURE__ */ compileWasm(KERNEL);
const bridge = /* @__PURE__ */ compileWasm(BRIDGE);
let caches: WebAssembly.Memory | undefined;
let rulesLinked = 0;

export function linkStates(transition: ByStates, states: number): RuleModule {
  const { next, neighborhood } = transition;
  const planes = planesFor(states);
  const cells = new Uint8Array(CELLS_AROUND);
  const setRow = (first: number, bytes: number): void => {
    cells[first] = bytes;
    cells[first + 1] = bytes >> 8;
    cells[first + 2] = bytes >> 16;
  };
  const nextState = (above: number, own: number, below: number): number => {
    setRow(0, above);
    setRow(3, own);
    setRow(6, below);
    return next(cells);
  };

  caches ??= new WebAssembly.Memory({ initial: Math.ceil(END / PAGE_BYTES) });
  rulesLinked++;
  const quietStates = (transition.quiet ?? findQuietStates(transition, states)).reduce(
    (bits, state) => bits | (1 << state),
    0,
  );
  const rule = { planes, ruleNumber: rulesLinked, cellsRead: neighborhood | CENTER, quietStates, nextState };
  const area = new WebAssembly.Instance(kernel(), { env: { memory: caches }, rule }).exports;
  return {
    planes,
    hasSmallLeaves: true,
    cost: COST_A_PLANE * planes,
    takeExtraCost: () => LOOK_UP_COST * (area.takeLookUps as () => number)(),
    loopsOn: (memory) => ({
      stepSmallSquare: area.stepSmallSquare,
      ...new WebAssembly.Instance(bridge(), { env: { memory }, rule, area }).exports,
    }),
  };
}
