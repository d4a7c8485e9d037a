/** @module @games/blocks/terminal */
export { runConsole, type RunConsoleOptions } from "./run-console";
