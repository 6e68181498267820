import type { Document } from "../documents/document.ts";
import type { DocumentSheetV2 } from "./document-sheet.ts";
import type { GivenOptions } from "./options.ts";

export type SheetClass = new (options: GivenOptions) => DocumentSheetV2;

export interface SheetRegistration {
  types?: string[];
  makeDefault?: boolean;
  label?: string;
}

const sheets: (SheetRegistration & { documentName: string; sheetClass: SheetClass })[] = [];

export function registerSheet(
  documentName: string,
  _scope: string,
  sheetClass: SheetClass,
  registration: SheetRegistration = {},
): void {
  sheets.push({ ...registration, documentName, sheetClass });
}

/** The last default sheet that suits the document, or else the last one that suits it at all. */
export function sheetClassFor(document: Document): SheetClass | undefined {
  const suited = sheets.filter(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(document.type ?? "base") ?? true),
  );
  return (suited.findLast(({ makeDefault }) => makeDefault) ?? suited.at(-1))?.sheetClass;
}
