import { Session } from "@games/ai";
import "@games/ai/element";
import type { Mark } from "@games/grid/element";
import { Hex } from "../../hex/hex";
import { byTag } from "../shared/dom";
import { opponentAt } from "./opponent";

/** The cells along each player's two sides have their color. A corner belongs to both. */
function sidesOf({ grid: { width, cells } }: Hex): Mark[] {
  const isEdge = (place: number): boolean => place === 0 || place === width - 1;
  return Array.from(cells, (_, index): Mark => {
    const cell = [index % width, Math.floor(index / width)] as const;
    const owners = [isEdge(cell[1]) && "first", isEdge(cell[0]) && "second"].filter(Boolean);
    return { cell, color: owners.length ? `var(--side-${owners.join("-")})` : undefined };
  });
}

const element = byTag("grid-game");
element.pieces = [null, { name: "Orange", symbol: "●" }, { name: "Blue", symbol: "◉" }];
element.marksOf = sidesOf;
element.opponent = opponentAt("hex");
element.session = new Session({ game: () => new Hex() });
