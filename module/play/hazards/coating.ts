/** A coated weapon exposes whoever it wounds. House: the coating stays until it is taken off. */
import { findActor, findItem } from "../../documents/find.ts";
import { isHazard } from "../../documents/hazards.ts";
import { flawOf } from "../../rules/hazards/hazard.ts";
import type { Location } from "../../rules/terms.ts";
import type { Change } from "../commit/changes.ts";
import type { Ridden } from "../commit/riders.ts";
import { patientOf } from "../healing/patient.ts";
import { careSetting } from "../healing/settings.ts";
import { woundsDealt } from "../procedures/facts.ts";
import { exposureChanges, hasAlready, sourceOf } from "./exposing.ts";

/** A coating is in the world or, like the venom of a shipped creature, in a compendium. */
export async function findCoating(uuid: string): Promise<Item.Implementation | null> {
  const found: unknown = uuid.startsWith("Compendium.") ? await fromUuid(uuid) : findItem(uuid);
  return found instanceof CONFIG.Item.documentClass ? found : null;
}

/** Exposes each of these, at the place where it was wounded if it was, to what an item carries. */
export async function doseChanges(
  { id, moment: { at } }: Pick<Ridden, "id" | "moment">,
  { system }: Item.OfType<"weapon" | "spell">,
  reached: readonly { victim: Actor.Implementation | null; location?: Location | null }[],
): Promise<Change[]> {
  const coating = await findCoating(system.coating);
  if (!isHazard(coating) || flawOf(coating.system.traits)) return [];
  const source = sourceOf(coating);
  const changes: Change[] = [];
  for (const { victim, location } of reached) {
    if (!victim?.isUltenor || victim.model.state.dead || hasAlready(patientOf(victim), source, at)) continue;
    changes.push(...(await exposureChanges(id, victim, source, { at, location })));
  }
  return changes;
}

export async function coatingChanges(played: Ridden): Promise<Change[]> {
  // Every card that strikes with a weapon names it so. A volley's hits are those of its first archer.
  const named = played.intent as { weapon?: string; archers?: { weapon: string }[] };
  const weapon = played.actor?.items.get(named.weapon ?? named.archers?.[0]?.weapon ?? "");
  if (!weapon?.is("weapon") || !careSetting("coatedWeapons")) return [];
  const wounded = [...woundsDealt(played.plan.changes)];
  return await doseChanges(
    played,
    weapon,
    wounded.map(([uuid, [wound]]) => ({ victim: findActor(uuid), location: wound?.location })),
  );
}
