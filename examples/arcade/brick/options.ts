// The dialog for keys and handling.
import { keyNameOf } from "@games/grid/canvas";
import { byId, make, setText, setValue } from "../shared/dom";
import { act, on } from "../shared/page";
import { ACTIONS, allKeys, withKey } from "./keys";
import { FIRST_SETTINGS, type Settings } from "./settings";

const MS_A_FRAME = 1000 / 60;
const INSTANT_SOFT_DROP = 41;

function handlingInFields(): Settings["handling"] {
  const modeOf = (id: string): "hold" | "off" => (byId(id).checked ? "hold" : "off");
  const [das, arr, dasCut, softDrop] = ["das", "arr", "dasCut", "softDrop"].map(
    (id) => byId(id).valueAsNumber,
  );
  return {
    das,
    arr,
    dasCut,
    softDrop,
    initialTurn: modeOf("initialTurn"),
    initialHold: modeOf("initialHold"),
  };
}

export function offerOptions(current: () => Settings, set: (change: Partial<Settings>) => unknown): void {
  /** The action whose key is the next one pressed. */
  let rebinding: string | null = null;

  function draw(): void {
    const { keys, handling } = current();
    for (const action of Object.keys(ACTIONS))
      setText(`key-${action}`, action === rebinding ? "Press a key" : allKeys(keys)[action].join(" or "));
    for (const name of ["das", "arr", "dasCut"] as const) {
      setValue(name, handling[name]);
      setText(`${name}-shown`, `${handling[name]} frames, ${Math.round(MS_A_FRAME * handling[name])} ms`);
    }
    const { softDrop } = handling;
    setValue("softDrop", softDrop);
    setText("softDrop-shown", softDrop === INSTANT_SOFT_DROP ? "instant" : `${softDrop} times gravity`);
    for (const name of ["initialTurn", "initialHold"] as const)
      byId(name).checked = handling[name] === "hold";
  }

  for (const [action, word] of Object.entries(ACTIONS)) {
    const onclick = (): void => act(() => (rebinding = action), draw);
    byId("bindings").append(
      make("button", { onclick }, make("span", {}, word), make("b", { id: `key-${action}` })),
    );
  }
  document.addEventListener("keydown", (event) => {
    const action = rebinding;
    const key = keyNameOf(event);
    if (action === null) return;
    if (key !== "tab") event.preventDefault();
    rebinding = null;
    act(() => ["escape", "tab"].includes(key) || set({ keys: withKey(current().keys, action, key) }), draw);
  });
  const restore = (): unknown => set({ keys: FIRST_SETTINGS.keys, handling: FIRST_SETTINGS.handling });
  on(
    "click",
    { "open-options": () => byId<HTMLDialogElement>("options").showModal(), defaults: restore },
    draw,
  );
  on("input", { handling: () => set({ handling: handlingInFields() }) }, draw);
  on("close", { options: () => (rebinding = null) });
}
