// CRC-32, by a table. fflate does not check it, and a damaged file would read as another pattern or model. Source: RFC 1952.

/** The polynomial, with its bits reversed. */
const POLYNOMIAL = 0xedb88320;

function remainderOf(byte: number): number {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (remainder & 1 ? POLYNOMIAL : 0);
  return remainder;
}

let remainders: Int32Array | undefined;

/** As a signed number. `before` is that of the data so far. */
export function checksumOf(data: Uint8Array, before = 0): number {
  remainders ??= Int32Array.from({ length: 256 }, (_, byte) => remainderOf(byte));
  const table = remainders;
  let crc = ~before;
  for (let i = 0; i < data.length; i++) crc = table[(crc ^ data[i]) & 255] ^ (crc >>> 8);
  return ~crc;
}
