import { readFileSync } from "node:fs";
import type { Context } from "../../../module/apps/import/formats.ts";
import { Library } from "../../../module/apps/import/library.ts";
import { spellingsIn } from "../../../module/compendia/languages.ts";
import { loadSchemas } from "../../../tools/build/packs-schemas.ts";
import { readLanguage } from "../../../tools/build/system.ts";

const strings = { "pt-BR": await readLanguage("pt-BR"), en: await readLanguage("en") };
const schemas = await loadSchemas();
const spellings = spellingsIn(Object.values(strings));

/** Sets the reader's language. A key that it lacks throws. */
export function speak(lang: "en" | "pt-BR"): void {
  const localize = (key: string) => strings[lang][key].toString();
  Object.assign(globalThis, { game: { i18n: { lang, localize } } });
}

const known = (type: string, slug: string, names = spellings(`ULTENOR.Name.${slug}`)) => ({
  ...{ type, slug, names, name: names[0] },
  ...{ uuid: slug, img: "" },
});

export const KNOWN = [
  ...["acrobacia", "desvio", "combate-armado-corte"].map((slug) => known("skill", slug)),
  ...["machado", "adaga"].map((slug) => known("weapon", slug)),
  ...["Espada, a velha", "Espada +1", "Espada -1", "Adaga +2"].map((name) => known("weapon", "", [name])),
  known("armour", "couro", ["Couro", "Leather"]),
  known("gear", "flechas", ["Flechas", "Arrows"]),
  known("trait", "", ["Feroz"]),
];

/** Over the system's own strings and data models. */
export const context: Context = {
  spellings,
  field: (type, path) => path.split(".").reduce((at, step) => at.fields[step], schemas.get(type)).options,
  library: new Library(KNOWN),
};

export const sample = (name: string) => readFileSync(new URL(`samples/${name}.csv`, import.meta.url), "utf8");
