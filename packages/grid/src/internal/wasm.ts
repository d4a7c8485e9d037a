// Kernels are shipped as base64 in a module, which every bundler can handle.
import { GameError } from "../errors/error";

/** A WebAssembly memory is counted in these. */
export const PAGE_BYTES = 65_536;

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

/** Compiles on first use, so that importing a package costs nothing. */
export function compileWasm(base64: string): () => WebAssembly.Module {
  let module: WebAssembly.Module | undefined;
  return () => {
    module ??= compileBytes(fromBase64(base64));
    return module;
  };
}

/** Our modules are sound, so a failure lies with the host, and the error says what it must allow. */
export function compileBytes(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
  } catch (cause) {
    const reason = WebAssembly.validate(bytes)
      ? "it may not be compiled here. A page's Content-Security-Policy needs 'wasm-unsafe-eval' in its script-src"
      : "this host has none with SIMD";
    throw new GameError("unsupported", `this needs WebAssembly, but ${reason}`, { cause });
  }
}
