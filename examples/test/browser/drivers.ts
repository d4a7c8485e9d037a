// Three browsers under one interface. Playwright cannot drive Debian's Firefox and WebKit. Both take the commands of WebDriver: WebKit's driver over HTTP,
// and Firefox by itself, over its protocol Marionette.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, vi } from "vitest";

export interface Driver {
  go(url: string): Promise<unknown>;
  /** The body of a function. */
  run<Result>(script: string): Promise<Result>;
  /** Real input. A key is a character, or one of `ARROWS`. */
  click(x: number, y: number): Promise<unknown>;
  press(keys: string[]): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Left, up, right and down, as WebDriver has them. */
export const ARROWS = ["\ue012", "\ue013", "\ue014", "\ue015"];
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

function inputBy(perform: (source: object) => Promise<unknown>): Pick<Driver, "click" | "press"> {
  const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const strokesOf = (value: string) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    click: (x, y) =>
      perform({ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...presses] }),
    press: (keys) => perform({ type: "key", id: "keys", actions: keys.flatMap(strokesOf) }),
  };
}

export async function startChromium(): Promise<Driver> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const page = await browser.newPage();
  const arrows = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"];
  return {
    go: (url) => page.goto(url),
    run: (script) => page.evaluate(`(() => { ${script} })()`),
    click: (x, y) => page.mouse.click(x, y),
    async press(keys) {
      for (const key of keys) await page.keyboard.press(arrows[ARROWS.indexOf(key)] ?? key);
    },
    close: () => browser.close(),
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
    ...inputBy((source) => send("PerformActions", { actions: [source] })),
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
    ...inputBy((source) => send(`/${sessionId}/actions`, { actions: [source] })),
    close,
  };
}

/** What a person does, by selectors. In one, `>>` steps into a shadow root. */
export function handsOn(browser: () => Driver) {
  const element = (selector: string) =>
    `${JSON.stringify(selector.split(" >> "))}.reduce((root, part) => (root?.shadowRoot ?? root)?.querySelector(part), document)`;
  const valueOf = (selector: string, property: string) =>
    expect.poll(() => browser().run(`return String(${element(selector)}?.${property})`), { timeout: 30_000 });
  return {
    valueOf,
    text: (selector: string) => valueOf(selector, "textContent"),
    press: (...keys: string[]) => browser().press(keys),

    choose: async (selector: string, value: string) => {
      await valueOf(`${selector} option[value="${value}"]`, "value").toBe(value);
      await browser().run(
        `Object.assign(${element(selector)}, { value: "${value}" }).dispatchEvent(new Event("change"))`,
      );
    },

    click: async (selector: string) => {
      await valueOf(selector, "isConnected").toBe("true");
      const [x, y] = await browser().run<number[]>(`
        ${element(selector)}.scrollIntoView({ block: "center" });
        const { x, y, width, height } = ${element(selector)}.getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);`);
      await browser().click(x, y);
    },
  };
}
