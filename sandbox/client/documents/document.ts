import { type DocumentName, KINDS } from "../../shared/document-kinds.ts";
import { type Data, mergeObject } from "../../shared/objects.ts";
import { sourcesIn } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { shell } from "../core/shell.ts";
import { asData } from "../data/container-fields.ts";
import { deletion } from "../data/operators.ts";
import { game } from "../game/game.ts";
import { ClientDocument, flagScope } from "./client-document.ts";
import { requestCreate, requestDelete, requestUpdate, type WriteOptions } from "./requests.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

type ClassOf<T> = (abstract new (...args: never[]) => T) & { documentName: DocumentName };

/** The parent, the collection's key, the documents, their data or ids, the options and the user's id. */
export type DescendantEvent = [Document, string, Document[], unknown[], Data, string];

/** A document, with the half that writes. */
export class Document extends ClientDocument {
  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static async create<T extends Document>(this: ClassOf<T>, data: object, options: WriteOptions = {}) {
    if (Array.isArray(data)) throw new Error("The sandbox creates several documents only through createDocuments.");
    return (await requestCreate(this.documentName, [data], options))[0] as T | undefined;
  }

  static async createDocuments<T extends Document>(this: ClassOf<T>, data: object[], options: WriteOptions = {}) {
    return (await requestCreate(this.documentName, data, options)) as T[];
  }

  static get TYPES(): string[] {
    return ["base", ...Object.keys(game.system.documentTypes?.[this.documentName] ?? {})];
  }

  static async createDialog(data: Data = {}, options: WriteOptions = {}, { types }: { types?: string[] } = {}) {
    const offered = this.TYPES.filter((type) => type !== "base" && (!types || types.includes(type)));
    const answer = await shell.askToCreate(this, offered);
    return answer && this.create({ ...data, ...answer }, options);
  }

  static updateDocuments(updates: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return requestUpdate(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return requestDelete(this.documentName, ids, options);
  }

  static async fromDropData<T extends Document>(this: ClassOf<T>, data: { uuid?: string }): Promise<T> {
    const document = await fromUuid(data.uuid);
    if (document?.documentName !== this.documentName) throw new Error(`What was dropped is no ${this.documentName}.`);
    return document as T;
  }

  async update(changes: Data, options: WriteOptions = {}): Promise<this | undefined> {
    const updates = [{ ...changes, _id: this.id }];
    const [updated] = await requestUpdate(this.documentName, updates, { ...options, ...this.#location });
    return updated as this | undefined;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    const [deleted] = await requestDelete(this.documentName, [this.id], { ...options, ...this.#location });
    return deleted as this | undefined;
  }

  get #location() {
    return { parent: this.parent, pack: this.pack };
  }

  createEmbeddedDocuments(name: DocumentName, data: object[], options: WriteOptions = {}): Promise<Document[]> {
    return requestCreate(name, data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: DocumentName, updates: Data[], options: WriteOptions = {}): Promise<Document[]> {
    return requestUpdate(name, updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return requestDelete(name, ids, { ...options, parent: this });
  }

  async setFlag(scope: string, key: string, value: unknown) {
    return this.update({ [`flags.${flagScope(scope)}.${key}`]: value });
  }

  async unsetFlag(scope: string, key: string) {
    const path = ["flags", flagScope(scope), ...key.split(".")];
    return this.update(deletion(path.slice(0, -1).join("."), path.at(-1) ?? key));
  }

  /** Documents given for an embedded collection join it, or change the member with their id. */
  override updateSource(changes: Data = {}, options?: { dryRun?: boolean }): Data {
    const merged = { ...changes };
    for (const { collection } of (KINDS[this.documentName].embedded ?? []).map((name) => KINDS[name])) {
      if (!(collection in changes)) continue;
      const members: Data[] = sourcesIn(this.toObject(), collection);
      for (const entry of (changes[collection] as unknown[]).map(asData) as Data[]) {
        // No shipping system is seen to leave the id out.
        if (!entry._id) throw new Error(`The sandbox's updateSource needs an _id on each of the ${collection}.`);
        const member = members.find(({ _id }) => _id === entry._id);
        if (member) mergeObject(member, entry);
        else members.push(entry);
      }
      merged[collection] = members;
    }
    return super.updateSource(merged, options);
  }

  override async _preCreate(data: Data, options: Data, user: User) {
    return this.typeModel?._preCreate(data, options, user);
  }

  override async _preUpdate(changes: Data, options: Data, user: User) {
    return this.typeModel?._preUpdate(changes, options, user);
  }

  override async _preDelete(options: Data, user: User) {
    return this.typeModel?._preDelete(options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    this.typeModel?._onCreate(data, options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render) this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this.typeModel?._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    this.#closeApps();
    this.typeModel?._onDelete(options, userId);
  }

  #closeApps(): void {
    for (const app of Object.values(this.apps)) void app.close();
    for (const name of KINDS[this.documentName].embedded ?? []) {
      for (const child of this.getEmbeddedCollection(name)) child.#closeApps();
    }
  }

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    this.#renderFor("create", event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    this.#renderFor("update", event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    this.#renderFor("delete", event);
  }

  #renderFor(action: string, [, collection, , renderData, options]: DescendantEvent): void {
    if (options.render) this.render(false, { renderContext: action + collection, renderData });
  }
}
