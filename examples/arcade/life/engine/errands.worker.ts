import { expose } from "comlink";
import "../../shared/error-codes";
import { errands } from "./errands";

expose(errands);
