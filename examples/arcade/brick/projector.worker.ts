import { expose } from "comlink";
import { Projector } from "./projector";

expose(new Projector());
