// Stands in for the built worker while the package runs from source. It is not published.
import { URL } from "node:url";
import { importSource } from "../../../../scripts/import-source.js";

export default await importSource(new URL("./learn-job.ts", import.meta.url));
