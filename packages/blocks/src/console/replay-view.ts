// What a screen shows of a replay.
import { toClock } from "../data/time";
import type { Playback } from "../playback/playback";
import { basicPanel, type Cartridge } from "./cartridge";
import { cartridges } from "./cartridges";
import { nameOfSide, type Picture } from "./round";
import { VERSUS_LOOK } from "./versus-look";

/** By the id of a game, the id of the cartridge that it is shown as. */
const SHOWN_AS: Readonly<Record<string, string>> = { blocks: "guideline" };

export function namesIn({ names }: Playback): string[] {
  return [0, 1].map((side) => nameOfSide(names, side));
}

/** `own` is the cartridge that has made the game, if that is known. Its last line is how the game ended, once it has. */
export function viewOfReplay(playback: Playback, own?: Cartridge): Picture {
  const { game, position, length } = playback;
  const like = cartridges.find(({ id }) => id === (SHOWN_AS[game.id] ?? game.id)) ?? cartridges[0];
  const cartridge = own ?? (game.id === "versus" ? { ...like, id: game.id, ...VERSUS_LOOK } : like);
  const names = namesIn(playback);
  const ending = game.over ? (cartridge.result?.(game, names).message ?? "Game over") : "Stopped";
  const player = cartridge.result || !playback.names.length ? [] : [["Name", names[0]] as const];
  return {
    cartridge,
    grid: cartridge.grid?.(game) ?? game.grid,
    panel: [
      ["Time", toClock(game.ticks)],
      ...player,
      ...(cartridge.panel?.(game, names) ?? basicPanel(game)),
    ],
    lines: position === length ? [ending] : [],
  };
}
