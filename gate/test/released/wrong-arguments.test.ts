// Each sound call is made again with one part of its arguments replaced by something else. That may be harmless, and
// then the call succeeds. If it fails, the error must be ours.
import { once } from "node:events";
import { PassThrough } from "node:stream";
import { inspect } from "node:util";
import { GameError } from "@games/grid";
import { Screen } from "@games/grid/terminal";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { entriesOf, PACKAGES } from "../../../scripts/entries";
import { testFolder } from "../../../scripts/test/run-source";
import { CALLS, ENTRIES, OBJECTS } from "../calls";

const WRONG_VALUES = [
  undefined,
  null,
  NaN,
  -1,
  1.5,
  Infinity,
  1n,
  true,
  "text",
  Symbol(),
  {},
  [],
  [null],
  () => null,
];
/** An argument, its fields or items, and theirs. */
const DEPTH = 3;

type Callable = (...args: unknown[]) => unknown;

const publicEntryCount = PACKAGES.flatMap((name) => entriesOf(`packages/${name}`)).filter(
  (entry) => entry.isPublic,
).length;
const folder = testFolder();
const home = process.cwd();

/** Files go to a folder of our own, the page is a stand-in, and so is the terminal, whose input ends at once. */
beforeAll(() => {
  process.chdir(folder);
  const nothing = () => undefined;
  const context = new Proxy({}, { get: () => nothing });
  const element = new (class Canvas {
    getContext = () => context;
    getBoundingClientRect = () => ({});
    style = {};
  })();
  vi.stubGlobal("document", { createElement: () => element, addEventListener: nothing });
  vi.stubGlobal("devicePixelRatio", 1);
  vi.stubGlobal("matchMedia", () => ({ addEventListener: nothing }));
  vi.stubGlobal(
    "ResizeObserver",
    class {
      observe = nothing;
    },
  );
  for (const name of ["addEventListener", "requestAnimationFrame"]) vi.stubGlobal(name, nothing);
});
afterAll(() => process.chdir(home));

async function inTerminal(work: () => unknown) {
  const stdin = Object.assign(new PassThrough().end(), { isTTY: true, setRawMode: () => stdin });
  const stdout = Object.assign(new PassThrough().resume(), { isTTY: true });
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(stdin as never),
    vi.spyOn(process, "stdout", "get").mockReturnValue(stdout as never),
  ];
  try {
    const result = await work();
    if (result instanceof Screen) await result.closed;
  } finally {
    // A screen that is still open closes at the end of its input, and must find this terminal then.
    if (stdin.listenerCount("end")) await once(stdin, "end");
    for (const spy of spies) spy.mockRestore();
  }
}

/** The paths to the parts of a value that are plain data. */
function pathsIn(value: unknown, depth: number): string[][] {
  const isPlain = Array.isArray(value) || (value && Object.getPrototypeOf(value) === Object.prototype);
  if (!depth || !isPlain) return [];
  return Object.entries(value as object).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part, depth - 1).map((path) => [key, ...path]),
  ]);
}

function replaced(value: unknown, [key, ...rest]: string[], wrong: unknown): unknown {
  if (key === undefined) return wrong;
  const copy = (Array.isArray(value) ? [...(value as unknown[])] : { ...(value as object) }) as Record<
    string,
    unknown
  >;
  copy[key] = replaced(copy[key], rest, wrong);
  return copy;
}

async function foreignErrorsOf(call: Callable, soundArguments: () => unknown[]) {
  await call(...soundArguments());
  const found: string[] = [];
  for (const path of pathsIn(soundArguments(), DEPTH)) {
    for (const wrong of WRONG_VALUES) {
      try {
        await call(...(replaced(soundArguments(), path, wrong) as unknown[]));
      } catch (error) {
        if (!(error instanceof GameError))
          found.push(`${path.join(".")} = ${inspect(wrong)}: ${String(error)}`);
      }
    }
  }
  return found;
}

const isClass = (value: unknown) => /^class\b/.test(String(value));

function callOf(name: string): Callable {
  const [entry, exported, method] = name.split(".");
  const callee = ENTRIES[entry][exported] as Callable & Record<string, Callable>;
  if (method) return (...args) => callee[method](...args);
  return isClass(callee) ? (...args) => Reflect.construct(callee, args) as unknown : callee;
}

/** Left to their defaults, these would write to the user's own records, or start threads for each of many calls. */
const SAFE_DEFAULTS: Record<string, (args: unknown[]) => unknown[]> = {
  "blocksNode.addRecord": ([record, path = "records.dat"]) => [record, path],
  "aiNode.arena": ([module, options]) => [
    module,
    pathsIn(options, 1).length > 1 ? { workers: 0, ...(options as object) } : options,
  ],
};

