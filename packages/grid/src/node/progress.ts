const QUIET_MS = 1000;

/** Reports on standard error, but only once work has taken a second: in place on a terminal, else a line at a time. */
export function progressLine(): { show(text: () => string): void; clear(): void } {
  let due = Date.now() + QUIET_MS;
  let shown = false;
  return {
    show(text) {
      if (Date.now() < due) return;
      const { isTTY } = process.stderr;
      due = Date.now() + (isTTY ? 100 : 2000);
      shown = isTTY;
      process.stderr.write(isTTY ? `\r${text()}\x1b[K` : `${text()}\n`);
    },
    clear() {
      if (shown) process.stderr.write("\r\x1b[K");
    },
  };
}
