// Debian's Firefox and WebKit, which Playwright cannot drive. Both take the commands of WebDriver: WebKit's driver over HTTP,
// and Firefox by itself, over its protocol Marionette.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";

export interface Driver {
  go(url: string): Promise<unknown>;
  /** The body of a function. */
  run<Result>(script: string): Promise<Result>;
  /** Real input, as a source of WebDriver's actions. */
  perform(source: object): Promise<unknown>;
  close(): Promise<unknown>;
}

const STARTING = { timeout: 60_000, interval: 200 };

/** In a process group of its own, so that all that it starts ends with it. */
function launch(program: string, args: string[], folder: string) {
  const env = { ...process.env, HOME: folder };
  const child = spawn(program, args, { detached: true, stdio: "ignore", env });
  return () => {
    process.kill(-child.pid!, "SIGTERM");
    return once(child, "exit");
  };
}

export async function startFirefox(folder: string): Promise<Driver> {
  writeFileSync(join(folder, "user.js"), 'user_pref("marionette.port", 0);');
  const close = launch("firefox-esr", ["--headless", "--marionette", "--profile", folder], folder);
  const port = await vi.waitUntil(() => {
    try {
      return Number(readFileSync(join(folder, "MarionetteActivePort"), "utf8"));
    } catch {
      return 0;
    }
  }, STARTING);
  const socket = connect(port, "127.0.0.1").setEncoding("latin1");
  const chunks = socket[Symbol.asyncIterator]();
  let received = "";
  // A message is its length in bytes, a colon, and JSON.
  const receive = async (): Promise<unknown> => {
    const start = received.indexOf(":") + 1;
    const end = start + parseInt(received);
    if (start && received.length >= end) {
      const json = Buffer.from(received.slice(start, end), "latin1").toString();
      received = received.slice(end);
      return JSON.parse(json);
    }
    received += (await chunks.next()).value as string;
    return receive();
  };
  const send = async <Result>(command: string, parameters: object) => {
    const json = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await receive()) as [1, 1, Error | null, { value: Result }];
    if (error) throw new Error(error.message);
    return result?.value;
  };
  await receive();
  await send("NewSession", {});
  return {
    go: (url) => send("Navigate", { url }),
    run: (script) => send("ExecuteScript", { script, args: [] }),
    perform: (source) => send("PerformActions", { actions: [source] }),
    close: () => (socket.destroy(), close()),
  };
}

export async function startWebKit(folder: string): Promise<Driver> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const close = launch("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], folder);
  const send = async <Result>(path: string, parameters: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(parameters),
    });
    const { value } = (await response.json()) as { value: Result };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), STARTING);
  const { sessionId } = await send<{ sessionId: string }>("", { capabilities: {} });
  return {
    go: (url) => send(`/${sessionId}/url`, { url }),
    run: (script) => send(`/${sessionId}/execute/sync`, { script, args: [] }),
    perform: (source) => send(`/${sessionId}/actions`, { actions: [source] }),
    close,
  };
}
