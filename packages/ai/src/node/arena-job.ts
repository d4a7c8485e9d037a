// What a worker thread runs. It is built as arena-worker.js.
import { replying } from "@games/grid/internal/replies";
import { playRemoteFixture } from "./remote-fixture";

export default replying(playRemoteFixture);
