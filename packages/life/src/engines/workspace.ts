import { GameError } from "@games/grid";
import type { RuleModule } from "../compiler/rule-module";

const PAGE = 65_536;
const MAX_SHARED_BYTES = 1_048_576;

/** A WebAssembly memory, and a kernel's instances on it. */
class Host<Exports> {
  readonly memory = new WebAssembly.Memory({ initial: 1 });
  readonly instances = new WeakMap<RuleModule, Exports>();
  words = new Uint32Array(this.memory.buffer);
  halves = new Uint16Array(this.memory.buffer);
  tenant: Workspace<Exports> | null = null;
}

export interface Kernel<Exports> {
  readonly module: () => WebAssembly.Module;
  shared?: Host<Exports>;
}

/**
 * One pattern's memory for a kernel.
 *
 * A WebAssembly memory reserves gigabytes of addresses, and a process can hold only so many. So small patterns take turns
 * in one shared memory, and wait as plain bytes, which the garbage collector frees like any others. A pattern that
 * grows large takes the memory for itself.
 */
export class Workspace<Exports> {
  /** In use, from address 0. */
  bytes = 0;
  readonly #kernel: Kernel<Exports>;
  readonly #rule: RuleModule;
  #seat: { host: Host<Exports>; exports: Exports } | null = null;
  #parked = new Uint32Array(0);

  constructor(kernel: Kernel<Exports>, rule: RuleModule) {
    this.#kernel = kernel;
    this.#rule = rule;
  }

  /** These three are valid until memory grows or another workspace is used. */
  get exports(): Exports {
    return (this.#seat ?? this.#moveIn()).exports;
  }

  get words(): Uint32Array {
    return (this.#seat ?? this.#moveIn()).host.words;
  }

  get halves(): Uint16Array {
    return (this.#seat ?? this.#moveIn()).host.halves;
  }

  /** Makes `bytes` the size in use, with `scratch` more after it that need not be kept. */
  reserve(bytes: number, scratch = 0): void {
    const { host } = this.#seat ?? this.#moveIn();
    const missing = bytes + scratch - host.words.byteLength;
    if (missing > 0) {
      try {
        host.memory.grow(Math.ceil(missing / PAGE));
      } catch (cause) {
        throw new GameError(
          "out-of-memory",
          `the system refused ${Math.ceil(bytes / 2 ** 20)} MB of memory`,
          { cause },
        );
      }
      host.words = new Uint32Array(host.memory.buffer);
      host.halves = new Uint16Array(host.memory.buffer);
    }
    this.bytes = bytes;
    if (bytes > MAX_SHARED_BYTES && this.#kernel.shared === host) this.#kernel.shared = undefined;
  }

  /** Spares the next pattern the copying out of this one, which will not be used again. */
  release(): void {
    if (this.#seat) this.#seat.host.tenant = null;
    this.#seat = null;
  }

  #moveIn(): { host: Host<Exports>; exports: Exports } {
    const host = (this.#kernel.shared ??= new Host());
    if (host.tenant) {
      host.tenant.#parked = host.words.slice(0, Math.ceil(host.tenant.bytes / 4));
      host.tenant.#seat = null;
    }
    let exports = host.instances.get(this.#rule);
    if (!exports) {
      const env = { memory: host.memory };
      const rule = {
        ...new WebAssembly.Instance(this.#rule.module, { env }).exports,
        planes: this.#rule.planes,
      };
      exports = new WebAssembly.Instance(this.#kernel.module(), { env, rule }).exports as Exports;
      host.instances.set(this.#rule, exports);
    }
    host.tenant = this;
    this.#seat = { host, exports };
    this.reserve(this.bytes);
    host.words.set(this.#parked);
    this.#parked = new Uint32Array(0);
    return this.#seat;
  }
}

export function outOfMemory(maxBytes: number): GameError {
  return new GameError(
    "out-of-memory",
    `the pattern does not fit in maxMemoryMb (${+(maxBytes / 2 ** 20).toFixed(2)} MB)`,
  );
}

export function isOutOfMemory(error: unknown): error is GameError {
  return error instanceof GameError && error.code === "out-of-memory";
}
