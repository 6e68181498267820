import { byName } from "../../i18n.ts";

/** An actor's items of one type, in the order that the user gave them; by name until then. */
export function sorted<Shown extends { sort: number; name: string }>(items: readonly Shown[]): Shown[] {
  return items.toSorted((a, b) => a.sort - b.sort || byName(a, b));
}

const STEP = 100_000;

const listOf = ({ actor, type }: Item.Implementation): Item.Implementation[] =>
  sorted(actor?.items.contents.filter((other) => other.type === type) ?? []);

/** The `sort` that puts a new item after all the others. */
export const lastPlace = (actor: Actor.Implementation): number =>
  Math.max(0, ...actor.items.contents.map(({ sort }) => sort)) + STEP;

/** Moves an item to where another of its list is. The list is numbered afresh, since its items may be tied. */
export async function moveTo(item: Item.Implementation, target: Item.Implementation | undefined): Promise<void> {
  const list = listOf(item);
  const place = target ? list.indexOf(target) : -1;
  if (place < 0 || target === item) return;
  const order = list.filter((other) => other !== item).toSpliced(place, 0, item);
  const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * STEP }));
  await item.actor?.updateEmbeddedDocuments("Item", updates);
}

export function nudge(item: Item.Implementation, step: -1 | 1): Promise<void> {
  const list = listOf(item);
  return moveTo(item, list[list.indexOf(item) + step]);
}
