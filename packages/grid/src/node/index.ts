/** Node plumbing that the `@games` packages share. It is not public, and may change in any release. */
export { fileError } from "./file-error";
export { integerFlag } from "./flags";
export { progressLine } from "./progress";
export { runOnWorkers, serveJobs, type WorkerOptions } from "./workers";
export { readBytes, replaceFile } from "./files";
export { runCommand } from "../terminal/command";
export { toJson } from "./json";
