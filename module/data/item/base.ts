import { html } from "../fields.ts";
import { identitySchema } from "../identity.ts";

export const itemSchema = () => ({ ...identitySchema(), description: html() });

export class ItemData<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["ULTENOR.Item"];
}
