// A module says whether its memory is shared between threads, and fits no memory of the other kind. Not every host has shared
// memory. So such a module is kept in its shared form, and the other is made by changing a few bytes.
import { compileBytes } from "@games/grid/internal/wasm";

/** What follows the name of an imported memory. Shared, from 0 to 65,536 pages; and not shared, from 0 pages on, padded to the same length. */
export const SHARED_MEMORY: readonly number[] = [0x02, 0x03, 0x00, 0x80, 0x80, 0x04];
const PLAIN_MEMORY = [0x02, 0x00, 0x80, 0x80, 0x80, 0x00];
export const MAX_PAGES = 65_536;

/** Each form is compiled when it is first asked for. */
export type ModuleFor = (isShared: boolean) => WebAssembly.Module;

export function inBothForms(makeBytes: () => Uint8Array<ArrayBuffer>): ModuleFor {
  const modules: WebAssembly.Module[] = [];
  const compile = (isShared: boolean): WebAssembly.Module => {
    const bytes = makeBytes();
    const start = bytes.findIndex((_, at) =>
      SHARED_MEMORY.every((byte, index) => bytes[at + index] === byte),
    );
    if (!isShared) bytes.set(PLAIN_MEMORY, start);
    return compileBytes(bytes);
  };
  return (isShared) => (modules[Number(isShared)] ??= compile(isShared));
}
