import { byKey } from "../../rules/by-key.ts";
import { FULL_DURABILITY } from "../../rules/resources/durability.ts";
import { LOCATIONS } from "../../rules/terms.ts";
import { flag, whole } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";

const { SchemaField } = foundry.data.fields;

const schema = () => ({
  ...itemSchema(),
  locations: new SchemaField(
    byKey(LOCATIONS, () => new SchemaField({ rd: whole(0), durability: whole(FULL_DURABILITY) })),
  ),
  maxDurability: whole(FULL_DURABILITY),
  magical: flag(),
  /** Above 0 it is a shield: held in the secondary hand, and this bonus to a rolled block. */
  block: whole(0),
  equipped: flag(),
});

export class ArmourData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
