/** What parsing a JSON file would build, counted without building it. */
export interface Outline {
  /** The lists and objects that are open. Above zero at the end, the file was cut short. */
  depth: number;
  deepest: number;
  containers: number;
  commas: number;
}

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
const PIECE_BYTES = 1 << 20;

/**
 * Reads a piece at a time and stops once `tooMuch` holds. A file well under the size limit can
 * still make `JSON.parse` allocate gigabytes, if it is all brackets.
 */
export async function outlineOf(file: Blob, tooMuch: (so: Outline) => boolean): Promise<Outline> {
  const outline = { depth: 0, deepest: 0, containers: 0, commas: 0 };
  let inString = false;
  let escaped = false;

  function count(bytes: Uint8Array): void {
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index];
      if (escaped) escaped = false;
      else if (byte === QUOTE) inString = !inString;
      else if (inString) escaped = byte === BACKSLASH;
      else if (byte === COMMA) outline.commas++;
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) outline.depth--;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        outline.containers++;
        outline.deepest = Math.max(outline.deepest, ++outline.depth);
      }
    }
  }

  for (let start = 0; start < file.size && !tooMuch(outline); start += PIECE_BYTES) {
    count(new Uint8Array(await file.slice(start, start + PIECE_BYTES).arrayBuffer()));
  }
  return outline;
}
