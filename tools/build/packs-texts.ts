/** The macros and the rules journal, from their YAML files. */
import { stockId } from "../../module/compendia/stock-id.ts";
import { DIFFICULTIES } from "../../module/rules/dice/test.ts";
import { LASTING_LEVELS } from "../../module/rules/wounds/levels.ts";
import { signed } from "../../module/rules/wounds/phrases.ts";
import { SYSTEM_ID, systemPath } from "../../module/system.ts";
import { uuidOf } from "./packs-documents.ts";
import { type Edition, editionFields } from "./packs-editions.ts";
import { STATS } from "./packs-folders.ts";
import { type Data, isData } from "./packs-schemas.ts";
import { type Entries, type Pack, readMap } from "./packs-sources.ts";

/** A file that maps slugs to these text fields, with each entry made into a document. */
function readTexts<Field extends string>(
  file: string,
  fields: Field[],
  make: (slug: string, texts: Record<Field, string>, index: number) => Data,
): Promise<Data[]> {
  return readMap(file, (sources) =>
    sources.map(([slug, source], index) => {
      const missing = fields.find((field) => !isData(source) || typeof source[field] !== "string");
      if (missing) throw new Error(`${slug}.${missing} must be text`);
      return make(slug, source as Record<Field, string>, index); // Checked just above.
    }),
  );
}

/** `{{key}}` in a command becomes the string `ULTENOR.StockMacro.<key>`, in quotes. */
export const macroDocuments = (root: string, pack: Pack, edition: Edition): Promise<Data[]> =>
  readTexts(`${root}/${pack.name}/macros.yml`, ["picture", "command"], (slug, { picture, command }) => {
    const say = (key: string): string => edition.t(`ULTENOR.StockMacro.${key}`);
    const script = command.replace(/\{\{([\w.]+)\}\}/g, (_, key: string) => JSON.stringify(say(key)));
    return {
      ...editionFields(pack, "macros", slug, edition),
      name: say(`${slug}.name`),
      type: "script",
      scope: "global",
      img: systemPath(`assets/${picture}.svg`),
      command: `// ${say(`${slug}.hint`)}\n${script}`,
    };
  });

/** What `{{name}}` stands for in a page: one of the rules' own lists, a link to a table, or a link to a stock entry. */
function insert(name: string, entries: Entries, { t, list, lang }: Edition): string {
  if (name === "difficulties") {
    const named = Object.entries(DIFFICULTIES).filter(([id]) => id !== "acima");
    return list(named.map(([id, figure]) => `${t(`ULTENOR.Reason.${id}`)} (${figure})`));
  }
  if (name === "levels") {
    const mildestFirst = [...LASTING_LEVELS].reverse();
    return list(mildestFirst.map(({ level, penalty }) => `${t(`ULTENOR.Level.${level}`)} ${signed(penalty)}`));
  }
  const [, table] = name.split("table:");
  if (table) {
    const uuid = `Compendium.${SYSTEM_ID}.tables.RollTable.${stockId("tables", table, lang)}`;
    return `@UUID[${uuid}]{${t(`ULTENOR.RollTable.${table}.name`)}}`;
  }
  const entry = entries.get(name);
  if (!entry) throw new Error(`it links to "${name}", but nothing has that slug`);
  return `@UUID[${uuidOf(entry)}]{${t(`ULTENOR.Name.${name}`)}}`;
}

/** Foundry's number for a page that is stored as HTML. */
const HTML_FORMAT = 1;

export async function journalDocuments(root: string, pack: Pack, edition: Edition, entries: Entries): Promise<Data[]> {
  const fields = editionFields(pack, "journal", "rules", edition);
  const pages = await readTexts(`${root}/${pack.name}/${edition.lang}.yml`, ["name", "html"], (slug, page, index) => {
    const _id = stockId(fields._id, slug);
    const content = page.html.replace(/\{\{([\w:-]+)\}\}/g, (_, name: string) => insert(name, entries, edition));
    return {
      _id,
      _key: `!journal.pages!${fields._id}.${_id}`,
      name: page.name,
      type: "text",
      text: { format: HTML_FORMAT, content },
      sort: (index + 1) * 100_000,
      _stats: STATS,
    };
  });
  return [{ ...fields, name: edition.t("ULTENOR.RulesJournal"), pages }];
}
