import type { DeepPartial } from "fvtt-types/utils";
import { withSheetBehaviour } from "../../apps/sheets/sheet-mixin.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../refusal.ts";
import { templatePath } from "../../system.ts";
import { DUELLIST_ACTIONS } from "./sheet-actions.ts";
import { duellistView } from "./views/sheet.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

type Context = ActorSheetV2.RenderContext;
type RenderOptions = DeepPartial<ActorSheetV2.RenderOptions> & { isFirstRender: boolean };

const Base = withSheetBehaviour(foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2));

// It is generic in its context, without which the typings exceed the compiler's depth.
export class DuellistSheet<C extends Context = Context> extends Base<C> {
  static override DEFAULT_OPTIONS: object = { position: { width: 560, height: 680 }, actions: DUELLIST_ACTIONS };
  static override PARTS = { page: { template: templatePath("duel/sheet") } };

  protected override async _prepareContext(options: RenderOptions): Promise<C> {
    const context = await super._prepareContext(options);
    return { ...context, ...(await duellistView(this.document, { rootId: this.id, editable: this.isEditable })) };
  }

  /** The core's items would do nothing here, and the sheet has no place to show them. */
  protected override _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    warn(t("Refusal.duel.noItems", { item: item.name }));
    return Promise.resolve(null);
  }
}
