/** Carries a plan out. If any write fails, those before it are taken back. */
import { Refusal } from "../../refusal.ts";
import type { Context, Kind, Row } from "./formats.ts";
import { type Outfit, outfitFor } from "./outfit.ts";
import { destinationsFor } from "./places.ts";
import type { Step, Target } from "./plan.ts";
import { fieldsOf, storedAt } from "./rows.ts";

type Where = { pack?: string; parent?: Actor.Implementation; keepId?: boolean };

/**
 * What actors and items have alike. The typings can't call a method of either class.
 * @foundry Document
 */
interface Writer {
  createDocuments(data: object[], where: Where): Promise<{ id: string }[]>;
  updateDocuments(data: object[], where: Where): Promise<unknown[]>;
  deleteDocuments(ids: string[], where: Where): Promise<unknown[]>;
}

// The typings can't call a method of either class.
const writerFor = (kind: Kind) => (kind === "creature" ? Actor : Item).implementation as unknown as Writer;

const underSystem = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).map(([path, value]) => [`system.${path}`, value]));

async function creationData(row: Row, kind: Kind, { library }: Context): Promise<object> {
  const namesake = library.named(kind, row.name);
  // Rules and weapons find a skill by its slug, so the book's Desvio must be the same skill as ours.
  const slug = kind === "skill" &&
    namesake && { slug: namesake.slug, stockName: namesake.names.length > 1 ? row.name : "" };
  return foundry.utils.expandObject({
    name: row.name,
    type: kind,
    ...underSystem({ ...fieldsOf(row, kind), ...slug }),
    ...(namesake?.img && { img: namesake.img }),
    ...(kind === "creature" && { items: (await outfitFor(row, library)).added }),
  });
}

/** Writes, each with its inverse. Foundry leaves out a document that is invalid or vetoed, so each is counted. */
class Journal {
  readonly #inverses: (() => Promise<unknown>)[] = [];

  #done(written: unknown[], asked: unknown[], inverse: () => Promise<unknown>): void {
    this.#inverses.unshift(inverse);
    if (written.length < asked.length) throw new Refusal("import.dropped", { count: asked.length - written.length });
  }

  async create(writer: Writer, data: object[], where: Where): Promise<void> {
    if (data.length === 0) return;
    const ids = (await writer.createDocuments(data, { ...where })).map(({ id }) => id);
    this.#done(ids, data, () => writer.deleteDocuments(ids, where));
  }

  async update(writer: Writer, steps: Pick<Step, "existing" | "fields">[], where: Where): Promise<void> {
    const changes = steps.flatMap(({ existing, fields = {} }) => {
      const paths = Object.keys(fields);
      if (!existing || paths.length === 0) return [];
      const before = Object.fromEntries(paths.map((path) => [path, storedAt(existing, path)]));
      return { _id: existing.id, before, after: fields };
    });
    if (changes.length === 0) return;
    const write = (side: "before" | "after") =>
      writer.updateDocuments(
        changes.map((change) => ({ _id: change._id, ...underSystem(change[side]) })),
        { ...where },
      );
    this.#done(await write("after"), changes, () => write("before"));
  }

  async dress(parent: Actor.Implementation, { added, changed, removed }: Outfit, place: Where): Promise<void> {
    const [items, where] = [writerFor("weapon"), { ...place, parent }];
    await this.create(items, added, where);
    await this.update(
      items,
      changed.map(({ item, path, amount }) => ({ existing: item, fields: { [path]: amount } })),
      where,
    );
    if (removed.length === 0) return;
    const sources = removed.map((item) => ({ ...item.toObject(), _id: item.id ?? "" }));
    const deleted = await items.deleteDocuments(
      sources.map(({ _id }) => _id),
      { ...where },
    );
    const gone = sources.filter(({ _id }) => !parent.items.has(_id));
    this.#done(deleted, sources, () => items.createDocuments(gone, { ...where, keepId: true }));
  }

  async takeBack(): Promise<void> {
    for (const inverse of this.#inverses) await inverse();
  }
}

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export async function commit(steps: Step[], { kind, place }: Target, context: Context): Promise<void> {
  if (!game.user.isGM) throw new Refusal("gmOnly");
  if (!destinationsFor(kind).some(({ value }) => value === place)) throw new Refusal("import.place");
  const fresh = steps.filter(({ fate }) => fate === "created");
  const changed = steps.filter(({ fate }) => fate === "updated");
  const data = [];
  // One at a time, so that an item which many creatures carry is fetched once.
  for (const { row } of fresh) data.push(await creationData(row, kind, context));
  const [journal, where] = [new Journal(), place ? { pack: place } : {}];
  try {
    await journal.create(writerFor(kind), data, where);
    await journal.update(writerFor(kind), changed, where);
    for (const { existing, outfit } of changed) {
      if (existing instanceof Actor && outfit) await journal.dress(existing, outfit, where);
    }
  } catch (error) {
    await journal.takeBack().catch((second: unknown) => {
      throw new Refusal("import.stuck", { cause: causeOf(second) });
    });
    throw new Refusal("import.failed", { cause: causeOf(error) });
  }
}
