// Just enough of the WebAssembly binary format for a module of one function, which takes integers and works on an imported memory.
import { SHARED_MEMORY } from "./sharing";

/** Instructions that leave a 32-bit integer on the stack. */
export type Expression = readonly number[];
/** The index of a local variable. */
export type Local = number;

const Op = {
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  branchIf: 0x0d,
  get: 0x20,
  set: 0x21,
  constant: 0x41,
  isZero: 0x45,
  lessThan: 0x49,
  add: 0x6a,
  subtract: 0x6b,
  multiply: 0x6c,
  /** Comes before each of the vector instructions. */
  vector: 0xfd,
};
export const VectorOp = {
  load: 0x00,
  store: 0x0b,
  constant: 0x0c,
  shuffle: 0x0d,
  and: 0x4e,
  andNot: 0x4f,
  or: 0x50,
  xor: 0x51,
  /** These two work on lanes of 64 bits. */
  shiftRight: 0xcd,
  add: 0xce,
};
const Type = { none: 0x40, function: 0x60, vector: 0x7b, integer: 0x7f };
const Section = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const FUNCTION_KIND = 0;

/** "\0asm", and version 1. */
const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const VECTOR_BYTES = 16;
/** A vector's address is a multiple of 2^4. */
const ALIGNMENT = 4;
/** The parameters, and then more for the code's own use, which begin as 0. All later locals are vectors. */
const INTEGER_LOCALS = 6;

export const integer = (value: number): Expression => [Op.constant, ...signedLeb(value)];
export const valueOf = (local: Local): Expression => [Op.get, ...leb(local)];
export const isZero = (a: Expression): Expression => [...a, Op.isZero];
export const isLess = (a: Expression, b: Expression): Expression => [...a, ...b, Op.lessThan];
export const sum = (a: Expression, b: Expression): Expression => [...a, ...b, Op.add];
export const difference = (a: Expression, b: Expression): Expression => [...a, ...b, Op.subtract];
export const times = (a: Expression, factor: number): Expression => [...a, ...integer(factor), Op.multiply];

/** A function's code. Every vector operation puts its result in a new local, and leaves the registers to the engine. */
export class FunctionBody {
  readonly #code: number[] = [];
  #locals = INTEGER_LOCALS;

  constructor(readonly parameters: number) {}

  set(local: Local, value: Expression): void {
    this.#code.push(...value, Op.set, ...leb(local));
  }

  /** What `emitBody` emits is run once, and then again for as long as `condition` holds. */
  doWhile(emitBody: () => void, condition: Expression): void {
    this.#code.push(Op.loop, Type.none);
    emitBody();
    this.#code.push(...condition, Op.branchIf, 0, Op.end);
  }

  ifElse(condition: Expression, emitThen: () => void, emitElse: () => void): void {
    this.#code.push(...condition, Op.if, Type.none);
    emitThen();
    this.#code.push(Op.else);
    emitElse();
    this.#code.push(Op.end);
  }

  operate(operation: number, a: Local, b: Local): Local {
    this.#get(a);
    this.#get(b);
    return this.#result(operation);
  }

  /** By one bit. */
  shiftRight(a: Local): Local {
    this.#get(a);
    this.#code.push(...integer(1));
    return this.#result(VectorOp.shiftRight);
  }

  /** Moves each 32-bit lane down by `lanes`, and around. */
  rotateLanes(a: Local, lanes: number): Local {
    this.#get(a);
    this.#get(a);
    const sources = Array.from({ length: VECTOR_BYTES }, (_, byte) => (byte + 4 * lanes) % VECTOR_BYTES);
    return this.#result(VectorOp.shuffle, sources);
  }

  filled(byte: number): Local {
    return this.constant(new Array<number>(VECTOR_BYTES).fill(byte));
  }

  constant(bytes: readonly number[]): Local {
    return this.#result(VectorOp.constant, bytes);
  }

  /** From the address in an integer local, plus `offset`. */
  load(address: Local, offset: number): Local {
    this.#get(address);
    return this.#result(VectorOp.load, [ALIGNMENT, ...leb(offset)]);
  }

  store(address: Local, offset: number, value: Local): void {
    this.#get(address);
    this.#get(value);
    this.#code.push(Op.vector, VectorOp.store, ALIGNMENT, ...leb(offset));
  }

  copy(source: Local): Local {
    this.#get(source);
    return this.#keep();
  }

  /** Assigns all at once, so a target may also be a source. */
  assign(targets: readonly Local[], sources: readonly Local[]): void {
    for (const source of sources) this.#get(source);
    for (const target of targets.toReversed()) this.#code.push(Op.set, ...leb(target));
  }

  encode(): number[] {
    const integers = [INTEGER_LOCALS - this.parameters, Type.integer];
    const vectors = [...leb(this.#locals - INTEGER_LOCALS), Type.vector];
    return sized(list([integers, vectors]).concat(this.#code, Op.end));
  }

  #get(local: Local): void {
    this.#code.push(Op.get, ...leb(local));
  }

  #result(operation: number, immediates: readonly number[] = []): Local {
    this.#code.push(Op.vector, ...leb(operation), ...immediates);
    return this.#keep();
  }

  /** Puts the vector that is on the stack in a new local. */
  #keep(): Local {
    this.#code.push(Op.set, ...leb(this.#locals));
    return this.#locals++;
  }
}

/** A module that exports the function by this name, and imports `env.memory`, which is shared. */
export function assemble(name: string, body: FunctionBody): Uint8Array<ArrayBuffer> {
  const parameters = list(Array.from({ length: body.parameters }, () => [Type.integer]));
  const signature = [Type.function, ...parameters, ...list([])];
  const memory = [...text("env"), ...text("memory"), ...SHARED_MEMORY];
  // The function and its signature are the only ones, so the index of each is 0.
  return new Uint8Array(
    PREAMBLE.concat(
      section(Section.types, [signature]),
      section(Section.imports, [memory]),
      section(Section.functions, [[0]]),
      section(Section.exports, [[...text(name), FUNCTION_KIND, 0]]),
      section(Section.code, [body.encode()]),
    ),
  );
}

function section(id: number, items: number[][]): number[] {
  return [id].concat(sized(list(items)));
}

function list(items: number[][]): number[] {
  return leb(items.length).concat(...items);
}

function text(name: string): number[] {
  return sized([...name].map((character) => character.charCodeAt(0)));
}

function sized(bytes: number[]): number[] {
  return leb(bytes.length).concat(bytes);
}

/** LEB128: seven bits a byte from the lowest, with the eighth set if more follow. */
function leb(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...leb(Math.floor(value / 128))];
}

/** For a value that is not negative. The highest of the last seven bits would be read as a sign. */
function signedLeb(value: number): number[] {
  return value < 64 ? [value] : [128 + (value % 128), ...signedLeb(Math.floor(value / 128))];
}
