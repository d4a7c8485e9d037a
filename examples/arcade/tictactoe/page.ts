import { byId, setEnabled, setOpen, setOptions, setShown, setText, setValue } from "../shared/dom";
import { helperOn } from "../shared/helper";
import { capitalized } from "../shared/model";
import { bytesOf, connect, download, seed, setFragment, shareAddress, store } from "../shared/page";
import { Board } from "./board";
import { GAMES, opponentsFor, type GameName, type Opponent } from "./games";
import { TicTacToeModel } from "./model";
import { keyTo, squaresOf } from "./squares";
import { isBegun } from "./table";

const REPLY_MS = 350;
const MAX_FILE_MB = 1;

function workerFor(name: GameName): Worker {
  if (name === "tictactoe")
    return new Worker(new URL("thinkers/tictactoe.worker.ts", import.meta.url), { type: "module" });
  if (name === "connect4")
    return new Worker(new URL("thinkers/connect4.worker.ts", import.meta.url), { type: "module" });
  return new Worker(new URL("thinkers/gomoku.worker.ts", import.meta.url), { type: "module" });
}

const model = new TicTacToeModel({
  store,
  seed,
  startThinker: (name) => helperOn(workerFor(name)),
  pause: () => new Promise((resolve) => setTimeout(resolve, REPLY_MS)),
});
const page = connect(model, draw);
const board = new Board((move) => page.act(() => model.play(move)));

function draw(): void {
  const { game, table, advice, task } = model;
  const { match, score } = table;
  board.draw(game, squaresOf(game, advice), model.isUsersTurn);
  byId<HTMLElement>("frame").dataset.side = "XO"[match.side];
  setText("status", model.status);
  for (const [id, count] of Object.entries(score)) setText(id, String(count));
  setValue("game", model.name);
  setOptions(
    "opponent",
    opponentsFor(model.name).map((name) => [name, capitalized(name)]),
  );
  setValue("opponent", table.opponent);
  setValue("side", table.side);
  setText("side-label", table.side === match.side ? "You play" : "In the next game, you play");
  byId("values").checked = model.showsValues;
  const key = advice ? keyTo(advice, game) : "";
  setText("key", task === "advice" ? "Working out the values…" : key);
  const isUncounted = match.isCounted && isBegun(match) && !game.outcome;
  setText(
    "note",
    model.note ||
      (isUncounted ? "This game does not change the score: it has ended once, or was opened." : ""),
  );
  setEnabled("undo", model.canUndo);
  setEnabled("redo", model.canRedo);
  setEnabled("hurry", task === "move" || task === "failed");
  setText("hurry", task === "failed" ? "Try again" : "Move now");
  setShown("back", table.replaced !== null);
  setFragment(model.link);
}

async function share(): Promise<void> {
  model.share();
  draw();
  model.note = await shareAddress();
}

setOptions("game", Object.entries(GAMES));
page.on("change", {
  game: () => model.chooseGame(byId("game").value as GameName),
  opponent: () => model.chooseOpponent(byId("opponent").value as Opponent),
  side: () => model.chooseSide(Number(byId("side").value)),
  values: () => model.showValues(byId("values").checked),
});
page.on("click", {
  new: () => model.newGame(),
  undo: () => model.travel(-1),
  redo: () => model.travel(1),
  back: () => model.bringBack(),
  hurry: () => model.hurry(),
  save: () => download(model.save()),
  open: () => byId("file").click(),
  share,
  help: () => setOpen("help-text", true),
  about: () => setOpen("about-text", true),
  exit: () => location.assign("index.html"),
});
page.onFiles(async ([file]) => file && model.open(await bytesOf(file, MAX_FILE_MB)));
addEventListener("hashchange", () => page.act(() => model.begin(location.hash)));
void model.attempt(() => model.begin(location.hash));
