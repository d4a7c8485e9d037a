import { expose } from "comlink";
import { thinker } from "./gomoku";

expose(thinker);
