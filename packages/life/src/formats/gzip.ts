// A gzip file is one or more members, each packed data and then a trailer with the checksum and length of what it
// unpacks to. Some tools pad the file with zeros. Source: RFC 1952.
import { GameError } from "@games/grid";
import { checksumOf } from "@games/grid/internal/checksum";
import { Gunzip } from "fflate";
import { MAX_FILE_BYTES } from "./document";

/** Any file may expand to this; a larger one only a hundredfold. Patterns do about tenfold, and bombs a thousandfold. */
export const FREE_BYTES = 2 ** 25;
const MAX_EXPANSION = 100;
const CHUNK = 16_384;
const TRAILER_BYTES = 8;
/** A member with no data at all: its trailer is zeros, and so is the byte before it. */
const MAX_OWN_ZEROS = TRAILER_BYTES + 1;

export function mayExpand(packedBytes: number, bytes: number): boolean {
  return bytes <= Math.min(MAX_FILE_BYTES, Math.max(FREE_BYTES, MAX_EXPANSION * packedBytes));
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  let member = new Member();
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
    member.add(chunk);
  });
  stream.onmember = (start) => {
    if (!member.isInTrailer(bytes, start)) throw damaged();
    member = new Member();
  };

  // fflate would take padding for a damaged member, so it is given only the zeros that can lie before a trailer.
  const zerosStart = bytes.findLastIndex(Boolean) + 1;
  const packed = bytes.subarray(0, zerosStart + 1);
  for (let start = 0; start < packed.length; start += CHUNK) {
    try {
      stream.push(packed.subarray(start, start + CHUNK));
    } catch (cause) {
      throw damaged(cause);
    }
    if (!mayExpand(start, length)) throw tooLarge();
  }
  // The last member may end anywhere among its own zeros.
  const ends = Array.from({ length: MAX_OWN_ZEROS + 1 }, (_, zeros) => zerosStart + zeros);
  if (!ends.some((end) => member.isInTrailer(bytes, end))) throw damaged();

  const whole = new Uint8Array(length);
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}

function damaged(cause?: unknown): GameError {
  return new GameError("malformed", "the gzipped data is damaged or cut short", { cause });
}

function tooLarge(): GameError {
  return new GameError(
    "limit",
    `gzipped data may expand to ${MAX_FILE_BYTES / 2 ** 20} MB, and beyond ${FREE_BYTES / 2 ** 20} MB at most a hundredfold; if you trust the file, unpack it first`,
  );
}

/** What a member has unpacked to so far. */
class Member {
  #checksum = 0;
  #length = 0;

  add(data: Uint8Array): void {
    this.#checksum = checksumOf(data, this.#checksum);
    this.#length += data.length;
  }

  /** Whether the trailer that ends at `end` agrees. */
  isInTrailer(file: Uint8Array, end: number): boolean {
    if (end < TRAILER_BYTES || end > file.length) return false;
    const trailer = new DataView(file.buffer, file.byteOffset + end - TRAILER_BYTES, TRAILER_BYTES);
    return trailer.getInt32(0, true) === this.#checksum && trailer.getUint32(4, true) === this.#length;
  }
}
