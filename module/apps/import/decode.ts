/** From a file's bytes to its text. */
import { Refusal } from "../../refusal.ts";

const MOST_MEGABYTES = 5;

export function requireSmall(size: number): void {
  if (size > MOST_MEGABYTES * 2 ** 20) throw new Refusal("import.tooBig", { most: MOST_MEGABYTES });
}

/** The zip of an .xlsx or .ods, and the container of an .xls. */
const WORKBOOKS = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** Excel marks its "Unicode text" and its UTF-8, and saves a plain CSV in Windows-1252. */
function textOf(bytes: Uint8Array): string {
  const begins = (mark: number[]) => mark.every((byte, index) => bytes[index] === byte);
  if (WORKBOOKS.some(begins)) throw new Refusal("import.workbook");
  if (begins([0xff, 0xfe])) return new TextDecoder("utf-16le").decode(bytes);
  if (begins([0xfe, 0xff])) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A file that is too big is refused before any of it is read. */
export async function readFile(file: Pick<Blob, "size" | "arrayBuffer">): Promise<string> {
  requireSmall(file.size);
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0")) throw new Refusal("import.binary");
  return text;
}
