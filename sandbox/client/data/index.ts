import { strict } from "../core/strict.ts";
import { ArrayField, ObjectField, SchemaField, SetField } from "./container-fields.ts";
import { DataField } from "./field.ts";
import { EmbeddedDataField } from "./model-fields.ts";
import * as scalars from "./scalar-fields.ts";

export const fields = strict("foundry.data.fields", {
  ...scalars,
  ...{ ArrayField, DataField, EmbeddedDataField, ObjectField, SchemaField, SetField },
});
