import type { DocumentName } from "../../shared/document-kinds.ts";
import { getProperty, setProperty } from "../../shared/objects.ts";
import type { PackMetadata, Source } from "../../shared/protocol.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import type { Document } from "../documents/document.ts";
import { fetchJson } from "./connection.ts";
import { game } from "./game.ts";

export type IndexEntry = Source & { uuid: string; name: string; img?: string; type?: string };

/** One of the system's packs. They are all locked. */
export class CompendiumCollection {
  readonly locked: boolean = true;
  readonly visible: boolean = true;
  readonly collection: string;
  readonly documentName: DocumentName;
  readonly metadata: PackMetadata & { id: string; packageName: string; packageType: string };
  readonly index: Collection<IndexEntry>;
  /** Those that this client has loaded. */
  readonly documents = new Collection<Document>();
  #sources: Promise<Source[]> | undefined;

  constructor(metadata: PackMetadata, index: Source[], packageName = game.system.id) {
    this.collection = `${packageName}.${metadata.name}`;
    this.documentName = metadata.type;
    const label = game.i18n.localize(metadata.label);
    const packageType = packageName === "world" ? "world" : "system";
    this.metadata = { ...metadata, label, id: this.collection, packageName, packageType };
    this.index = new Collection(
      index.map((entry) => [entry._id, { ...entry, uuid: this.getUuid(entry._id) } as IndexEntry]),
    );
  }

  get title(): string {
    return this.metadata.label;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** The index holds only names, images and types, until other fields are asked for. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    for (const source of fields.length ? await this.load() : []) {
      for (const field of fields) setProperty(this.index.get(source._id) ?? {}, field, getProperty(source, field));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return (await this.getDocuments({ _id: id }))[0] ?? null;
  }

  /** The query matches top-level fields exactly. */
  async getDocuments(query: Record<string, string> = {}): Promise<Document[]> {
    const unknown = Object.keys(query).find((key) => !["_id", "name", "type"].includes(key));
    if (unknown) throw new Error(`The sandbox cannot query a compendium by ${unknown}.`);
    const matches = (source: Source) => Object.entries(query).every(([key, value]) => source[key] === value);
    return (await this.load()).filter(matches).map((source) => {
      const Class = CONFIG[this.documentName].documentClass;
      const document = this.documents.get(source._id) ?? new Class(source, { pack: this.collection });
      this.documents.set(source._id, document);
      return document;
    });
  }

  protected load(): Promise<Source[]> {
    return (this.#sources ??= fetchJson<Source[]>(`/packs/${this.metadata.name}`));
  }
}
