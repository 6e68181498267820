import type { DeepPartial } from "fvtt-types/utils";
import { withSheetBehaviour } from "../../../apps/sheets/sheet-mixin.ts";
import { fieldsOf, group, identityView, proseView, stockDescription } from "../../../apps/sheets/views/common.ts";
import { slugName, translate } from "../../../i18n.ts";
import { templatePath } from "../../../system.ts";
import { factOf } from "../play/state.ts";
import { KINDS, slugOf } from "../rules/table.ts";
import { ITEM_TYPE } from "../settings.ts";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

type Context = ItemSheetV2.RenderContext;

const Base = withSheetBehaviour(foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2));

// It is generic in its context, without which the typings exceed the compiler's depth.
export class CombatConditionSheet<C extends Context = Context> extends Base<C> {
  static override DEFAULT_OPTIONS = { position: { width: 480 } };
  static override PARTS = { page: { template: templatePath("sheets/item") } };

  protected override async _prepareContext(
    options: DeepPartial<ItemSheetV2.RenderOptions> & { isFirstRender: boolean },
  ): Promise<C> {
    const item = this.document;
    const viewing = { rootId: this.id, editable: this.isEditable && !item.actor };
    const field = fieldsOf(item, viewing);
    const choices = new Map(KINDS.map((kind) => [kind, slugName(`cond-${kind}`)]));
    return {
      ...(await super._prepareContext(options)),
      ...identityView(item, viewing),
      subtitle: translate(`TYPES.Item.${ITEM_TYPE}`),
      groups: [group("details", field("kind", { choices }), field("grade"))],
      prose: await proseView(item, "description", stockDescription(slugOf(factOf(item)))),
    };
  }
}
