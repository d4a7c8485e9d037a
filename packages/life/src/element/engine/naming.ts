// Says in words what a pattern is. Only Identify needs this, so it has a worker and a file of its own.
import { nameUnder } from "../../analysis/names";
import { growth, identify } from "../../api/analysis";
import type { Life } from "../../api/life";
import { unpack } from "./packing";

const MAX_CODE_LENGTH = 200;
/** Growth is found by running the pattern for a long time. */
const MAX_GROWTH_CELLS = 10_000n;

export const naming = {
  /** What it is, if it recurs. */
  period(pattern: string): string | null {
    const life = unpack(pattern);
    if (!life.population) return "there are no cells.";
    const found = identify(life);
    if (!found) return null;
    const period = found.kind === "still life" ? "" : ` of period ${found.period}`;
    const motion = found.kind === "spaceship" ? `, which moves by ${found.dx}, ${found.dy}` : "";
    return describe(life, found.kind + period + motion, found.apgcode);
  },

  growth(pattern: string): string {
    const life = unpack(pattern);
    if (life.population > MAX_GROWTH_CELLS)
      return "no period was found, and it is too large to be watched for growth.";
    const found = growth(life);
    if (!found) return "no period was found, and no steady growth. Run it until it settles, and ask again.";
    return describe(life, `${found.kind} of period ${found.period}, which grows for ever`, found.apgcode);
  },
};

export type Naming = typeof naming;

function describe({ rule }: Life, kind: string, apgcode: string | null): string {
  const name = nameUnder(rule, apgcode);
  const sentence = `${name ? `${name}: ${kind}` : kind}.`;
  return apgcode && apgcode.length <= MAX_CODE_LENGTH ? `${sentence}\n${apgcode}` : sentence;
}
