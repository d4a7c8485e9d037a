import { expose } from "comlink";
import { thinker } from "./tictactoe";

expose(thinker);
