import { keyNameOf } from "@games/grid/canvas";
import { wrap } from "comlink";
import type { Direction } from "../../2048/game";
import { byId, make, setChildren, setEnabled, setShown, setText } from "../shared/dom";
import { act, on, seed, shelf, showLoadFailure } from "../shared/page";
import { grouped } from "../shared/words";
import { Model2048 } from "./model";
import type { Referee } from "./referee";
import { originsOf } from "./tiles";

const SIDE = 4;
const BOT_PAUSE_MS = 120;
const SWIPE_PIXELS = 24;
/** The tile 2048. */
const GOAL = 11;
const KEYS: Record<string, Direction> = {
  left: "left",
  right: "right",
  up: "up",
  down: "down",
  a: "left",
  d: "right",
  w: "up",
  s: "down",
};

const worker = new Worker(new URL("referee.worker.ts", import.meta.url), { type: "module" });
worker.onerror = showLoadFailure;
const model = new Model2048({
  shelf,
  seed,
  referee: wrap<Referee>(worker),
  pause: () => new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS)),
  onChange: draw,
});

function statusOf({ position, hint, isWatching }: Model2048): string {
  if (position?.isOver) return "No move is left.";
  if (hint) return `Try ${hint}.`;
  if (isWatching) return "The bot is playing.";
  return position && Math.max(...position.cells) >= GOAL
    ? "2048 is made! Go on."
    : "Join tiles to make 2048.";
}

/** A tile starts where it came from, and the style sheet slides it home. */
function tilesOf(cells: readonly number[]): Node[] {
  const { slid } = model;
  const origins = slid && originsOf(slid.from.cells, slid.direction);
  return cells.map((power, cell) => {
    if (!power) return make("div", {}, make("span", { className: "hidden-visually" }, "empty"));
    const tile = make(
      "b",
      { className: origins && origins[cell] === undefined ? "new" : "" },
      String(2 ** power),
    );
    const from = origins?.[cell] ?? cell;
    tile.dataset.power = String(Math.min(power, GOAL + 1));
    tile.style.setProperty("--dx", String((from % SIDE) - (cell % SIDE)));
    tile.style.setProperty("--dy", String(Math.floor(from / SIDE) - Math.floor(cell / SIDE)));
    return make("div", {}, tile);
  });
}

function draw(): void {
  const { position } = model;
  setChildren("tiles", position?.cells ?? new Array<number>(SIDE * SIDE).fill(0), tilesOf);
  byId("tiles").classList.toggle("over", position?.isOver === true);
  setText("status", statusOf(model));
  setText("score", grouped(position?.score ?? 0));
  setText("best", grouped(model.best));
  setText("watch", model.isWatching ? "Stop the bot" : "Watch the bot");
  setText(
    "note",
    position?.isHelped ? "The bot has played in this game, so it does not count as your best." : "",
  );
  setEnabled("undo", model.canUndo);
  setShown("back", position?.isBotMove === true);
  setEnabled("redo", model.canRedo);
  for (const id of ["hint", "watch"]) setEnabled(id, position?.isOver === false);
}

const buttons = {
  new: () => model.newGame(),
  undo: () => model.undo(),
  back: () => model.undo({ allOfBot: true }),
  redo: () => model.redo(),
  hint: () => model.askForHint(),
  watch: () => model.watch(!model.isWatching),
};
on("click", buttons, draw);
addEventListener("storage", ({ key }) => {
  model.noticeStored(key);
  draw();
});
document.addEventListener("keydown", (event) => {
  const name = keyNameOf(event);
  if (!Object.hasOwn(KEYS, name) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act(() => model.slide(KEYS[name]), draw);
});

let swipeStart: PointerEvent | null = null;
byId("tiles").onpointerdown = (event) => {
  byId("tiles").setPointerCapture(event.pointerId);
  swipeStart = event.isPrimary ? event : null;
};
byId("tiles").onpointerup = () => (swipeStart = null);
byId("tiles").onpointermove = ({ clientX, clientY }) => {
  if (!swipeStart) return;
  const dx = clientX - swipeStart.clientX;
  const dy = clientY - swipeStart.clientY;
  if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
  swipeStart = null;
  const across = dx < 0 ? "left" : "right";
  const along = dy < 0 ? "up" : "down";
  act(() => model.slide(Math.abs(dx) > Math.abs(dy) ? across : along), draw);
};
draw();
void model.begin();
