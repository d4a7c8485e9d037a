import { DIFFICULTIES, type Difficulty } from "@games/blocks";
import "@games/blocks/element";
import { keyNameOf } from "@games/grid/canvas";
import { byId, byTag, setOptions, setShown, setValue } from "../shared/dom";
import { act, leaveToElement, on, onDrop, passKey, seed, shelf, showLoadFailure } from "../shared/page";
import { cartridgeOf, difficultyOf, GAMES, hasHandling, isFallingBlocks, type GameId } from "./games";
import { offerOptions } from "./options";
import { addRecord, importFile, showRecordsOf } from "./records-card";
import { FIRST_SETTINGS, KEPT_SETTINGS, STRENGTHS, type Settings } from "./settings";

const KEY = "arcade/brick";

const handheld = byTag("brick-console");
let settings = shelf.recall(KEY, KEPT_SETTINGS) ?? FIRST_SETTINGS;

/** Keys change at once, and the rest from the next game on. */
async function apply(): Promise<void> {
  const { game, difficulty, strength, names, keys } = settings;
  const cartridge = await cartridgeOf(game, settings);
  if (game !== settings.game) return;
  handheld.cartridges = [cartridge];
  handheld.difficulty = difficultyOf(game, difficulty, strength);
  handheld.names = names;
  handheld.keys = isFallingBlocks(game) ? keys : {};
  names.forEach((_, player) => setShown(`name-${player + 1}-field`, player < (cartridge.players ?? 1)));
}

function set(change: Partial<Settings>): Promise<void> {
  settings = { ...settings, ...change };
  shelf.keep(KEY, settings);
  return apply();
}

async function choose(choice: Partial<Settings>): Promise<void> {
  if (await handheld.askToStop()) await set(choice);
}

function turnToHandheld(): void {
  handheld.focus({ preventScroll: true });
  handheld.shadowRoot?.querySelector("[part=handheld]")?.scrollIntoView({ block: "nearest" });
}

async function play(event: Event): Promise<void> {
  event.preventDefault();
  if (!(await handheld.askToStop())) return;
  await apply();
  handheld.start();
  turnToHandheld();
}

function draw(): void {
  const { game, difficulty, strength, names } = settings;
  for (const [id, value] of Object.entries({ game, difficulty, strength })) setValue(id, value);
  names.forEach((name, player) => setValue(`name-${player + 1}`, name));
  setShown("difficulty-field", !hasHandling(game));
  setShown("strength-field", game === "versus");
  setShown("open-options", isFallingBlocks(game));
  showRecordsOf(game);
}

/** A replay is JSON, and no table of records begins as that does. */
async function open(file: File): Promise<void> {
  const isReplay = /\.json$/i.test(file.name) || /^\s*\{\s*"/.test(await file.slice(0, 100).text());
  if (!isReplay) return importFile(file);
  leaveToElement(handheld.open(new Uint8Array(await file.arrayBuffer())));
  turnToHandheld();
}

setOptions("game", Object.entries(GAMES));
setOptions(
  "difficulty",
  DIFFICULTIES.map((name) => [name, name[0].toUpperCase() + name.slice(1)]),
);
setOptions(
  "strength",
  STRENGTHS.map((each) => [each, `${each} of ${STRENGTHS.length}`]),
);
const setNames = (): unknown => set({ names: [byId("name-1").value, byId("name-2").value] });
on("input", { "name-1": setNames, "name-2": setNames });
on("submit", { setup: play });
const choices = {
  game: () => choose({ game: byId("game").value as GameId }),
  difficulty: () => choose({ difficulty: byId("difficulty").value as Difficulty }),
  strength: () => choose({ strength: Number(byId("strength").value) }),
};
on("change", choices, draw);
offerOptions(() => settings, set);
onDrop(([file]) => file && act(() => open(file)));
byId("file").onchange = () => {
  for (const file of byId("file").files ?? []) act(() => open(file));
  // The input is emptied, so that the same file can be chosen again.
  byId("file").value = "";
};
handheld.seed = seed;
handheld.addEventListener("record", ({ detail }) => addRecord(detail));

// P works anywhere on the page, and so does any key where nothing else has the focus. The handheld then takes the keys.
document.addEventListener("keydown", (event) => {
  const isStray = event.target === document.body || keyNameOf(event) === "p";
  if (isStray) passKey(event, handheld);
});
// Each tab keeps its own game, and all have the same keys.
addEventListener("storage", ({ key }) => {
  const { keys, handling } = (key === KEY && shelf.recall(KEY, KEPT_SETTINGS)) || settings;
  settings = { ...settings, keys, handling };
  void apply();
});
// On the way back to a page, a browser fills its fields with what they held.
addEventListener("pageshow", () => setTimeout(draw));
draw();
apply().catch(showLoadFailure);
