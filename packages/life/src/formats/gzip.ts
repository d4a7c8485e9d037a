import { GameError } from "@games/grid";
// This build runs in Node too, and loads faster than the one that sets up threads.
import { Gunzip } from "fflate/browser";
import { MAX_FILE_BYTES } from "./document";

/** Any file may expand to this; a larger one only a hundredfold. Patterns do about tenfold, and bombs a thousandfold. */
const FREE_BYTES = 2 ** 25;
const CHUNK = 16_384;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const stream = new Gunzip((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  let lastMemberStart = 0;
  stream.onmember = () => (lastMemberStart = length);
  for (let start = 0; start < bytes.length; start += CHUNK) {
    try {
      stream.push(bytes.subarray(start, start + CHUNK), start + CHUNK >= bytes.length);
    } catch (cause) {
      throw damaged(cause);
    }
    if (length > Math.min(MAX_FILE_BYTES, Math.max(FREE_BYTES, 100 * start))) {
      throw new GameError(
        "limit",
        `gzipped data may expand to ${MAX_FILE_BYTES / 2 ** 20} MB, and beyond ${FREE_BYTES / 2 ** 20} MB at most a hundredfold`,
      );
    }
  }
  const whole = new Uint8Array(length);
  for (const chunk of chunks.reverse()) whole.set(chunk, (length -= chunk.length));
  if (!hasChecksum(bytes, whole.subarray(lastMemberStart))) throw damaged();
  return whole;
}

function damaged(cause?: unknown): GameError {
  return new GameError("malformed", "the gzipped data is damaged or cut short", { cause });
}

/** fflate does not check the trailer, and damaged runs would read as another pattern. */
function hasChecksum(gzipped: Uint8Array, member: Uint8Array): boolean {
  const table = Int32Array.from({ length: 256 }, (_, byte) => {
    for (let bit = 0; bit < 8; bit++) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
    return byte;
  });
  let crc = -1;
  for (let i = 0; i < member.length; i++) crc = table[(crc ^ member[i]) & 255] ^ (crc >>> 8);
  const view = new DataView(gzipped.buffer, gzipped.byteOffset, gzipped.length);
  // Some tools pad the end with zeros.
  for (let end = gzipped.length; end >= 18; end--) {
    if (view.getInt32(end - 8, true) === ~crc && view.getUint32(end - 4, true) === member.length) return true;
    if (gzipped[end - 1]) break;
  }
  return false;
}
