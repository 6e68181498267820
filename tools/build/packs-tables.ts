/** The RollTables, made from the data that the rules roll on, so that the two can't disagree. */
import { stockId } from "../../module/compendia/stock-id.ts";
import { COLUMNS } from "../../module/rules/hazards/generator.ts";
import { HAZARD_KINDS } from "../../module/rules/hazards/hazard.ts";
import { PARALYSES } from "../../module/rules/hazards/onset.ts";
import { lengthPhrase, rowPhrase } from "../../module/rules/hazards/phrases.ts";
import { LOCATIONS } from "../../module/rules/terms.ts";
import { ORGAN_CELLS, organOn } from "../../module/rules/wounds/cells/organs.ts";
import { effectPhrase, sentence } from "../../module/rules/wounds/phrases.ts";
import { systemPath } from "../../module/system.ts";
import { type Edition, editionFields } from "./packs-editions.ts";
import { STATS } from "./packs-folders.ts";
import type { Data } from "./packs-schemas.ts";
import type { Pack } from "./packs-sources.ts";

interface Table {
  slug: string;
  name: string;
  description: string;
  /** The document type whose picture it borrows. */
  picture: string;
  /** How many d6 are summed, and the text of each sum from the lowest. */
  dice: number;
  rows: string[];
}

function organRow(face: number, { t, list }: Edition): string {
  const { level, entries } = ORGAN_CELLS[organOn(face)];
  const effects = entries.flatMap((entry) => (entry.kind === "choice" ? [] : effectPhrase(entry, null, t)));
  return `${t(`ULTENOR.Level.${level}`)}: ${list(effects)}`;
}

function tablesIn(edition: Edition): Table[] {
  const { t } = edition;
  const d6 = (slug: string, picture: string, rows: string[]): Table => {
    const [name, description] = [t(`ULTENOR.RollTable.${slug}.name`), t(`ULTENOR.RollTable.${slug}.description`)];
    return { slug, name, description, picture, dice: 1, rows };
  };
  const locations = LOCATIONS.map((location) => t(`ULTENOR.Location.${location}`));
  const organs = [1, 2, 3, 4, 5, 6].map((face) => organRow(face, edition));
  const paralyses = PARALYSES.map((length) => lengthPhrase(length, edition));
  const hazards = HAZARD_KINDS.flatMap((kind) =>
    COLUMNS[kind].map(({ id, dice, rows }, index) => ({
      slug: `${kind}-${id}`,
      // Numbered, so that a list sorted by name has them in the order in which they are rolled.
      name: `${t(`TYPES.Item.${kind}`)} ${index + 1}: ${t(`ULTENOR.Hazard.column.${id}`)}`,
      description: t(`ULTENOR.RollTable.${kind}.description`),
      picture: kind,
      dice,
      rows: rows.map((row) => rowPhrase(kind, row, edition)),
    })),
  );
  return [
    d6("location", "weapon", locations),
    d6("organ", "wound", organs),
    d6("paralysis", "condition", paralyses),
    ...hazards,
  ];
}

export const tableDocuments = (pack: Pack, edition: Edition): Data[] =>
  tablesIn(edition).map(({ slug, name, description, picture, dice, rows }) => {
    const fields = editionFields(pack, "tables", slug, edition);
    const img = systemPath(`assets/types/${picture}.svg`);
    // Neighbouring rows that read the same are one result.
    const starts = [...rows.keys()].filter((index) => rows[index] !== rows[index - 1]);
    const results = starts.map((start, index) => {
      const end = (starts[index + 1] ?? rows.length) - 1;
      const _id = stockId(fields._id, String(start));
      const place = { range: [start + dice, end + dice], weight: end - start + 1, drawn: false };
      const text = { type: "text", name: "", description: sentence(rows[start] ?? "") };
      return { _id, _key: `!tables.results!${fields._id}.${_id}`, ...text, img, ...place, _stats: STATS };
    });
    return { ...fields, name, description, img, formula: `${dice}d6`, replacement: true, displayRoll: true, results };
  });
