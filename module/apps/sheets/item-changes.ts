/** What a sheet's buttons do to items. */
import { translate } from "../../i18n.ts";
import { confirmDeletion } from "../dialogs/deletion.ts";
import { openSheet } from "../open-sheet.ts";
import { editRow, inTurn } from "./edits.ts";
import { lastPlace } from "./sorting.ts";

export const CREATABLE = ["weapon", "armour", "skill", "gear", "trait", "spell"] as const;
export type Creatable = (typeof CREATABLE)[number];

export async function createItem(actor: Actor.Implementation, type: Creatable): Promise<void> {
  const data = { type, name: translate(`TYPES.Item.${type}`), sort: lastPlace(actor) };
  const [item] = await actor.createEmbeddedDocuments("Item", [data]);
  if (item) await openSheet(item);
}

export async function deleteItem(item: Item.Implementation): Promise<void> {
  const confirmed = await confirmDeletion(item.name);
  // Someone else may have deleted it while the question was open.
  if (confirmed && item.actor?.items.has(item.id ?? "")) await item.delete();
}

/** `rank` is the one to show. What an effect adds to it is not stored. */
export async function setRank(skill: Item.OfType<"skill">, rank: number): Promise<void> {
  const bonus = skill.system.rank - skill.system._source.rank;
  await skill.update({ system: { rank: Math.clamp(rank - bonus, 0, 5) } });
}

/** A click on a niche fills the palette up to it; on the last one filled, it empties that one. */
export async function clickNiche(item: Item.Implementation, niche: HTMLElement): Promise<void> {
  const rank = Number(niche.dataset.rank);
  if (item.is("skill")) await setRank(item, rank === item.system.rank ? rank - 1 : rank);
}

export async function addModifier(item: Item.Implementation): Promise<void> {
  if (!item.is("trait")) return;
  await inTurn(item, () =>
    item.update({ system: { modifiers: [...item.system._source.modifiers, { target: "rolls", amount: 0 }] } }),
  );
}

export async function removeModifier(item: Item.Implementation, button: HTMLElement): Promise<void> {
  const index = Number(button.closest<HTMLElement>("[data-index]")?.dataset.index);
  if (!item.is("trait")) return;
  const rows = () => item.system._source.modifiers;
  await editRow(item, rows, () => item.update({ system: { modifiers: rows().toSpliced(index, 1) } }));
}
