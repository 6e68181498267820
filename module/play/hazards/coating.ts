/** A coated weapon exposes whoever it wounds. House: the coating stays until it is taken off. */
import { findActor, findItem } from "../../documents/find.ts";
import { isHazard } from "../../documents/hazards.ts";
import { flawOf } from "../../rules/hazards/hazard.ts";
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

export async function coatingChanges({ id, actor, intent, plan, moment: { at } }: Ridden): Promise<Change[]> {
  // Every card that strikes with a weapon names it so. A volley's hits are those of its first archer.
  const named = intent as { weapon?: string; archers?: { weapon: string }[] };
  const weapon = actor?.items.get(named.weapon ?? named.archers?.[0]?.weapon ?? "");
  const coating =
    weapon?.is("weapon") && careSetting("coatedWeapons") ? await findCoating(weapon.system.coating) : null;
  if (!isHazard(coating) || flawOf(coating.system.traits)) return [];
  const source = sourceOf(coating);
  const changes: Change[] = [];
  for (const [uuid, [wound]] of woundsDealt(plan.changes)) {
    const victim = findActor(uuid);
    if (!victim?.isUltenor || hasAlready(patientOf(victim), source, at)) continue;
    changes.push(...(await exposureChanges(id, victim, source, { at, location: wound?.location ?? null })));
  }
  return changes;
}
