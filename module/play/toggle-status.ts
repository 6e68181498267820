import { combatOf } from "../documents/combat.ts";
import { t } from "../i18n.ts";
import { orWarn, Refusal } from "../refusal.ts";
import { manualCondition } from "../rules/wounds/conditions.ts";
import type { NewCondition, Status } from "../rules/wounds/facts.ts";
import { endAfter } from "../rules/wounds/time.ts";
import { post } from "./cards/post.ts";
import { letGo } from "./holds/leaving.ts";
import { gripsOf, otherSide } from "./holds/links.ts";
import { stand } from "./procedures/care.ts";
import { condition, death, endStatus, revive } from "./procedures/rulings.ts";

/** In a fight these run out with the round, as they do when a card gives them. */
const FOR_A_ROUND: readonly Status[] = ["surprised", "readied", "routed"];

function factOf(target: Actor.Implementation, status: Status): NewCondition {
  const at = game.time.worldTime;
  return manualCondition({
    status,
    at,
    end: FOR_A_ROUND.includes(status) && combatOf(target) ? endAfter(at, 0) : null,
  });
}

function release(actor: Actor.Implementation): Promise<unknown> {
  const [grip] = gripsOf(actor);
  if (!grip) throw new Refusal("holds.holdsNobody", { name: actor.party });
  return post(letGo, { actor, target: otherSide(grip)?.actor ?? null }, { hold: grip.card });
}

/** A status only mirrors facts, so the token HUD and the tracker's skull set or end the fact instead. */
export async function toggleStatus(target: Actor.Implementation, status: Status, active?: boolean): Promise<void> {
  const present = target.model.state.conditions.some((other) => other.status === status);
  if (active === present) return;
  await orWarn<unknown>(() => {
    if (status === "holding") return release(target);
    if (!game.user.isGM && !present) throw new Refusal("round.gmSets", { status: t(`Status.${status}`) });
    if (!game.user.isGM && status === "prone") return post(stand, { actor: target }, {});
    if (status === "dead") return post(present ? revive : death, { target }, {});
    return present
      ? post(endStatus, { target }, { status })
      : post(condition, { target }, { fact: factOf(target, status) });
  });
}
