import { type Label, TWIN_NUMBER } from "../rules/parts.ts";
import { text } from "./fields.ts";

/** Rules and links find a document by its slug, never by its name. `stockName` is the name that it shipped with. */
export const identitySchema = () => ({ slug: text(), stockName: text() });

/** The label for a stored name: it keeps its slug, and so is translated, for as long as the user leaves it alone. */
export function labelFor(name: string, system: object): Label {
  // A type that a module adds has neither field.
  const { slug, stockName } = system as { slug?: string; stockName?: string };
  return slug && name === stockName ? { name, slug } : { name };
}

/** The same for a token's name, which may end in the number that tells it from its twins. */
export const tokenLabelFor = (name: string, system: object): Label => ({
  ...labelFor(name.replace(TWIN_NUMBER, ""), system),
  name,
});
