import type { Collection } from "../core/collection.ts";
import { ArrayField, type Schema } from "../data/container-fields.ts";
import { DocumentUUIDField, HTMLField, StringField } from "../data/scalar-fields.ts";
import { Roll } from "../dice/roll.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField } from "./embedded.ts";

export class TableResult extends Document {
  static override readonly documentName = "TableResult";

  declare description: string;
  declare range: [number, number];

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      type: new StringField({ required: true, initial: "text", choices: common.subtypesOf("TableResult") }),
      name: common.text(),
      img: common.image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: common.number(1, { integer: true, min: 1 }),
      range: new ArrayField(common.integer()),
      drawn: common.flag(),
    };
  }
}

/** It draws only with replacement, and doesn't follow a result into another table. */
export class RollTable extends Document {
  static override readonly documentName = "RollTable";

  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare results: Collection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      name: common.name(),
      img: common.image(),
      description: new HTMLField(),
      results: new EmbeddedCollectionField("TableResult"),
      formula: common.text(),
      replacement: common.flag(true),
      displayRoll: common.flag(true),
      folder: common.reference(),
      sort: common.integer(),
      ownership: common.ownership(),
    };
  }

  async draw(): Promise<{ roll: Roll; results: TableResult[] }> {
    if (!this.replacement) throw new Error("The sandbox draws from a table only with replacement.");
    const roll = await new Roll(this.formula).evaluate();
    const total = Number(roll.total);
    const results = this.results.filter(({ range: [low, high] }) => low <= total && total <= high);
    const text = results.map(({ description }) => description).join("<br>");
    await roll.toMessage({ flavor: this.name, content: `<div class="table-draw">${total}: ${text}</div>` });
    return { roll, results };
  }
}
