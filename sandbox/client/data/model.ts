import { applyChanges, changesBetween, type Data, deepClone } from "../../shared/objects.ts";
import { generation } from "../core/release.ts";
import { asData, type Schema, SchemaField } from "./container-fields.ts";
import { storedChanges } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  /** The data is part of the parent's clean source: share it instead of copying and checking it. */
  shared?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

/** A subclass's fields are set while this constructor runs, so it declares them and gives them no initialisers. */
export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: object = {}, context: ModelContext = {}) {
    const source = context.shared ? data : new.target.accept(deepClone(asData(data)) as Data);
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static validateJoint(_source: Data): void {
    // For subclasses.
  }

  /** Migrates and cleans raw data, in place. */
  static cleanData(source: Data = {}): Data {
    const migrated: unknown = this.migrateData(source);
    if (generation === 14 && !migrated) throw new Error(`${this.name}.migrateData must return the source.`);
    return this.schema.clean(migrated ?? source) as Data;
  }

  static assertValid(source: Data, path = this.name): void {
    this.schema.assertValid(source, path);
    this.validateJoint(source);
  }

  /** Cleans raw data in place, and throws unless it is then valid. */
  static accept(data: Data): Data {
    const source = this.cleanData(data);
    this.assertValid(source);
    return source;
  }

  get #model() {
    return this.constructor as typeof DataModel;
  }

  get schema(): SchemaField {
    return this.#model.schema;
  }

  protected _configure(_context: ModelContext): void {
    // For subclasses.
  }

  /** Sets each field's property afresh from the source. */
  _initialize(): void {
    for (const [name, field] of Object.entries(this.schema.fields)) {
      Object.assign(this, { [name]: field.initialize(this._source[name], this) });
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Changes this copy alone, and returns what changed. Invalid changes throw and change nothing. */
  updateSource(changes: Data = {}, { dryRun = false } = {}): Data {
    const diff = changesBetween(this._source, this.#candidate(changes));
    if (!dryRun) {
      applyChanges(this._source, diff);
      this.reset();
    }
    return diff;
  }

  validate({ changes = {} }: { changes?: Data } = {}): boolean {
    this.#candidate(changes);
    return true;
  }

  #candidate(changes: Data): Data {
    return this.#model.accept(applyChanges(deepClone(this._source), storedChanges(changes)));
  }

  toObject(): Data {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }
}

/** What a document and its type's model both hear of a write. `false` from a `_pre` method cancels it. */
export class LifecycleModel extends DataModel {
  prepareBaseData(): void {
    // For subclasses.
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }

  _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }

  _preDelete(_options: Data, _user: unknown): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {
    // For subclasses.
  }

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {
    // For subclasses.
  }

  _onDelete(_options: Data, _userId: string): void {
    // For subclasses.
  }
}

export class TypeDataModel extends LifecycleModel {}
