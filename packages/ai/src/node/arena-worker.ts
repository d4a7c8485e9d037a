import { serveJobs } from "@games/grid/internal-node";
import { playRemoteFixture } from "./remote-fixture";

void serveJobs(playRemoteFixture);
