import type { Label } from "../rules/parts.ts";
import { text } from "./fields.ts";

/** Rules and links find a document by its slug, never by its name. `stockName` is the name that it shipped with. */
export const identitySchema = () => ({ slug: text(), stockName: text() });

/** The label for a stored name: it keeps its slug, and so is translated, for as long as the user leaves it alone. */
export function labelFor(name: string, { slug, stockName }: { slug: string; stockName: string }): Label {
  return slug && name === stockName ? { name, slug } : { name };
}
