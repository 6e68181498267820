import { systemPath } from "../system.ts";

/** What a key, given in full, says in Portuguese and in English. Empty for a key that neither has. */
export type Spellings = (key: string) => string[];

export const spellingsIn =
  (languages: Record<string, string>[]): Spellings =>
  (key) =>
    languages.flatMap((strings) => strings[key] ?? []);

async function fetchLanguage(language: string): Promise<Record<string, string>> {
  const response = await fetch(systemPath(`lang/${language}.json`));
  // The build writes each language as one flat map.
  return (await response.json()) as Record<string, string>;
}

let loaded: Spellings | undefined;

/** Foundry holds only the reader's language, so both are fetched, once. */
export async function bothLanguages(): Promise<Spellings> {
  return (loaded ??= spellingsIn(await Promise.all(["pt-BR", "en"].map(fetchLanguage))));
}

/** Every name that a document goes by: for a shipped one that nobody has renamed, its name in each language. */
export function namesOf(name: string, slug: string | undefined, spellings: Spellings): string[] {
  const stock = slug ? spellings(`ULTENOR.Name.${slug}`) : [];
  return stock.includes(name) ? stock : [name];
}
