import { ItemData, itemSchema } from "./base.ts";

const schema = () => ({ ...itemSchema() });

export class SpellData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
