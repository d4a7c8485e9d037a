// What a thread of `learn` runs. It is built as learn-worker.js.
import { replying } from "@games/grid/internal/replies";
import { doRemoteTask } from "./remote-task";

export default replying(doRemoteTask);
