import { GameError } from "@games/grid";
import { toTable } from "@games/grid/terminal";
import { ordersThatBuild, wholeOrdersOf, type Setup } from "../bots/perfect-clear/cover";
import { countOf, keepOnly, queuesOf, type OrderSet } from "../bots/perfect-clear/orders";
import { pagesOf } from "./pages";
import { queueOptionsOf, type QueueFlags } from "./perfect-clear";
import { percentOf, printFailures } from "./solutions";

/** The last word is the pattern, and the others are fumens. */
export function cover(words: string[], flags: QueueFlags): void {
  if (words.length < 2)
    throw new GameError("invalid-argument", 'expected one fumen or more, and then a pattern such as "*p7"');
  const orders = wholeOrdersOf(words[words.length - 1]);
  const options = queueOptionsOf(flags);
  const sets = words
    .slice(0, -1)
    .flatMap(setupsIn)
    .map((setup) => ordersThatBuild(setup, orders, options));
  const any = sets.reduce((union, set) => union | set);
  const every = sets.reduce((common, set) => common & set);
  const failures = queuesOf(keepOnly(orders, orders.all ^ any)).sort();
  if (flags.json) {
    const counts = { solved: countOf(any), solvedByAll: countOf(every), orders: orders.count };
    return console.log(JSON.stringify({ ...counts, setups: sets.map(countOf), failures }));
  }
  const rowOf = (label: string, set: OrderSet): string[] => {
    const solved = countOf(set);
    return [label, `${solved} of ${orders.count} orders`, percentOf(solved, orders.count)];
  };
  const rows = sets.map((set, index) => rowOf(`Setup ${index + 1}`, set));
  if (sets.length > 1) rows.push(rowOf("Any of them", any), rowOf("All of them", every));
  console.log(toTable(rows));
  printFailures(failures);
}

/** Pages that lock pieces make one setup together. Else each page is the picture of one. */
function setupsIn(fumen: string): Setup[] {
  const pages = pagesOf(fumen);
  return pages.some(({ piece }) => piece) ? [pages] : pages.map(({ stack }) => stack);
}
