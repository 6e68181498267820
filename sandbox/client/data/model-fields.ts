import type { DocumentName } from "../../shared/document-kinds.ts";
import { type Data, isPlain } from "../../shared/objects.ts";
import { CONFIG } from "../core/config.ts";
import { asData, ObjectField } from "./container-fields.ts";
import type { FieldOptions } from "./field.ts";
import type { DataModel } from "./model.ts";

/** An object that a model cleans, validates and stands for, when there is one. */
export abstract class ModelField extends ObjectField {
  protected abstract modelFor(source: Data): typeof DataModel | undefined;

  protected override _cast(value: unknown, source: Data): unknown {
    const data = asData(value);
    return isPlain(data) ? (this.modelFor(source)?.cleanData(data) ?? data) : data;
  }

  protected override _check(value: unknown, path: string, source: Data): string | undefined {
    if (isPlain(value)) this.modelFor(source)?.assertValid(value, path);
    return super._check(value, path, source);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.modelFor(parent._source);
    return Model && isPlain(value) ? new Model(value, { parent, shared: true }) : super.initialize(value, parent);
  }
}

export class EmbeddedDataField extends ModelField {
  constructor(
    readonly model: typeof DataModel,
    options?: FieldOptions,
  ) {
    super(options);
  }

  protected modelFor() {
    return this.model;
  }
}

/** A document's `system`. */
export class TypeDataField extends ModelField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  protected modelFor(source: Data) {
    return CONFIG[this.documentName].dataModels[String(source.type)];
  }
}
