import { type DocumentName, KINDS, OWNERSHIP_LEVELS } from "../../shared/document-kinds.ts";
import { type Data, getProperty } from "../../shared/objects.ts";
import { levelIn } from "../../shared/ownership.ts";
import type { Collection } from "../core/collection.ts";
import { type DocumentApp, shell } from "../core/shell.ts";
import { LifecycleModel, type ModelContext, TypeDataModel } from "../data/model.ts";
import { game } from "../game/game.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

export interface DocumentContext extends ModelContext {
  /** The id of the compendium that holds it. */
  pack?: string | null;
}

type Level = keyof typeof OWNERSHIP_LEVELS | number;

/** The half of a document that reads: its identity, permissions, preparation and applications. */
export class ClientDocument extends LifecycleModel {
  declare static readonly documentName: DocumentName;

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  /** The open applications that show this document, by id. */
  declare readonly apps: Record<string, DocumentApp>;
  declare _sheet: DocumentApp | null;
  declare _id: string | null;
  declare name: string;
  declare img?: string | null;
  declare type?: string;
  declare system?: TypeDataModel | Data;
  declare sort: number;
  declare flags: Record<string, Data | undefined>;
  declare ownership?: Record<string, number>;
  declare _stats: { createdTime: number | null; modifiedTime: number | null; compendiumSource: string | null };

  constructor(data?: object, context: DocumentContext = {}) {
    super(data, context);
    // A document inside another is prepared by its parent.
    if (!context.shared) this.prepareData();
  }

  protected override _configure({ pack }: DocumentContext): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      apps: { value: {} },
      _sheet: { value: null, writable: true },
    });
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof ClientDocument).documentName;
  }

  /** Empty, where Foundry gives null, until the document is saved. */
  get id(): string {
    return this._id ?? "";
  }

  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [holder, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  protected get typeModel(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    const kind = KINDS[this.documentName].embedded?.find((kind) => [kind, KINDS[kind].collection].includes(name));
    if (!kind) throw new Error(`A ${this.documentName} holds no ${name} documents.`);
    return Reflect.get(this, KINDS[kind].collection) as Collection<Document>;
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags[flagScope(scope)], key);
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return OWNERSHIP_LEVELS.OBSERVER;
    return this.parent?.getUserLevel(user) ?? levelIn(this.ownership, user.id);
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const needed = typeof permission === "number" ? permission : OWNERSHIP_LEVELS[permission];
    const level = user.isGM ? OWNERSHIP_LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === needed : level >= needed;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  override reset(): void {
    super.reset();
    this.prepareData();
  }

  prepareData(): void {
    this.typeModel?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeModel?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareEmbeddedDocuments(): void {
    for (const name of KINDS[this.documentName].embedded ?? []) {
      for (const child of this.getEmbeddedCollection(name)) child.prepareData();
    }
  }

  get sheet(): DocumentApp | null {
    return (this._sheet ??= shell.createSheet(this as ClientDocument as Document));
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ force, ...context });
  }

  toDragData(): { type: DocumentName; uuid: string } {
    return { type: this.documentName, uuid: this.uuid };
  }
}

export function flagScope(scope: string): string {
  if (!["core", "world", game.system.id].includes(scope)) throw new Error(`The flag scope "${scope}" is not active.`);
  return scope;
}
