import { orWarn } from "../refusal.ts";
import { manualCondition } from "../rules/wounds/conditions.ts";
import type { Status } from "../rules/wounds/facts.ts";
import { post } from "./cards/post.ts";
import { stand } from "./procedures/care.ts";
import { condition, death, endStatus, revive } from "./procedures/rulings.ts";

/** A status only mirrors facts, so the token HUD and the tracker's skull set or end the fact instead. */
export async function toggleStatus(target: Actor.Implementation, status: Status, active?: boolean): Promise<void> {
  const present = target.model.state.conditions.some((other) => other.status === status);
  if (active === present) return;
  await orWarn(() => {
    if (status === "dead") return post(present ? revive : death, { target }, {});
    if (!present) return post(condition, { target }, { fact: manualCondition({ status, at: game.time.worldTime }) });
    if (status === "prone" && !game.user.isGM) return post(stand, { actor: target }, {});
    return post(endStatus, { target }, { status });
  });
}
