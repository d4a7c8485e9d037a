// Serves the arcade on this computer alone.
import { createServer } from "vite";

const server = await createServer({ configFile: `${import.meta.dirname}/vite.config.ts` });
await server.listen();
console.log(`The arcade is open at ${server.resolvedUrls?.local[0]} (Ctrl-C closes it)`);
