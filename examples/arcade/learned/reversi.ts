import { Session } from "@games/ai";
import "@games/ai/element";
import { reversi } from "../../reversi/reversi";
import { byTag } from "../shared/dom";
import { opponentAt } from "./opponent";

const element = byTag("grid-game");
element.pieces = [
  null,
  { name: "Black", symbol: "●", color: "#16181a" },
  { name: "White", symbol: "●", color: "#fff" },
];
element.opponent = opponentAt("reversi");
element.session = new Session({ game: reversi });
