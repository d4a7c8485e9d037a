import "@games/tictactoe/element";
import * as v from "valibot";
import { byId, byTag, setValue } from "../shared/dom";
import { act, on, onDrop, seed, shelf } from "../shared/page";
import { migrate } from "./migration";

const KEY = "arcade/tictactoe";
const NAMES = ["tictactoe", "connect4", "gomoku", "renju"] as const;
const CHOICES = v.object({ version: v.literal(1), name: v.picklist(NAMES), showsValues: v.boolean() });
const MAX_FILE_BYTES = 2 ** 20;

for (const name of NAMES) migrate(shelf, `${KEY}/${name}`);

// A tab goes on with its own kind of game, which its entry in the browser's history remembers.
const choices = v.is(CHOICES, history.state) ? history.state : shelf.recall(KEY, CHOICES);
const element = byTag("mnk-game");
element.preset = choices?.name ?? "tictactoe";
element.values = choices?.showsValues ?? false;
element.seed = seed;

element.addEventListener("change", ({ target }) => {
  if (target !== element) return;
  const now = { version: 1, name: element.preset, showsValues: element.values };
  setValue("game", now.name);
  if (JSON.stringify(now) === JSON.stringify(history.state)) return;
  shelf.keep(KEY, now);
  history.replaceState(now, "");
});
on("change", { game: () => (element.preset = byId("game").value as (typeof NAMES)[number]) });
on("click", {
  help: () => byId<HTMLDialogElement>("help-text").showModal(),
  about: () => byId<HTMLDialogElement>("about-text").showModal(),
  exit: () => location.assign("index.html"),
});
onDrop(([file]) =>
  act(
    async () => file && element.open(new Uint8Array(await file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer())),
  ),
);
// On the way back to a page, a browser fills its fields with what they held.
addEventListener("pageshow", () => setTimeout(() => setValue("game", element.preset)));
