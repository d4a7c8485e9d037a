/** Plumbing that the `@games` packages share. It is not public, and may change in any release. */
export {
  describe,
  requireArray,
  requireOptions,
  requireChoice,
  requireInteger,
  requireNumber,
} from "./arguments";
export { countBits } from "./bits";
export { Meter } from "./meter";
export { finish, finishAsync, nextTask, throwIfAborted } from "./slices";
export { decodeEightBit, decodeText, printable, utf16Of, splitLines } from "./text";
export { compileWasm, fromBase64 } from "./wasm";
