// A rule as the kernels see it: a chain of WebAssembly modules, each of which imports from those before it. Together they give
// the loops that kernel/rule.ts describes.
import { fromBase64 } from "@games/grid/internal/wasm";
import { KERNEL as BRIDGE } from "./bridge.generated";
import { inBothForms, type ModuleFor } from "./sharing";

export interface Part {
  readonly module: WebAssembly.Module;
  /** The size of the memory of its own that it works on. Without it, it works on the pattern's. */
  readonly ownPages?: number;
}

/** What a kernel calls: `stepBlocks`, or else `stepSquare` and `stepSmallSquare`. */
export type Loop = "blocks" | "square";

export interface RuleModule {
  /** `isShared` is of the pattern's memory. */
  parts(loop: Loop, isShared: boolean): Part[];
  /** What the parts import from the host, beside the planes. */
  readonly imports?: WebAssembly.ModuleImports;
  /** Whether a function is among the imports. None can be sent to a helper, so such a rule runs on one thread. */
  readonly callsHost?: boolean;
  readonly planes: number;
  /** See kernel/hashlife/leaf.ts. */
  readonly hasSmallLeaves: boolean;
  /** The time of a generation, as a multiple of Life's. */
  readonly cost: number;
  /** Whether the tiles engine does better with passes of four generations than of eight. */
  readonly hasShortPasses?: boolean;
  /** Where the time depends on the cells: what it has come to beyond `cost`, in nanoseconds, since this was last asked. */
  readonly takeExtraCost?: () => number;
}

/** The last part, after any with a memory of their own. */
export const bridge: ModuleFor = /* @__PURE__ */ inBothForms(() => fromBase64(BRIDGE));

/** By their sizes in pages. Each kernel that has one must ask for another size. */
const ownMemories: WebAssembly.Memory[] = [];
let rulesNumbered = 0;

export function ownMemoryOf(pages: number): WebAssembly.Memory {
  ownMemories[pages] ??= new WebAssembly.Memory({ initial: pages });
  return ownMemories[pages];
}

/** Rules take turns in a kernel's own memory, which knows them by their numbers. */
export function newRuleNumber(): number {
  return ++rulesNumbered;
}

export function importsOf({ imports, planes, hasSmallLeaves }: RuleModule): WebAssembly.ModuleImports {
  return { ...imports, planes, hasSmallLeaves: Number(hasSmallLeaves) };
}

/** All that a kernel on this memory imports from its rule. */
export function link(
  compiled: RuleModule,
  loop: Loop,
  memory: WebAssembly.Memory,
  isShared = false,
): WebAssembly.ModuleImports {
  const rule = {
    stepSquare: neverCalled,
    stepOwnSquare: neverCalled,
    stepSmallSquare: neverCalled,
    ...importsOf(compiled),
  };
  for (const { module, ownPages } of compiled.parts(loop, isShared)) {
    const env = { memory: ownPages ? ownMemoryOf(ownPages) : memory };
    Object.assign(rule, new WebAssembly.Instance(module, { env, rule, area: rule }).exports);
  }
  return rule;
}

/** A kernel imports the loops of all kinds of rules, and calls only those that its rule has. */
function neverCalled(): never {
  throw new Error("the kernel called a loop that its rule does not have");
}
