import { serveJobs } from "@games/grid/internal-node";
import { census } from "../analysis/census";

void serveJobs(census);
