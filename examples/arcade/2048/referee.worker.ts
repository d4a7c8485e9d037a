import { expose } from "comlink";
import { referee } from "./referee";

expose(referee);
