import { keyNameOf } from "@games/grid/canvas";
import type { Direction } from "../../2048/game";
import { byId, make, setChildren, setEnabled, setText } from "../shared/dom";
import { helperOn } from "../shared/helper";
import { grouped } from "../shared/model";
import { connect, seed, store } from "../shared/page";
import { Model2048 } from "./model";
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

const model = new Model2048({
  store,
  seed,
  referee: helperOn(new Worker(new URL("referee.worker.ts", import.meta.url), { type: "module" })),
  pause: () => new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS)),
});
const page = connect(model, draw);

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
  setEnabled("undo", model.previous !== undefined);
  for (const id of ["hint", "watch"]) setEnabled(id, position?.isOver === false);
}

page.on("click", {
  new: () => model.newGame(),
  undo: () => model.undo(),
  hint: () => model.askForHint(),
  watch: () => model.watch(!model.isWatching),
});
document.addEventListener("keydown", (event) => {
  const name = keyNameOf(event);
  if (!Object.hasOwn(KEYS, name) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  page.act(() => model.slide(KEYS[name]));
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
  page.act(() => model.slide(Math.abs(dx) > Math.abs(dy) ? across : along));
};
void model.attempt(() => model.begin());
