import { expose } from "comlink";
import "../../shared/error-codes";
import { World } from "./world";

expose(new World());
