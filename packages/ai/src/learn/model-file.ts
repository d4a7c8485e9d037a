// A model as bytes. docs/stored-formats.md gives the layout.
import { GameError } from "@games/grid";
import { describe } from "@games/grid/internal/arguments";
import { bitsIn } from "@games/grid/internal/bits";
import { checksumOf } from "@games/grid/internal/checksum";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { LANES, WORD } from "../../kernel/layout";
import { readHeader } from "./header";
import { ValueFunction } from "./value-function";
import { DENSE_PARAMETERS, type Network } from "./network";
import { Trainer } from "./trainer";

const MARK = "games-model\n";
const VERSION = 1;
// After the mark come three numbers of 32 bits, and then the packed data.
const VERSION_AT = MARK.length;
const CHECKSUM_AT = VERSION_AT + WORD;
const SIZE_AT = CHECKSUM_AT + WORD;
const PACKED_AT = SIZE_AT + WORD;
/** Packed or unpacked. The largest network needs half of it. */
const MAX_BYTES = 2 ** 26;
const NEWLINE = 10;

/** A row that was trained less often holds little but noise, and is left out. */
const LEAST_UPDATES = 4;
/** Weights are rounded to steps whose errors together are this share of the model's own. */
const ROUNDING_SHARE = 0.1;
/** The standard deviation of a rounding error, in steps. */
const ROUNDING_ERROR = 1 / Math.sqrt(12);
/** In place of a weight that needs more than a byte. It follows as a float. */
const ESCAPE = -128;

export function writeModel({ valueFunction: { design, network }, state }: Trainer): Uint8Array<ArrayBuffer> {
  const step =
    (ROUNDING_SHARE * state.rmsError) / (ROUNDING_ERROR * Math.sqrt(design.tables.flat().length)) || 1;
  const dense = Array.from(network.parameters.subarray(0, DENSE_PARAMETERS));
  const header = strToU8(`${JSON.stringify({ design, state, step, dense })}\n`);
  const rows = writeRows(network, step);
  const data = new Uint8Array(header.length + rows.length);
  data.set(header);
  data.set(rows, header.length);

  const packed = deflateSync(data, { level: 3 });
  const bytes = new Uint8Array(PACKED_AT + packed.length);
  const view = new DataView(bytes.buffer);
  bytes.set(strToU8(MARK));
  bytes.set(packed, PACKED_AT);
  view.setUint32(VERSION_AT, VERSION, true);
  view.setUint32(SIZE_AT, data.length, true);
  view.setInt32(CHECKSUM_AT, checksumOf(bytes.subarray(SIZE_AT)), true);
  return bytes;
}

/** First a byte for each row, which has the number of binary digits of its updates, or 0. Then the weights of those not 0. */
function writeRows({ updates, parameters }: Network, step: number): Int8Array {
  const bytes = new Int8Array(updates.length * (1 + LANES * (1 + WORD)));
  const view = new DataView(bytes.buffer);
  let at = updates.length;
  for (let row = 0; row < updates.length; row++) {
    if (updates[row] < LEAST_UPDATES) continue;
    bytes[row] = bitsIn(updates[row]);
    for (let lane = 0; lane < LANES; lane++) {
      const steps = Math.round(parameters[DENSE_PARAMETERS + row * LANES + lane] / step);
      const isSmall = Math.abs(steps) < -ESCAPE;
      bytes[at++] = isSmall ? steps : ESCAPE;
      if (isSmall) continue;
      view.setFloat32(at, steps, true);
      at += WORD;
    }
  }
  return bytes.subarray(0, at);
}

export function readModel(bytes: Uint8Array): Trainer {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length > MAX_BYTES)
    throw new GameError("limit", `a model has at most 64 MB, found ${bytes.length} bytes`);
  const start = strFromU8(bytes.subarray(0, MARK.length));
  if (start !== MARK)
    throw new GameError(
      "malformed",
      `this is no model: one begins with ${describe(MARK)}, found ${describe(start)}`,
    );
  if (bytes.length < PACKED_AT) throw damaged("it is cut off");
  const version = view.getUint32(VERSION_AT, true);
  if (version !== VERSION)
    throw new GameError(
      "unsupported",
      `this model has version ${version}, and this release reads version ${VERSION}`,
    );
  if (view.getInt32(CHECKSUM_AT, true) !== checksumOf(bytes.subarray(SIZE_AT)))
    throw damaged("its checksum is wrong, as when a file is cut off or has been saved as text");
  const size = view.getUint32(SIZE_AT, true);
  if (size > MAX_BYTES) throw new GameError("limit", `a model unpacks to at most 64 MB, found ${size} bytes`);
  try {
    return readData(inflateSync(bytes.subarray(PACKED_AT), { out: new Uint8Array(size) }));
  } catch (cause) {
    if (cause instanceof GameError && cause.code === "unsupported") throw cause;
    throw damaged((cause as Error).message, cause);
  }
}

function readData(data: Uint8Array): Trainer {
  const headerEnd = data.indexOf(NEWLINE);
  const { design, state, step, dense } = readHeader(JSON.parse(strFromU8(data.subarray(0, headerEnd))));
  const valueFunction = new ValueFunction(design);
  const { updates, parameters } = valueFunction.network;
  const view = new DataView(data.buffer, data.byteOffset + headerEnd + 1, data.length - headerEnd - 1);
  parameters.set(dense);
  let at = updates.length;
  for (let row = 0; row < updates.length; row++) {
    const digits = view.getUint8(row);
    if (!digits) continue;
    updates[row] = 2 ** (digits - 1);
    for (let lane = 0; lane < LANES; lane++) {
      let steps = view.getInt8(at++);
      if (steps === ESCAPE) {
        steps = view.getFloat32(at, true);
        at += WORD;
      }
      parameters[DENSE_PARAMETERS + row * LANES + lane] = steps * step;
    }
  }
  if (at !== view.byteLength) throw new RangeError("it has more weights than its tuples need");
  return new Trainer(valueFunction, state);
}

function damaged(reason: string, cause?: unknown): GameError {
  return new GameError("malformed", `the model is damaged: ${reason}`, { cause });
}
