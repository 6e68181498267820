import { labelFor } from "../data/identity.ts";
import { nameOf, translate } from "../i18n.ts";
import type { Label } from "../rules/parts.ts";
import { SYSTEM_ID } from "../system.ts";
import { stockPacks } from "./stock.ts";

/** The stored name of each shipped document, by id. */
const labels = new Map<string, Label>();

async function readLabels(): Promise<void> {
  for (const pack of stockPacks().filter(({ documentName }) => ["Actor", "Item"].includes(documentName))) {
    // The typings know only the fields that every kind of document has, hence both casts.
    for (const entry of await pack.getIndex({ fields: ["system.slug", "system.stockName"] as never[] })) {
      const { name = "", system } = entry as { name?: string; system?: { slug: string; stockName: string } };
      if (system) labels.set(entry._id, labelFor(name, system));
    }
  }
}

/** The folders that don't yet have the reader's name for them, each with that name. */
const foreignFolders = () =>
  stockPacks()
    .flatMap(({ folders }) => folders.contents)
    .flatMap((folder) => {
      const label = foundry.utils.getProperty(folder, `flags.${SYSTEM_ID}.label`);
      return typeof label === "string" && folder.name !== translate(label) ? { folder, name: translate(label) } : [];
    });

/** Returns whether any name changed. Only this client's prepared name does, so nothing is saved. */
const renameFolders = (): boolean =>
  foreignFolders()
    .map(({ folder, name }) => Reflect.set(folder, "name", name))
    .includes(true);

/** A folder that kept its stored name is renamed in the list's text instead. */
function relabelFolders(list: HTMLElement): void {
  for (const { folder, name } of foreignFolders()) {
    const texts = document.createTreeWalker(
      list.querySelector(`[data-folder-id="${folder.id}"]`) ?? new Text(),
      NodeFilter.SHOW_TEXT,
    );
    while (texts.nextNode())
      if (texts.currentNode.nodeValue?.trim() === folder.name) texts.currentNode.nodeValue = name;
  }
}

/** Returns whether any name changed. An index is this client's own copy, so nothing is saved. */
function renameEntries(): boolean {
  let changed = false;
  for (const entry of stockPacks().flatMap(({ index }) => index.contents)) {
    const label = labels.get(entry._id);
    if (!label || entry.name !== label.name || nameOf(label) === label.name) continue;
    changed = Reflect.set(entry, "name", nameOf(label)) || changed;
  }
  return changed;
}

const rename = (): boolean => [renameEntries(), renameFolders()].includes(true);

/** Whether a list was drawn before its names were translated. */
const isUntranslated = (text: string): boolean =>
  [...labels.values()].some((label) => text.includes(label.name) && !text.includes(nameOf(label)));

/** Shows the compendia's lists in the reader's language. Call it once, when ready. At worst they stay as stored. */
export async function translateIndexes(): Promise<void> {
  const reading = readLabels()
    .then(rename)
    .catch((error: unknown) => {
      labels.clear();
      console.warn("Ultenor could not translate the names in its compendia.", error);
    });
  // Foundry may put a stored name back when it loads the document. A redraw of ours never causes another.
  const redrawing = new WeakSet<object>();
  Hooks.on("renderCompendium", (list, element) => {
    relabelFolders(element);
    if (redrawing.delete(list)) return;
    void reading.then(() => {
      if (!rename() && !isUntranslated(element.textContent)) return;
      redrawing.add(list);
      void list.render();
    });
  });
  await reading;
}
