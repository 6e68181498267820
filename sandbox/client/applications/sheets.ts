import { Hooks } from "../core/hooks.ts";
import { performIntegerSort } from "../core/utils.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { Item } from "../documents/item.ts";
import { fromUuid } from "../documents/uuid.ts";
import { TextEditor } from "../text/index.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { closest } from "./dom.ts";
import { DragDrop, setDragData } from "./drag-drop.ts";
import type { Context, GivenOptions, RenderOptions } from "./options.ts";

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: GivenOptions = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: GivenOptions = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: { dragstart: this._onDragStart.bind(this), drop: this._onDrop.bind(this) },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  /** The draggable element itself must carry `data-item-id`. */
  _onDragStart(event: DragEvent): void {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item && !closest(event, "[data-link]")) setDragData(event, item.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.implementation.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return null;
    const dropped = await fromUuid(data.uuid);
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    return dropped.documentName === "Item" ? await this._onDropItem(event, dropped as Item) : null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    // Whether a dropped item records its compendium source is unconfirmed, so here it doesn't.
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return created ?? null;
  }

  _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const itemOf = (element: Element | null) => this.actor.items.get(element?.getAttribute("data-item-id"));
    const target = itemOf(row);
    if (!target || target === item) return undefined;
    const siblings = [...(row?.parentElement?.children ?? [])].flatMap((element) => itemOf(element) ?? []);
    const moves = performIntegerSort(item, { target, siblings });
    const updates = moves.map((move) => ({ _id: move.target.id, ...move.update }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
