// Adds records under one name, and prints the number of each once it is safe: record-writer.ts FILE NAME COUNT [UID]
import { runCommand } from "@games/grid/terminal";
import { addRecord } from "../src/node";

const [path, name, count, uid] = process.argv.slice(2);
// Past a limit on file size, a write then fails as it does on a full disk.
process.on("SIGXFSZ", () => undefined);
runCommand(async () => {
  if (uid && process.getuid?.() === 0) {
    // Root may write anywhere. All modules are loaded first, since the other user may not read them.
    await addRecord(
      { game: "build", name, score: 0, level: 1, lines: 0, difficulty: "easy" },
      `${path}.first`,
    );
    process.setuid?.(Number(uid));
  }
  for (let score = 0; score < Number(count); score++) {
    await addRecord({ game: "build", name, score, level: 1, lines: 0, difficulty: "easy" }, path);
    console.log(score);
  }
});
