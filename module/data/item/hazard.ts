import { ItemData, itemSchema } from "./base.ts";

const schema = () => ({ ...itemSchema() });

export class PoisonData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}

export class DiseaseData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema() {
    return schema();
  }
}
