// Stands in for the built worker while the package runs from source. It is not published.
import { URL } from "node:url";
import { importSource } from "../../../../scripts/import-source.js";

await importSource(new URL("./player-job.ts", import.meta.url));