test.each(Object.keys(CALLS))("%s throws only our errors", async (name) => {
  const withDefaults = SAFE_DEFAULTS[name] ?? ((args) => args);
  const call: Callable = (...args) => inTerminal(() => callOf(name)(...withDefaults(args)));
  expect(await foreignErrorsOf(call, CALLS[name])).toEqual([]);
});

const methods = Object.entries(OBJECTS).flatMap(([name, [make, argumentsByMethod]]) =>
  Object.entries(argumentsByMethod).map(([method, args]) => ({
    name: `${name}.${method}`,
    make,
    method,
    args,
  })),
);

test.each(methods)("$name throws only our errors", async ({ name, make, method, args }) => {
  const call: Callable = (...given) =>
    inTerminal(async () => {
      const result = (make() as Record<string, Callable>)[method](...given);
      // The end of the input is how a question ends here. `Prompt.run` keeps that error from its caller.
      if (name !== "terminal.Prompt.ask") return result;
      return (result as Promise<unknown>).catch((error: Error) =>
        error.message ? Promise.reject(error) : undefined,
      );
    });
  expect(await foreignErrorsOf(call, args)).toEqual([]);
});

test("no public function or method that takes arguments is left out", () => {
  const takesArguments = (callee: unknown) =>
    typeof callee === "function" &&
    (isClass(callee) ? /\bconstructor\([^)]/ : /^[^(]*\([^)]/).test(String(callee));
  const methodsOf = (owner: object) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner))
      .filter(([name, { value }]) => name !== "constructor" && takesArguments(value))
      .map(([name]) => name);
  const names = Object.entries(ENTRIES).flatMap(([entry, exports]) =>
    Object.entries(exports).flatMap(([name, value]) => {
      const own = takesArguments(value) ? [`${entry}.${name}`] : [];
      if (!isClass(value)) return own;
      const members = [value as object, (value as { prototype: object }).prototype].flatMap(methodsOf);
      return [...own, ...members.map((member) => `${entry}.${name}.${member}`)];
    }),
  );
  const tried = [...Object.keys(CALLS), ...methods.map(({ name }) => name)];
  const NOT_PUBLIC = /\.(onPress|onRelease|onSignal|signal)$|^life\.Life$/;
  expect(names.filter((name) => !tried.includes(name) && !NOT_PUBLIC.test(name))).toEqual([]);
  expect(Object.keys(ENTRIES)).toHaveLength(publicEntryCount);
});

/** Their objects are data, which may have more fields, or else the options of a user's subclass. */
const TAKES_NO_OPTIONS = [
  "ai.Session.load",
  "grid.GameError",
  "grid.Grid.toRows",
  "grid.Grid.crop",
  "canvas.keyNameOf",
  "canvas.GridCanvas.cellAt",
  "ai.fromRules",
  "ai.servePlayer",
  "life.Camera.fit",
  "life.Life.clear",
  "life.Life.copy",
  "life.Life.cut",
  "life.Life.crop",
  "image.toCensusReport",
  "records.chooseOrder",
  "records.sortRecords",
  "blocks.RealtimeGame",
  "blocks.Blocks.stackAfter",
  "blocks.Versus.input",
  "blocks.BrickConsole.key",
  "blockBots.Environment.step",
  "blockBots.Environment.features",
  "blockBots.Environment.play",
];

const withOptions = [
  ...Object.entries(CALLS).map(([name, args]) => ({ name, args, call: callOf(name) })),
  ...methods.map(({ name, make, method, args }) => {
    const call: Callable = (...given) => (make() as Record<string, Callable>)[method](...given);
    return { name, args, call };
  }),
].filter(({ name }) => !TAKES_NO_OPTIONS.includes(name) && !name.endsWith(".restore"));

test("every call that takes options refuses one that it does not know", async () => {
  const lenient: string[] = [];
  let tried = 0;
  for (const { name, args, call } of withOptions) {
    const given = args();
    const isOptions = (each: unknown) =>
      !Array.isArray(each) && pathsIn(each, 1).some(([key]) => key !== "choose");
    const index = given.findLastIndex(isOptions);
    if (index < 0) continue;
    tried++;
    const misspelled = given.with(index, { ...(given[index] as object), sede: 1 });
    const error = await inTerminal(() => call(...misspelled)).catch((error: unknown) => error);
    if (!(error instanceof GameError && error.message.startsWith('"sede" is not known'))) lenient.push(name);
  }
  expect(lenient).toEqual([]);
  expect(tried).toBeGreaterThan(90);
});
