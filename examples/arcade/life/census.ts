// A census that runs in short batches, and shows what it has found after each.
import { Random } from "@games/grid";
import type { Census } from "@games/life";
import { wrap, type Remote } from "comlink";
import { make, setChildren, setText } from "../shared/dom";
import { on, seed, showLoadFailure } from "../shared/page";
import { counted, grouped } from "../shared/words";
import type { Find, Searcher } from "./census.worker";

const SHOWN_FINDS = 60;

/** Soup n is Catagolue's for this text followed by n. */
const root = `k_${new Random(seed).int(2 ** 32).toString(36)}_`;
/** By apgcode. A button is kept while its object is listed, so that it does not vanish under a click. */
const buttons = new Map<string, HTMLButtonElement>();
let taken: { rule: string; sum: Census | null } = { rule: "", sum: null };
/** There is one while the search runs. It cannot hear a message meanwhile, so it is ended to stop that. */
let searching: Worker | undefined;

function startWorker(): [Worker, Remote<Searcher>] {
  const worker = new Worker(new URL("census.worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => {
    stop();
    showLoadFailure();
  };
  return [worker, wrap<Searcher>(worker)];
}

function stop(): void {
  searching?.terminate();
  searching = undefined;
  setText("census", "Search soups");
}

/** Goes on where it stopped, unless the rule is another. */
async function search(rule: string): Promise<void> {
  const [worker, searcher] = startWorker();
  searching = worker;
  setText("census", "Stop");
  if (rule !== taken.rule) {
    taken = { rule, sum: null };
    buttons.clear();
    draw([], "Searching…");
  }
  try {
    while (searching === worker) {
      const { sum, finds } = await searcher.search(rule, root, taken.sum);
      taken.sum = sum;
      const unsettled = sum.unsettled.length
        ? ` ${counted(sum.unsettled.length, "soup")} did not settle.`
        : "";
      const found = `${counted(sum.soups, "soup")} under ${rule} left ${counted(finds.length, "kind")} of object.`;
      draw(
        finds.slice(0, SHOWN_FINDS),
        `${found} The rarest are listed first, up to ${SHOWN_FINDS}.${unsettled}`,
      );
    }
  } finally {
    if (searching === worker) stop();
  }
}

function draw(finds: readonly Find[], summary: string): void {
  setText("census-summary", summary);
  for (const find of finds) {
    const button = buttons.get(find.apgcode) ?? buttonFor(find);
    buttons.set(find.apgcode, button);
    button.lastElementChild?.replaceChildren(grouped(find.count));
  }
  const codes = finds.map(({ apgcode }) => apgcode);
  setChildren("finds", codes, () => codes.flatMap((code) => buttons.get(code) ?? []));
}

function buttonFor({ apgcode, name, seed, rows }: Find): HTMLButtonElement {
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = picture.appendChild(document.createElementNS(picture.namespaceURI, "path"));
  const squares = rows.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === "." ? "" : `M${x} ${y}h.9v.9h-.9z`)),
  );
  picture.setAttribute("viewBox", `-1 -1 ${(rows[0]?.length ?? 0) + 2} ${rows.length + 2}`);
  path.setAttribute("d", squares.join(""));
  const title = `${apgcode}. Opens a soup that makes it.`;
  return make(
    "button",
    { title, value: String(seed) },
    picture,
    make("span", {}, name ?? apgcode),
    make("b"),
  );
}

export function offerCensus(ruleShown: () => string, open: (rle: string) => void): void {
  on("click", {
    // A census is taken on the open plane.
    census: () => (searching ? stop() : search(ruleShown().split(":")[0])),
    async finds({ target }) {
      const button = (target as Element).closest("button");
      if (!button) return;
      const [worker, searcher] = startWorker();
      open(await searcher.soup(taken.rule, root, Number(button.value)).finally(() => worker.terminate()));
    },
  });
}
