// Our Gomocup brain under renju and tight limits, against the engine whose path is GOMOCUP_ENGINE, or else itself.
import { presets } from "@games/tictactoe";
import { startEngine } from "./gomocup-engine";
import { contest, printContestHeader } from "./gomoku-contest";

const SETTINGS = { rule: 4, timeout_turn: 100, max_memory: 64_000_000 };
const BRAIN = [process.execPath, "packages/tictactoe/dist/bin.cjs", "gomocup"];
const { GOMOCUP_ENGINE: path } = process.env;

printContestHeader();
await contest(path ? "the engine" : "itself", presets.renju, [
  () => startEngine(BRAIN, SETTINGS),
  () => startEngine(path ? [path] : BRAIN, SETTINGS),
]);
