// What a viewer's worker answers. One worker holds the worlds of many viewers.
import { errands } from "./errands";
import { World } from "./world";

const worlds = new Map<number, World>();

export const engine = {
  ...errands,

  onWorld(id: number, method: keyof World, args: unknown[]): unknown {
    const world = worlds.get(id) ?? new World();
    worlds.set(id, world);
    return (world[method] as (...args: unknown[]) => unknown)(...args);
  },

  free(id: number): void {
    worlds.get(id)?.interrupt();
    worlds.delete(id);
  },
};

export type Engine = typeof engine;
