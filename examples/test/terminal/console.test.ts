import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { sourceCommand, testFolder } from "../../../scripts/test/run-source";
import { openTerminal } from "../../../scripts/test/tmux";

const folder = testFolder();
const command = (path: string, records: string) =>
  `${sourceCommand(path).join(" ")} ${join(folder, records)}`;

test.each([
  ["build", [], ["Zoë Q", "Enter"], "Space", "Game over"],
  ["tanks", ["Down", "Left"], ["Zoë Q", "Enter"], "z", "Computer wins"],
  ["tanks-duel", ["Down", "Down"], ["Zoë Q", "Enter", "Bob", "Enter"], "Space", "Zoë Q wins"],
  ["racing", ["Down", "Down", "Down"], ["Zoë Q", "Enter"], "Up", "Game over"],
  ["guideline", ["Up", "Up"], ["Zoë Q", "Enter"], "Space", "Game over"],
])(
  "%s goes from its start through a pause to a sorted record",
  async (id, menuKeys, nameKeys, key, verdict) => {
    writeFileSync(join(folder, id), `Aaron 999999 1 1 1 ${id}\n`);
    const terminal = openTerminal(folder);
    terminal.run(command("examples/brick/main.ts", id));
    await terminal.shows("▶ Build");
    terminal.keys(...menuKeys, "Enter", ...nameKeys, "p");
    await terminal.shows("Paused");
    const paused = terminal.text();
    await sleep(1100);
    expect(terminal.text()).toBe(paused);
    terminal.keys("p");
    await expect.poll(() => (terminal.keys(key), terminal.text()), { timeout: 60_000 }).toContain(verdict);
    await terminal.shows("The record is saved.");
    terminal.keys("r");
    await terminal.shows(/score ▼[^]*Aaron[^]*Zoë Q/);
    terminal.keys("2");
    await terminal.shows(/score ▲[^]*Zoë Q[^]*Aaron/);
    expect(readFileSync(join(folder, id), "utf8")).toMatch(
      new RegExp(`^Zoë Q +\\d+ +\\d+ +\\d+ +\\w+ +${id}$`, "m"),
    );
  },
);

test.each(["q", "C-c", "SIGTERM", "an exception"])(
  "after %s the terminal is as it was, and nothing runs",
  async (end) => {
    const terminal = openTerminal(folder, { rows: 40 });
    const program = command(
      end === "an exception" ? "examples/test/failing-console.ts" : "examples/snake/main.ts",
      "exits",
    );
    const pidFile = join(folder, "pid");
    terminal.run(
      `a=$(stty -g); sh -c 'echo $$ >${pidFile}; exec ${program}'; [ $a = $(stty -g) ] && echo modes-$((1+1))-kept`,
    );
    await terminal.shows("Brick Game");
    const pid = Number(readFileSync(pidFile, "utf8"));
    expect(terminal.ask("#{alternate_on} #{cursor_flag}")).toBe("1 0");
    terminal.keys("Enter", "Enter");
    if (end !== "an exception") await terminal.shows("Score");
    if (end === "SIGTERM") process.kill(pid, end);
    else if (end !== "an exception") terminal.keys(end);
    await terminal.shows("modes-2-kept");
    expect(terminal.ask("#{alternate_on} #{cursor_flag} #{wrap_flag}")).toBe("0 1 1");
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  },
);

test("Ctrl-C keeps the record of a game that has scored", async () => {
  const terminal = openTerminal(folder);
  terminal.run(`${command("examples/brick/main.ts", "interrupted")}; cat ${join(folder, "interrupted")}`);
  await terminal.shows("▶ Build");
  terminal.keys("Up", "Up", "Enter", "Ada", "Enter", "Space", "C-c");
  await terminal.shows(/Ada +\d+ +1 +0 +easy +guideline/);
});

test("a terminal that is too small gets a clear message", async () => {
  const terminal = openTerminal(folder, { columns: 80, rows: 10 });
  terminal.run(command("examples/brick/main.ts", "small"));
  await terminal.shows("error: the terminal is too small: 80x10, and this needs 56x23");
});

test("no key of a fast burst is lost, and the saved replay holds them all", async () => {
  const terminal = openTerminal(folder);
  const bin = sourceCommand("packages/blocks/src/bin.ts").join(" ");
  const replay = join(folder, "replay.json");
  terminal.run(
    `${bin} play --seed 1 --save ${replay} --records ${join(folder, "burst")} && ${bin} replay ${replay}`,
  );
  await terminal.shows(/Next[^]*Hold[^]*░░|Next[^]*░░[^]*Hold/);
  terminal.keys(...Array.from({ length: 50 }, () => ["Left", "Up", "Right"]).flat(), "Space", "q");
  await terminal.shows("Replay");
  expect(readFileSync(replay, "utf8").match(/left|clockwise|right|hardDrop/g)).toHaveLength(151);
});
