// Links a rule of two states to the look-up kernel; kernel/lookup/step.ts says how that works.
import { compileWasm, PAGE_BYTES } from "@games/grid/internal/wasm";
import { END, RULE } from "../../kernel/lookup/layout";
import { VECTOR_BYTES } from "../../kernel/scratch";
import type { Table } from "../rules/model/neighborhood";
import { assemble, FunctionBody } from "./assembler";
import { KERNEL } from "./lookup.generated";
import { bridge, newRuleNumber, type RuleModule } from "./rule-module";
import { inBothForms } from "./sharing";

/** As a multiple of Life's circuit. It is less where little changes, and more in chaos. */
const LOOK_UP_COST = 5;

const kernel = /* @__PURE__ */ compileWasm(KERNEL);
const ownPages = END / PAGE_BYTES;

export function linkTables(tables: readonly Table[]): RuleModule {
  const writer = inBothForms(() => assemble("writeRule", writeRule(tables)));
  return {
    planes: 1,
    hasSmallLeaves: false,
    cost: LOOK_UP_COST,
    imports: { ruleNumber: newRuleNumber(), phases: tables.length },
    parts: (_, isShared) => [
      { module: writer(false), ownPages },
      { module: kernel(), ownPages },
      { module: bridge(isShared) },
    ],
  };
}

/** As code, the tables can go to another thread with the other parts. */
function writeRule(tables: readonly Table[]): FunctionBody {
  const body = new FunctionBody(0);
  const bytes = tables.flatMap((table) => [...table]);
  // The first local is still 0.
  for (let at = 0; at < bytes.length; at += VECTOR_BYTES)
    body.store(0, RULE + at, body.constant(bytes.slice(at, at + VECTOR_BYTES)));
  return body;
}
