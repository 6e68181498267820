/** Foundry shows a table, a macro or a journal as it is stored, so each of those ships once in each language. */
import { stockId } from "../../module/compendia/stock-id.ts";
import type { Tongue } from "../../module/rules/hazards/phrases.ts";
import manifest from "../../system.json" with { type: "json" };
import { folderDocument, folderId, STATS } from "./packs-folders.ts";
import type { Data } from "./packs-schemas.ts";
import { type Pack, WHOLE_LANGUAGES } from "./packs-sources.ts";
import { readLanguage } from "./system.ts";

export interface Edition extends Tongue {
  lang: string;
  name: string;
}

export const readEditions = (): Promise<Edition[]> =>
  Promise.all(
    manifest.languages
      .filter(({ lang }) => WHOLE_LANGUAGES.includes(lang))
      .map(async ({ lang, name }): Promise<Edition> => {
        const strings = await readLanguage(lang);
        const t: Edition["t"] = (key, data = {}) => {
          const text = strings[key];
          if (!text) throw new Error(`lang/${lang} has no ${key}.`);
          return text.replace(/\{(\w+)\}/g, (whole, field: string) => data[field] ?? whole);
        };
        return { lang, name, t, list: (parts) => new Intl.ListFormat(lang).format(parts) };
      }),
  );

/** What every document of an edition has: its id, its key and its language's folder. */
export function editionFields(pack: Pack, collection: string, slug: string, { lang }: Edition) {
  const _id = stockId(pack.name, slug, lang);
  return { _id, _key: `!${collection}!${_id}`, folder: folderId(pack, lang), _stats: STATS };
}

export const editionFolder = (pack: Pack, { lang, name }: Edition): Data => folderDocument(pack, lang, name);
