// One pattern's memory for a kernel.
//
// A WebAssembly memory reserves gigabytes of addresses, and a process can hold only so many. So small patterns take turns
// in one common memory, and wait as plain bytes, which the garbage collector frees like any others. A pattern that
// grows large takes the memory for itself, and one that gets helper threads moves to a memory that they share.
import { GameError } from "@games/grid";
import { PAGE_BYTES } from "@games/grid/internal/wasm";
import { importsOf, link, type Loop, type RuleModule } from "../compiler/rule-module";
import { MAX_PAGES, type ModuleFor } from "../compiler/sharing";
import type { Brief } from "./helpers";

const MAX_COMMON_BYTES = 2 ** 20;

/** A WebAssembly memory, with the kernel's instances on it, one for each rule. */
interface Room<Exports> {
  readonly memory: WebAssembly.Memory;
  readonly instances: WeakMap<RuleModule, Running<Exports>>;
  tenant: Workspace<Exports> | null;
  /** The garbage collector does not count shared memory. It does count this buffer of the same size, whose pages are never touched. */
  ballast?: ArrayBuffer;
}

export interface Kernel<Exports> {
  readonly module: ModuleFor;
  readonly loop: Loop;
  common?: Room<Exports>;
}

/** A kernel with a pattern in its memory. It is valid until another workspace of that kernel is entered. */
export class Running<Exports> {
  /** The memory, in units of 32 and of 16 bits. They are replaced when it grows. */
  words: Uint32Array;
  halves: Uint16Array;

  constructor(
    readonly exports: Exports,
    readonly room: Room<Exports>,
  ) {
    this.words = new Uint32Array(room.memory.buffer);
    this.halves = new Uint16Array(room.memory.buffer);
  }

  wordAt(address: number): number {
    return this.words[address >>> 2];
  }

  signedWordAt(address: number): number {
    return this.wordAt(address) | 0;
  }

  setWord(address: number, value: number): void {
    this.words[address >>> 2] = value;
  }

  /** It also catches up, if another instance has grown the memory. */
  growTo(bytes: number): void {
    if (bytes <= this.words.byteLength && this.words.length) return;
    const { memory } = this.room;
    const missing = bytes - memory.buffer.byteLength;
    try {
      if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
      if (this.room.ballast) this.room.ballast = new ArrayBuffer(bytes);
    } catch (cause) {
      throw new GameError("out-of-memory", `the system refused ${Math.ceil(bytes / 2 ** 20)} MB of memory`, {
        cause,
      });
    }
    this.words = new Uint32Array(memory.buffer);
    this.halves = new Uint16Array(memory.buffer);
  }
}

export class Workspace<Exports> {
  /** In use, from address 0. */
  bytes = 0;
  readonly #kernel: Kernel<Exports>;
  readonly #rule: RuleModule;
  readonly #leave?: () => boolean;
  #running: Running<Exports> | null = null;
  /** The memory's content while another pattern has the room. */
  #parked: Uint32Array | null = null;

  /** `leave` is called before the pattern is put out. It may release the workspace and return true, which spares the copying. */
  constructor(kernel: Kernel<Exports>, rule: RuleModule, leave?: () => boolean) {
    this.#leave = leave;
    this.#kernel = kernel;
    this.#rule = rule;
  }

  /** Brings the pattern into a memory, unless it is in one. That may put another pattern out. */
  enter(): Running<Exports> {
    return this.#running ?? this.#moveIn();
  }

  /** Makes `bytes` the size in use, with `scratch` more after it that need not be kept. */
  reserve(bytes: number, scratch = 0): void {
    const running = this.enter();
    running.growTo(bytes + scratch);
    this.bytes = bytes;
    if (bytes > MAX_COMMON_BYTES && this.#kernel.common === running.room) this.#kernel.common = undefined;
  }

  /** Spares the next pattern the copying out of this one, which will not be used again. */
  release(): void {
    if (this.#running) this.#running.room.tenant = null;
    this.#running = null;
  }

  /** Moves the pattern to a shared memory, and returns what a helper thread needs to work on it. */
  share(): Brief {
    const room = newRoom<Exports>({ initial: 0, maximum: MAX_PAGES, shared: true });
    room.ballast = new ArrayBuffer(0);
    this.#moveTo(room, true);
    const { module, loop } = this.#kernel;
    const parts = [...this.#rule.parts(loop, true), { module: module(true) }];
    return { memory: room.memory, parts, imports: importsOf(this.#rule) };
  }

  unshare(): void {
    this.#moveTo(newRoom({ initial: 0 }), false);
  }

  /** If it throws, the pattern stays where it is. */
  #moveTo(room: Room<Exports>, isShared: boolean): void {
    const running = new Running(this.#instantiate(room.memory, isShared), room);
    running.growTo(this.bytes);
    running.words.set(this.#wordsInUse());
    this.release();
    this.#running = running;
  }

  #wordsInUse(): Uint32Array {
    return this.enter().words.subarray(0, Math.ceil(this.bytes / Uint32Array.BYTES_PER_ELEMENT));
  }

  #moveIn(): Running<Exports> {
    this.#kernel.common ??= newRoom({ initial: 1 });
    const room = this.#kernel.common;
    if (room.tenant) room.tenant.#moveOut();
    const running = room.instances.get(this.#rule) ?? new Running(this.#instantiate(room.memory), room);
    room.instances.set(this.#rule, running);
    running.growTo(this.bytes);
    if (this.#parked) running.words.set(this.#parked);
    this.#parked = null;
    this.#running = running;
    room.tenant = this;
    return running;
  }

  #moveOut(): void {
    if (this.#leave?.()) return;
    this.#parked = this.#wordsInUse().slice();
    this.release();
  }

  /** The kernel imports the rule's loops, and both work on the same memory. */
  #instantiate(memory: WebAssembly.Memory, isShared = false): Exports {
    const { module, loop } = this.#kernel;
    const rule = link(this.#rule, loop, memory, isShared);
    return new WebAssembly.Instance(module(isShared), { env: { memory }, rule }).exports as Exports;
  }
}

function newRoom<Exports>(memory: WebAssembly.MemoryDescriptor): Room<Exports> {
  return { memory: new WebAssembly.Memory(memory), instances: new WeakMap(), tenant: null };
}

export function outOfMemory(maxBytes: number): GameError {
  const megabytes = Number((maxBytes / 2 ** 20).toFixed(2));
  return new GameError("out-of-memory", `the pattern does not fit in maxMemoryMb (${megabytes} MB)`);
}

export function isOutOfMemory(error: unknown): error is GameError {
  return error instanceof GameError && error.code === "out-of-memory";
}
