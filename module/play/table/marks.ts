/** What other rules read from the table as an attack is declared. The card keeps it, since models may move. */

type Reader = (attacker: TokenDocument.Implementation, target: TokenDocument.Implementation) => string[];

const readers: Reader[] = [];

/** The two tokens stand on one scene, which is in cm. */
export function addTableMarks(reader: Reader): void {
  readers.push(reader);
}

export function tableMarks(...tokens: Parameters<Reader>): { marks?: string[] } {
  const marks = readers.flatMap((reader) => reader(...tokens));
  return marks.length > 0 ? { marks } : {};
}
