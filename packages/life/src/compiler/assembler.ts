// Just enough of the WebAssembly binary format for a module of functions (i32, i32, i32) -> () on an imported memory.

export const I32 = {
  get: 0x20,
  set: 0x21,
  tee: 0x22,
  constant: 0x41,
  isZero: 0x45,
  lessThan: 0x49,
  add: 0x6a,
  subtract: 0x6b,
  multiply: 0x6c,
  xor: 0x73,
};
export const FLOW = {
  block: [0x02, 0x40],
  loop: [0x03, 0x40],
  if: [0x04, 0x40],
  else: [0x05],
  end: [0x0b],
  branch: 0x0c,
  branchIf: 0x0d,
};
export const VECTOR = { and: 0x4e, andNot: 0x4f, or: 0x50, xor: 0x51, shiftRight: 0xcd, add: 0xce };

const SIMD = 0xfd;
/** Three parameters and two more for the code's own use. */
const INTEGER_LOCALS = 5;

/** The index of a local that holds a vector. */
export type Local = number;

/** A function's code. Every vector operation puts its result in a new local, and leaves the rest to the engine. */
export class FunctionBody {
  readonly #code: number[] = [];
  #locals = INTEGER_LOCALS;

  emit(...bytes: (number | readonly number[])[]): void {
    for (const part of bytes) {
      if (typeof part === "number") this.#code.push(part);
      else this.#code.push(...part);
    }
  }

  integer(value: number): void {
    this.emit(I32.constant, leb(value, true));
  }

  operate(operation: number, a: Local, b: Local): Local {
    return this.#result(I32.get, leb(a), I32.get, leb(b), SIMD, leb(operation));
  }

  shiftRight(a: Local): Local {
    return this.#result(I32.get, leb(a), I32.constant, 1, SIMD, leb(VECTOR.shiftRight));
  }

  /** Moves each 32-bit lane down by `lanes`, and around. */
  rotateLanes(a: Local, lanes: number): Local {
    return this.#result(
      I32.get,
      leb(a),
      I32.get,
      leb(a),
      SIMD,
      0x0d,
      Array.from({ length: 16 }, (_, byte) => (byte + 4 * lanes) & 15),
    );
  }

  filled(byte: number): Local {
    return this.#result(SIMD, 0x0c, new Array<number>(16).fill(byte));
  }

  /** From the address in an integer local, plus `offset`. */
  load(address: number, offset: number): Local {
    return this.#result(I32.get, address, SIMD, 0x00, 4, leb(offset));
  }

  store(address: number, offset: number, value: Local): void {
    this.emit(I32.get, address, I32.get, leb(value), SIMD, 0x0b, 4, leb(offset));
  }

  copy(source: Local): Local {
    return this.#result(I32.get, leb(source));
  }

  /** Assigns all at once, so a target may also be a source. */
  assign(targets: readonly Local[], sources: readonly Local[]): void {
    for (const source of sources) this.emit(I32.get, leb(source));
    for (const target of targets.toReversed()) this.emit(I32.set, leb(target));
  }

  encode(): number[] {
    return sized(
      [2, INTEGER_LOCALS - 3, 0x7f, ...leb(this.#locals - INTEGER_LOCALS), 0x7b].concat(this.#code, FLOW.end),
    );
  }

  #result(...code: (number | readonly number[])[]): Local {
    this.emit(...code, I32.set, leb(this.#locals));
    return this.#locals++;
  }
}

export function assemble(functions: Readonly<Record<string, FunctionBody>>): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(functions);
  const name = (text: string): number[] => sized([...text].map((character) => character.charCodeAt(0)));
  const section = (id: number, items: number[][]): number[] =>
    [id].concat(sized([items.length].concat(...items)));
  return new Uint8Array(
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0].concat(
      section(1, [[0x60, 3, 0x7f, 0x7f, 0x7f, 0]]),
      section(2, [[...name("env"), ...name("memory"), 0x02, 0, 1]]),
      section(
        3,
        entries.map(() => [0]),
      ),
      section(
        7,
        entries.map(([exported], index) => [...name(exported), 0, index]),
      ),
      section(
        10,
        entries.map(([, body]) => body.encode()),
      ),
    ),
  );
}

function sized(bytes: number[]): number[] {
  return leb(bytes.length).concat(bytes);
}

/** LEB128, for values that are not negative. */
function leb(value: number, signed = false): number[] {
  return value < (signed ? 64 : 128) ? [value] : [(value & 127) | 128, ...leb(value >>> 7, signed)];
}
