import { expose } from "comlink";
import { thinker } from "./connect4";

expose(thinker);
