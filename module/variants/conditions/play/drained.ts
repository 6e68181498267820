/**
 * Exaustão Mística switches off its victim's magic. House default: for good. The card that begins it ends that magic,
 * so its undo gives it back, and no model's state depends on another's.
 */
import { allActors, findActor } from "../../../documents/find.ts";
import type { Change } from "../../../play/commit/changes.ts";
import { entryFor } from "../../../play/commit/ledger.ts";
import type { Ridden } from "../../../play/commit/riders.ts";
import { stopStatus } from "../../../play/fight/statuses.ts";
import { castArea } from "../../../play/magic/cast-area.ts";
import { cast } from "../../../play/magic/cast.ts";
import { stamp } from "../../../play/procedures/facts.ts";
import { isRunning } from "../../../rules/wounds/course.ts";
import { endWhere } from "../../../rules/wounds/stamps.ts";
import { ITEM_TYPE } from "../settings.ts";
import { fieldOf } from "./deeds.ts";

/** Whether a card was one of this caster's spells. */
function isSpellOf(caster: Actor.Implementation, card: string): boolean {
  const entry = entryFor(card);
  return entry?.actor?.uuid === caster.uuid && [cast.kind, castArea.kind].includes(entry.kind);
}

function modifiersEnded(caster: Actor.Implementation, bearer: Actor.Implementation, at: number): Change[] {
  const conditions = bearer.itemsOf("condition").flatMap(({ system: { card, fact } }) => {
    const running = fact.effects.filter((effect) => effect.kind === "modifier" && isRunning(effect, null, at));
    if (running.length === 0 || !isSpellOf(caster, card)) return [];
    const { effects } = endWhere(fact, at, (effect) => running.includes(effect));
    return [{ id: fact.id, changes: { effects } }];
  });
  return stamp(bearer, { conditions });
}

export function magicEnded({ plan }: Ridden): Change[] {
  const at = game.time.worldTime;
  return plan.changes.flatMap((change) => {
    if (change.op !== "create") return [];
    const drains = change.items.some(({ type, system }) => type === ITEM_TYPE && fieldOf(system, "kind") === "drained");
    const caster = drains && findActor(change.uuid);
    if (!caster) return [];
    return [
      ...stopStatus(caster, "casting", { at, unseen: new Set() }),
      ...allActors().flatMap((bearer) => modifiersEnded(caster, bearer, at)),
    ];
  });
}
