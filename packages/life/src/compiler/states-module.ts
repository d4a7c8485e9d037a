// Links a rule that reads its neighbors' states to the states kernel; kernel/states/index.ts says how that works.
import { compileWasm, PAGE_BYTES } from "@games/grid/internal/wasm";
import { END, LOOK_UPS } from "../../kernel/states/layout";
import { CELLS_AROUND, CENTER } from "../rules/model/neighborhood";
import { planesFor, type ByStates } from "../rules/model/rule";
import { findQuietStates } from "./quiet";
import { bridge, newRuleNumber, ownMemoryOf, type RuleModule } from "./rule-module";
import { KERNEL } from "./states.generated";

/** To take a tile's cells into bytes and back, for each plane, as a multiple of stepping a tile of Life. */
const COST_A_PLANE = 1.25;
/** In nanoseconds. */
const LOOK_UP_COST = 6;

const kernel = /* @__PURE__ */ compileWasm(KERNEL);
const ownPages = Math.ceil(END / PAGE_BYTES);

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

  const quietStates = (transition.quiet ?? findQuietStates(transition, states)).reduce(
    (bits, state) => bits | (1 << state),
    0,
  );
  const lookUps = new Uint32Array(ownMemoryOf(ownPages).buffer, LOOK_UPS, 1);
  return {
    planes,
    callsHost: true,
    hasSmallLeaves: true,
    cost: COST_A_PLANE * planes,
    imports: { ruleNumber: newRuleNumber(), cellsRead: neighborhood | CENTER, quietStates, nextState },
    parts(loop, isShared) {
      const stepping = { module: kernel(), ownPages };
      return loop === "square" ? [stepping] : [stepping, { module: bridge(isShared) }];
    },
    takeExtraCost() {
      const [count] = lookUps;
      lookUps[0] = 0;
      return LOOK_UP_COST * count;
    },
  };
}
