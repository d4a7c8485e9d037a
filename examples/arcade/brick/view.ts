// Draws the model. The handheld is drawn in every frame, and the cards beside it when the model says that it has changed.
import { DIFFICULTIES } from "@games/blocks";
import { RECORD_COLUMNS } from "@games/blocks/records";
import {
  byId,
  make,
  setChildren,
  setEnabled,
  setOpen,
  setOptions,
  setShown,
  setText,
  setValue,
} from "../shared/dom";
import { capitalized } from "../shared/model";
import { signOf, type Button } from "./buttons";
import { GAMES, hasHandling, isFallingBlocks } from "./games";
import { drawLcd } from "./lcd";
import type { BrickModel } from "./model";
import { STRENGTHS } from "./settings";

const TICKS_PER_SECOND = 60;
const INSTANT_SOFT_DROP = 41;
const ARM_SIGNS = { up: "▲", down: "▼", left: "◀\ufe0e", right: "▶\ufe0e" };

function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function drawHandheld(model: BrickModel): void {
  const { phase, picture, screening, isInGame } = model;
  if (picture) drawLcd(picture);
  byId<HTMLElement>("handheld").dataset.phase = phase;
  setText("message", model.message);
  setText("pause", phase === "paused" ? "Go on" : "Pause");
  for (const id of ["pause", "stop"]) setEnabled(id, isInGame);
  for (const id of ["watch", "save-replay"]) setEnabled(id, model.hasReplay);
  for (const id of ["system", "pads"]) setShown(id, !screening);
  setShown("screening", screening !== null);
  setOpen("question", model.pending !== null);
  if (!screening) return;
  byId("position").max = String(screening.length ?? 0);
  setValue("position", screening.position);
  setValue("speed", screening.speed);
  setText("time", `${clockOf(screening.position)} of ${clockOf(screening.length ?? 0)}`);
  setText("toggle", screening.isPlaying ? "Pause" : "Play");
}

export function drawCards(model: BrickModel): void {
  const { game, difficulty, strength, names } = model.settings;
  const players = model.cartridge?.players ?? 1;
  setOptions("game", Object.entries(GAMES));
  setOptions(
    "difficulty",
    DIFFICULTIES.map((name) => [name, capitalized(name)]),
  );
  setOptions(
    "strength",
    STRENGTHS.map((each) => [each, `${each} of ${STRENGTHS.length}`]),
  );
  setValue("game", game);
  setValue("difficulty", difficulty);
  setValue("strength", strength);
  setShown("difficulty-field", !hasHandling(game));
  setShown("strength-field", game === "versus");
  setShown("encoding", model.unreadFile !== null);
  setValue("encoding", "");
  names.forEach((name, player) => {
    setValue(`name-${player + 1}`, name);
    setShown(`name-${player + 1}-field`, player < players);
  });
  drawControls(model);
  drawOptions(model);
  drawRecords(model);
}

function drawControls({ buttons, settings, startsByEnter }: BrickModel): void {
  const byPlayer = [0, 1]
    .map((player) => buttons.filter((button) => button.player === player))
    .filter(({ length }) => length);
  const keysOf = (keys: readonly string[]): Node[] => keys.map((key) => make("kbd", {}, signOf(key)));
  const entryOf = (word: string, keys: readonly string[]): Node =>
    make("li", {}, `${word} `, ...keysOf(keys));
  setChildren("help", byPlayer, () => [
    ...byPlayer.map((own, player) =>
      make(
        "ul",
        {},
        ...(byPlayer.length > 1 ? [make("li", {}, make("b", {}, player ? "Top:" : "Bottom:"))] : []),
        ...own.map(({ word, keys }) => entryOf(word, keys)),
      ),
    ),
    make(
      "ul",
      {},
      ...(startsByEnter ? [entryOf("Start", ["enter"])] : []),
      entryOf("Pause", ["p"]),
      entryOf("Pause, and then stop", ["escape"]),
    ),
  ]);
  setShown("open-options", isFallingBlocks(settings.game));

  const buttonOf = (button: Button): HTMLElement => {
    const { arm, word } = button;
    const element = make("button", {
      className: arm ?? "",
      value: String(buttons.indexOf(button)),
      tabIndex: -1,
    });
    element.append(
      ...(arm
        ? [make("span", { ariaHidden: "true" }, button.action === "hardDrop" ? "⇊" : ARM_SIGNS[arm])]
        : []),
      word,
    );
    return element;
  };
  setChildren("pads", byPlayer, () =>
    byPlayer.map((own) =>
      make(
        "div",
        { className: "pad" },
        make("div", { className: "cross" }, ...own.filter(({ arm }) => arm).map(buttonOf)),
        make("div", { className: "actions" }, ...own.filter(({ arm }) => !arm).map(buttonOf)),
      ),
    ),
  );
}

function drawOptions({ blockButtons, rebinding, settings: { handling } }: BrickModel): void {
  setChildren(
    "bindings",
    blockButtons.map(({ action, word }) => ({ action, word })),
    (actions) =>
      actions.map(({ action, word }) =>
        make("button", { value: action }, make("span", {}, word), make("b", { id: `key-${action}` })),
      ),
  );
  for (const { action, keys } of blockButtons)
    setText(`key-${action}`, action === rebinding ? "Press a key" : keys.map(signOf).join(" or "));
  for (const name of ["das", "arr", "dasCut"] as const) {
    setValue(name, handling[name]);
    setText(
      `${name}-shown`,
      `${handling[name]} frames, ${Math.round((1000 * handling[name]) / TICKS_PER_SECOND)} ms`,
    );
  }
  setValue("softDrop", handling.softDrop);
  setText(
    "softDrop-shown",
    handling.softDrop === INSTANT_SOFT_DROP ? "instant" : `${handling.softDrop} times gravity`,
  );
  byId("initialTurn").checked = handling.initialTurn === "hold";
  byId("initialHold").checked = handling.initialHold === "hold";
}

function drawRecords({ records, settings: { game }, note }: BrickModel): void {
  const { rows, caption } = records.tableOf(game);
  const { column, descending } = records.order;
  setText("records-title", `Records of ${GAMES[game]}`);
  setText("caption", game === "bot" ? "A game that is watched leaves none" : caption);
  setChildren("columns", RECORD_COLUMNS, () =>
    RECORD_COLUMNS.map((name) =>
      make("th", { scope: "col" }, make("button", { value: name, id: `by-${name}` })),
    ),
  );
  for (const name of RECORD_COLUMNS) {
    const [sign, direction] = descending ? [" ▼", "descending"] : [" ▲", "ascending"];
    setText(`by-${name}`, capitalized(name) + (name === column ? sign : ""));
    byId(`by-${name}`).parentElement?.setAttribute("aria-sort", name === column ? direction : "none");
  }
  setChildren("records", rows, () =>
    rows.map((record) =>
      make("tr", {}, ...RECORD_COLUMNS.map((name) => make("td", {}, String(record[name])))),
    ),
  );
  setText("note", note);
}
