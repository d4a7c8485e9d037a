// The workers of all viewers on a page. They share a few, since each has its own copy of the engine.
import { Helper } from "@games/grid/internal/helper";
import type { Engine } from "./engine/engine";
import type { Errands } from "./engine/errands";
import type { Naming } from "./engine/naming";
import type { World } from "./engine/world";

/** An object in a worker. Calls arrive in the order in which they are made. */
export interface Line<Api extends Record<keyof Api, (...args: never[]) => unknown>> {
  call<Name extends keyof Api>(
    name: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>>;
  /** The calls that are open may reject with `aborted`. */
  close(): void;
}

const MAX_WORKERS = 4;

/** Each with the number of worlds that it holds. */
const loads = new Map<Helper<Engine>, number>();
let lastId = 0;

function newHelper(): Helper<Engine> {
  return new Helper<Engine>(() => import("./engine.worker?worker"));
}

/** All that a viewer's jobs can ask for. */
export type Work = Errands & Naming;

/** Each of its two workers starts when it is first needed. */
export function newWorkLine(): Line<Work> {
  const errands: Line<Errands> = newHelper();
  const naming = new Helper<Naming>(async () => (await import("./on-demand")).loadNamingWorker());
  return {
    call: (name, ...args) =>
      ((name === "period" || name === "growth" ? naming : errands) as Line<Work>).call(name, ...args),
    close() {
      errands.close();
      naming.close();
    },
  };
}

/** A world in the worker that has the fewest. A worker ends with its last world. */
export function newWorld(): Line<World> {
  // One core is left to the page.
  const hasRoom = loads.size < Math.max(1, Math.min(MAX_WORKERS, navigator.hardwareConcurrency - 1));
  const [helper, load] = hasRoom ? [newHelper(), 0] : [...loads].sort(([, a], [, b]) => a - b)[0];
  const id = ++lastId;
  let isOpen = true;
  loads.set(helper, load + 1);
  return {
    // After the end, a call would start the worker again. It is never answered instead.
    call: (name, ...args) =>
      (isOpen ? helper.call("onWorld", id, name, args) : new Promise(() => undefined)) as never,
    close() {
      isOpen = false;
      const left = (loads.get(helper) ?? 1) - 1;
      if (left) {
        loads.set(helper, left);
        helper.call("free", id).catch(() => undefined);
      } else {
        loads.delete(helper);
        helper.close();
      }
    },
  };
}
