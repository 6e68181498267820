import { flag, whole } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";

const schema = () => ({
  ...itemSchema(),
  quantity: whole(1, 0, 999_999),
  /** Whether Primeiros Socorros can use it. */
  supplies: flag(),
  /** The wound levels that it heals, if it is a potion. */
  healing: whole(0),
});

export class GearData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
