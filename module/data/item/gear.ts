import { whole } from "../fields.ts";
import { ItemData, itemSchema } from "./base.ts";

const schema = () => ({ ...itemSchema(), quantity: whole(1, 0, 999_999) });

export class GearData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
