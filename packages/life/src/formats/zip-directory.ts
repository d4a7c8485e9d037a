// Finds a file's checksum in the directory of a zip. fflate unpacks the file, but neither checks nor tells that. zip.js does,
// but only asynchronously, and `Life.from` is not. All numbers are little-endian:
//
//   an entry       0: signature   16: CRC-32   28, 30, 32: the lengths of three texts, which follow from 46 on
//   zip64's end    0: signature   48: the offset of the first entry
//   its locator    0: signature    8: the offset of zip64's end. It lies right before the end
//   the end        0: signature   16: the offset of the first entry. A comment may follow it

const ENTRY = { signature: 0x02014b50, checksum: 16, lengths: [28, 30, 32], bytes: 46 };
const ZIP64_END = { firstEntry: 48 };
const LOCATOR = { signature: 0x07064b50, zip64End: 8, bytes: 20 };
const END = { signature: 0x06054b50, firstEntry: 16, bytes: 22 };

/** As a signed number. Null if the directory is damaged. */
export function storedChecksum(zip: Uint8Array, index: number): number | null {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  try {
    let entry = firstEntryOf(view);
    for (let passed = 0; passed < index; passed++)
      entry += ENTRY.lengths.reduce((sum, field) => sum + view.getUint16(entry + field, true), ENTRY.bytes);
    return view.getUint32(entry, true) === ENTRY.signature
      ? view.getInt32(entry + ENTRY.checksum, true)
      : null;
  } catch {
    // An offset has led out of the file.
    return null;
  }
}

/** A file is under 4 GB, so of zip64's offsets the lower half is enough. */
function firstEntryOf(view: DataView): number {
  const wordAt = (offset: number): number => view.getUint32(offset, true);
  let end = view.byteLength - END.bytes;
  while (wordAt(end) !== END.signature) end--;
  const locator = end - LOCATOR.bytes;
  if (wordAt(locator) !== LOCATOR.signature) return wordAt(end + END.firstEntry);
  return wordAt(wordAt(locator + LOCATOR.zip64End) + ZIP64_END.firstEntry);
}
