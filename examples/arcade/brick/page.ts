import type { Difficulty } from "@games/blocks";
import type { RecordColumn } from "@games/blocks/records";
import { startLoop } from "@games/grid/canvas";
import { byId, setOpen } from "../shared/dom";
import { helperOn } from "../shared/helper";
import { bytesOf, connect, download, seed, store } from "../shared/page";
import { listenToKeys, listenToPad } from "./controls";
import type { GameId } from "./games";
import { BrickModel } from "./model";
import { FIRST_SETTINGS } from "./settings";
import { drawCards, drawHandheld } from "./view";

const MAX_FILE_MB = 64;

const model = new BrickModel({
  store,
  seed,
  startProjector: () =>
    helperOn(new Worker(new URL("projector.worker.ts", import.meta.url), { type: "module" })),
});
const page = connect(model, () => {
  drawCards(model);
  drawHandheld(model);
});

/** Does something on the handheld, which then has the keys. */
function onHandheld(action: () => unknown): () => unknown {
  return () => {
    const done = action();
    model.onChange();
    if (model.pending) return done;
    byId("handheld").focus({ preventScroll: true });
    byId("handheld").scrollIntoView({ block: "nearest" });
    return done;
  };
}

function setHandling(): void {
  const modeOf = (id: string): "hold" | "off" => (byId(id).checked ? "hold" : "off");
  const handling = {
    das: byId("das").valueAsNumber,
    arr: byId("arr").valueAsNumber,
    dasCut: byId("dasCut").valueAsNumber,
    softDrop: byId("softDrop").valueAsNumber,
    initialTurn: modeOf("initialTurn"),
    initialHold: modeOf("initialHold"),
  };
  model.set({ handling });
}

/** Calls back with the value of the button that is clicked within an element. */
function onButtonIn(id: string, action: (value: string) => unknown): void {
  byId(id).addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    if (button) page.act(() => action(button.value));
  });
}

/** A replay is JSON, and no table of records begins as that does. */
async function open(file: File): Promise<unknown> {
  const bytes = await bytesOf(file, MAX_FILE_MB);
  const isReplay = /\.json$/i.test(file.name) || /^\s*\{\s*"/.test(await file.slice(0, 100).text());
  return isReplay ? onHandheld(() => model.watch(bytes))() : model.importRecords(bytes);
}

const setNames = (): void => model.set({ names: [byId("name-1").value, byId("name-2").value] });
page.on("input", {
  "name-1": setNames,
  "name-2": setNames,
  handling: setHandling,
  position: () => model.screening?.seek(byId("position").valueAsNumber),
  speed: () => {
    if (model.screening) model.screening.speed = Number(byId("speed").value);
  },
});
page.on("change", {
  encoding: () => model.unreadFile && model.importRecords(model.unreadFile, byId("encoding").value),
  game: () => model.choose({ game: byId("game").value as GameId }),
  difficulty: () => model.choose({ difficulty: byId("difficulty").value as Difficulty }),
  strength: () => model.choose({ strength: Number(byId("strength").value) }),
});
page.on("submit", { setup: onHandheld(() => model.start()) });
byId("setup").addEventListener("submit", (event) => event.preventDefault());
page.on("click", {
  start: onHandheld(() => model.start()),
  pause: onHandheld(() => model.pause(model.phase !== "paused")),
  stop: onHandheld(() => model.stop()),
  agree: onHandheld(() => model.answer(true)),
  watch: onHandheld(() => model.watch(model.replay().text)),
  "save-replay": () => download(model.replay()),
  "open-replay": () => byId("file").click(),
  toggle: () => model.screening?.toggle(),
  "close-replay": onHandheld(() => model.closeReplay()),
  "open-options": () => setOpen("options", true),
  defaults: () => model.set({ keys: FIRST_SETTINGS.keys, handling: FIRST_SETTINGS.handling }),
  import: () => byId("file").click(),
  export: () => download({ name: "records.dat", text: model.records.text }),
});
// However a dialog is closed, the model learns of it before the next frame would open it again.
page.on("click", { refuse: onHandheld(() => model.answer(false)) });
page.on("cancel", { question: () => model.answer(false) });
page.on("close", { options: () => (model.rebinding = null) });
onButtonIn("bindings", (action) => (model.rebinding = action));
onButtonIn("columns", (column) => model.records.sortBy(column as RecordColumn));
page.onFiles(([file]) => file && open(file));
listenToKeys(model, page);
listenToPad(model);

/** The player has turned to something else, and the release of a key would go unseen. */
function pauseUnlessWatched(): void {
  if (model.cartridge?.players !== 0) model.pause(true);
}

addEventListener("blur", pauseUnlessWatched);
document.addEventListener("focusin", ({ target }) => {
  if (!byId("handheld").contains(target as Node)) pauseUnlessWatched();
});
addEventListener("pagehide", () => model.stop());
// In a task of its own, so that the task that loads the script stays short.
setTimeout(() => void model.attempt(() => model.load()));
startLoop({ tick: () => model.tick(), draw: () => drawHandheld(model) });
