/** What importing would do with each row. A row is the document of its kind that has its name. */
import { labelFor } from "../../data/identity.ts";
import { fold } from "../../fold.ts";
import type { Context, Kind, Row, Value } from "./formats.ts";
import { type Outfit, outfitFor } from "./outfit.ts";
import { documentsIn, type Stored } from "./places.ts";
import type { Reading } from "./read.ts";
import { fieldsOf, rowOf } from "./rows.ts";

export interface Target {
  kind: Kind;
  /** The id of a compendium, or blank for the world. */
  place: string;
  /** Whether a row changes the document that has its name. Otherwise that is kept as it is. */
  update: boolean;
}

export const FATES = ["created", "updated", "same", "kept", "ambiguous"] as const;

export interface Step {
  row: Reading["rows"][number];
  fate: (typeof FATES)[number];
  /** With `fields` and `outfit`, how it differs from the row. */
  existing?: Stored;
  fields?: Record<string, Value>;
  outfit?: Outfit | undefined;
}

function byName(documents: Stored[], { spellings }: Context): Map<string, Stored[]> {
  const named = new Map<string, Stored[]>();
  for (const document of documents) {
    const { name, slug } = labelFor(document._source.name, document.system);
    const names = [name, ...(slug ? spellings(`ULTENOR.Name.${slug}`) : [])];
    for (const key of new Set(names.map(fold))) named.set(key, [...(named.get(key) ?? []), document]);
  }
  return named;
}

async function differences(row: Row, existing: Stored, kind: Kind, { library }: Context) {
  const fields = fieldsOf(row, kind, rowOf(existing, kind));
  const outfit = existing instanceof Actor ? await outfitFor(row, library, existing) : undefined;
  const { added = [], changed = [], removed = [] } = outfit ?? {};
  return { fields, outfit, differs: Object.keys(fields).length + added.length + changed.length + removed.length > 0 };
}

export async function planFor(
  rows: Reading["rows"],
  { kind, place, update }: Target,
  context: Context,
): Promise<Step[]> {
  const named = byName(await documentsIn(place, kind), context);
  const steps: Step[] = [];
  for (const row of rows) {
    const [existing, twin] = named.get(fold(row.name)) ?? [];
    if (!existing || twin) {
      steps.push({ row, fate: existing ? "ambiguous" : "created" });
      continue;
    }
    // A default is for a new document, and must not replace what this one has.
    const values = Object.fromEntries(Object.entries(row.values).filter(([path]) => !row.unsaid.includes(path)));
    const said = { ...row, values };
    const { differs, ...changes } = await differences(said, existing, kind, context);
    steps.push({ row: said, existing, ...changes, fate: differs ? (update ? "updated" : "kept") : "same" });
  }
  return steps;
}
