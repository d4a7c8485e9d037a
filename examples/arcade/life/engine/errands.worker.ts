import { expose } from "comlink";
import { errands } from "./errands";

expose(errands);
