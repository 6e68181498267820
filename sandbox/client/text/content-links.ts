import { closest, h, icon } from "../applications/dom.ts";
import { Macro } from "../documents/macro.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game } from "../game/game.ts";
import { onActivate } from "./activation.ts";
import type { Enricher } from "./enrich.ts";

const LINK = "a.content-link[data-link]";

const ICONS: Record<string, string> = {
  Actor: "user",
  Item: "suitcase",
  JournalEntry: "book-open",
  JournalEntryPage: "file-lines",
  Macro: "code",
};

/** `@UUID[Actor.abc]{Label}`. Without a label the link shows the document's name. */
export const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label]) {
    const linked = await fromUuid(uuid).catch(() => null);
    if (!linked) {
      return h("a", { class: "content-link broken", "data-uuid": uuid }, icon("fa-solid fa-link-slash"), label ?? uuid);
    }
    const attributes = { class: "content-link", role: "link", tabindex: "0", draggable: "true", "data-link": "" };
    return h(
      "a",
      { ...attributes, "data-uuid": linked.uuid, "data-type": linked.documentName },
      icon(`fa-solid fa-${ICONS[linked.documentName] ?? "link"}`),
      label ?? linked.name,
    );
  },
};

async function open({ dataset: { uuid = "" } }: HTMLElement): Promise<unknown> {
  const linked = await fromUuid(uuid);
  if (!linked) throw new Error(game.i18n.format("SANDBOX.Text.Gone", { uuid }));
  if (linked instanceof Macro) return linked.execute();
  const shown = linked.documentName === "JournalEntryPage" ? (linked.parent ?? linked) : linked;
  if (!shown.testUserPermission(game.user, "LIMITED")) throw new Error(game.i18n.localize("SANDBOX.Text.Forbidden"));
  return shown.sheet?.render({ force: true });
}

export function listenToContentLinks(): void {
  onActivate(LINK, open);
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, LINK)?.dataset ?? {};
    if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  });
}
