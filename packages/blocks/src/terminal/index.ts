export { runConsole, type RunConsoleOptions } from "./run-console";
