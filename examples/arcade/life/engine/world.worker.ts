import { expose } from "comlink";
import { World } from "./world";

expose(new World());
