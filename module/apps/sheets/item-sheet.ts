import type { DeepPartial } from "fvtt-types/utils";
import { templatePath } from "../../system.ts";
import { ITEM_ACTIONS } from "./actions.ts";
import { withSheetBehaviour } from "./sheet-mixin.ts";
import { itemView } from "./views/item.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

type Context = ItemSheetV2.RenderContext;

const Base = withSheetBehaviour(foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2));

export class UltenorItemSheet<C extends Context = Context> extends Base<C> {
  static override DEFAULT_OPTIONS = { position: { width: 520 }, actions: ITEM_ACTIONS };
  static override PARTS = { page: { template: templatePath("sheets/item") } };

  protected override async _prepareContext(
    options: DeepPartial<ItemSheetV2.RenderOptions> & { isFirstRender: boolean },
  ): Promise<C> {
    const context = await super._prepareContext(options);
    return { ...context, ...(await itemView(this.document, { rootId: this.id, editable: this.isEditable })) };
  }
}
