import { catalog } from "@games/life";
import { byId, setOptions, setValue } from "../shared/dom";
import { helperOn } from "../shared/helper";
import { grouped } from "../shared/model";
import { bytesOf, connect, download, seed, setFragment, shareAddress, store } from "../shared/page";
import { Clipboard, listenToKeys, listenToPointers, zoom } from "./controls";
import { LifeModel, type CatalogName, type Tool } from "./model";
import { draw } from "./view";

const MAX_FILE_MB = 256;
const MAX_EXPONENT = 256;
/** Larger steps are shown as powers. */
const LAST_WRITTEN_EXPONENT = 13;
const PROGRESS_MS = 200;
const KEEPING_MS = 2000;

/** It is read before the page is first drawn, which makes the address that of the pattern shown. */
const fragment = location.hash;
const model = new LifeModel({
  store,
  seed,
  world: helperOn(new Worker(new URL("engine/world.worker.ts", import.meta.url), { type: "module" })),
  startErrands: () =>
    helperOn(new Worker(new URL("engine/errands.worker.ts", import.meta.url), { type: "module" })),
  nextFrame: () => new Promise(requestAnimationFrame),
});
const page = connect(model, () => {
  draw(model);
  setFragment(model.link);
});
const element = byId<HTMLElement>("world");
const clipboard = new Clipboard(model);

async function save(format: "rle" | "mc"): Promise<void> {
  for (const file of await model.save(format)) download(file);
}

async function share(): Promise<void> {
  if (!(await model.share())) return;
  setFragment(model.link);
  const note = await shareAddress();
  if (model.link) model.note = note;
}

/** The field then shows the rule as it is: in its usual spelling, or the old one if this was refused. */
async function setRule(): Promise<void> {
  try {
    await model.setRule(byId("rule").value);
  } finally {
    setValue("rule", model.frame?.rule ?? "");
  }
}

const stepLabel = (exponent: number): string =>
  exponent > LAST_WRITTEN_EXPONENT ? `2^${exponent}` : grouped(2 ** exponent);

function fillLists(): void {
  setOptions(
    "exponent",
    Array.from({ length: MAX_EXPONENT + 1 }, (_, exponent) => [exponent, `by ${stepLabel(exponent)}`]),
  );
  const patterns = Object.entries(catalog).map(([name, rle]): [string, string] => [
    name,
    /#N (.*)/.exec(rle)?.[1] ?? name,
  ]);
  setOptions("catalog", [["", "Choose a pattern"], ...patterns]);
  model.onChange();
}

// In a task of its own, so that the task that loads the script stays short.
setTimeout(fillLists);

page.on("click", {
  run: () => model.setRunning(!model.isRunning),
  step: () => model.step(),
  reset: () => model.reset(),
  cancel: () => model.cancel(),
  undo: () => model.undo(),
  redo: () => model.redo(),
  in: () => zoom(model, 1),
  out: () => zoom(model, -1),
  fit: () => model.fit(),
  copy: () => clipboard.copy(),
  cut: () => clipboard.copy({ erases: true }),
  paste: () => clipboard.paste(),
  turn: () => model.turn("clockwise"),
  mirror: () => model.turn("mirror"),
  place: () => model.place(),
  discard: () => model.select(null),
  clear: () => model.clear(),
  soup: () => model.soup(),
  identify: () => model.identify(),
  open: () => byId("file").click(),
  "open-entry": () => model.zip && model.openFile(model.zip.file, byId("entry").value),
  "close-zip": () => (model.zip = null),
  "save-rle": () => save("rle"),
  "save-mc": () => save("mc"),
  link: share,
  census: () => (model.census.isRunning ? model.census.stop() : model.runCensus()),
});
page.on("change", {
  exponent: () => (model.exponent = Number(byId("exponent").value)),
  pen: () => (model.pen = Number(byId("pen").value)),
  tools: () => (model.tool = (byId("tools").querySelector(":checked") as HTMLInputElement).value as Tool),
  catalog: () => byId("catalog").value && model.openCatalog(byId("catalog").value as CatalogName),
  rule: setRule,
});
page.on("cancel", { zip: () => (model.zip = null) });
byId("finds").onclick = ({ target }) => {
  const button = (target as Element).closest("button");
  if (button) page.act(() => model.openFind(Number(button.value)));
};
page.onFiles(async (files) => {
  const read = files.map(async (file) => ({ name: file.name, bytes: await bytesOf(file, MAX_FILE_MB) }));
  await model.openFiles(await Promise.all(read));
});
listenToPointers(model, page, element);
listenToKeys(model, page, clipboard);

// The first call comes when the page is laid out, and only then can the pattern be fitted to it.
let isBegun = false;
new ResizeObserver(() => {
  model.camera.width = element.clientWidth || 1;
  model.camera.height = element.clientHeight || 1;
  void model.attempt(() => (isBegun ? model.refresh() : model.begin(fragment)));
  isBegun = true;
}).observe(element);
setInterval(() => {
  if (model.isBusy) void model.attempt(() => model.refresh());
}, PROGRESS_MS);
setInterval(() => void model.attempt(() => model.keepRun()), KEEPING_MS);
byId("rule").addEventListener("blur", () => setTimeout(model.onChange));
addEventListener("hashchange", ({ newURL }) => page.act(() => model.openLink(newURL)));
