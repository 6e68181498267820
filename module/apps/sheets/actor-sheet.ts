import type { DeepPartial } from "fvtt-types/utils";
import { t } from "../../i18n.ts";
import { orWarn } from "../../refusal.ts";
import { templatePath } from "../../system.ts";
import { ACTOR_ACTIONS } from "./actions.ts";
import { dropItem } from "./drops.ts";
import { drawSections, droppedOnSection, listenToSections } from "./sections.ts";
import { itemAt, withSheetBehaviour } from "./sheet-mixin.ts";
import { actorView } from "./views/actor.ts";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

type Context = ActorSheetV2.RenderContext;
type RenderOptions = DeepPartial<ActorSheetV2.RenderOptions> & { isFirstRender: boolean };

const Base = withSheetBehaviour(foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2));

const PAGES = ["combat", "skills", "wounds", "gear", "traits", "notes"];

// Each sheet is generic in its context, without which the typings exceed the compiler's depth.
class UltenorActorSheet<C extends Context = Context> extends Base<C> {
  static override DEFAULT_OPTIONS: object = {
    actions: { ...ACTOR_ACTIONS, showPage: UltenorActorSheet.#showPage, showFacts: UltenorActorSheet.#showFacts },
  };

  #page = "combat";

  protected override async _prepareContext(options: RenderOptions): Promise<C> {
    const context = await super._prepareContext(options);
    const viewing = { rootId: this.id, editable: this.isEditable };
    const view = await actorView(this.document, viewing);
    const sections = view.limited ? [] : await drawSections(this.document, viewing);
    const count = (id: string): number => (id === "wounds" && "facts" in view ? view.facts.open : 0);
    const pages = PAGES.map((id) => ({
      id,
      label: t(`Sheet.page.${id}`),
      active: id === this.#page,
      count: count(id),
    }));
    return { ...context, ...view, sections, pages: Object.fromEntries(pages.map((page) => [page.id, page])) };
  }

  protected override async _onFirstRender(context: DeepPartial<C>, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    listenToSections(this.element, () => this.document);
  }

  protected override _onDropItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation | null> {
    const { document: actor, isEditable } = this;
    return orWarn(async () => {
      if (!isEditable || (await droppedOnSection(actor, item))) return null;
      return dropItem(actor, item, itemAt(actor, event.target));
    });
  }

  static async #showPage(this: UltenorActorSheet, _event: PointerEvent, tab: HTMLElement): Promise<void> {
    this.#page = tab.dataset.page ?? this.#page;
    await this.render();
  }

  static async #showFacts(this: UltenorActorSheet): Promise<void> {
    this.#page = "wounds";
    await this.render();
    this.element.querySelector("[data-list='facts']")?.scrollIntoView({ block: "nearest" });
  }
}

export class UltenorCharacterSheet<C extends Context = Context> extends UltenorActorSheet<C> {
  static override DEFAULT_OPTIONS = { position: { width: 900, height: 790 } };
  static override PARTS = { page: { template: templatePath("sheets/character") } };
}

export class UltenorCreatureSheet<C extends Context = Context> extends UltenorActorSheet<C> {
  static override DEFAULT_OPTIONS = { position: { width: 830, height: 680 } };
  static override PARTS = { page: { template: templatePath("sheets/creature") } };
}
