/** Controlado: a place in the order, and who may act for the model. */
import { findActor } from "../../../documents/find.ts";
import { type Change, makeChanges } from "../../../play/commit/changes.ts";
import { enqueue } from "../../../play/commit/queue.ts";
import type { Moment } from "../../../play/moment.ts";
import { forbid } from "../../../play/overrule.ts";
import { activeOn } from "./state.ts";

const controllerOf = (actor: Actor.Implementation, moment?: Moment): string | undefined =>
  activeOn(actor, moment).find(({ fact }) => fact.kind === "controlled")?.fact.other;

/** Gives an actor an initiative just under that of its controller, in each fight that has both. */
export function fallInBehind(actor: Actor.Implementation, controller = controllerOf(actor)): Change[] {
  return game.combats.contents.flatMap(({ combatants }): Change[] => {
    const [own, ahead] = [actor.uuid, controller].map((uuid) => combatants.find((one) => one.actor?.uuid === uuid));
    if (!controller || !own || typeof ahead?.initiative !== "number") return [];
    const to = Math.round(ahead.initiative * 100 - 1) / 100;
    const fields = [{ path: "initiative", from: own.initiative, to }];
    return own.initiative === to ? [] : [{ op: "set", uuid: own.uuid, fields }];
  });
}

/** Two that control each other would chase one another down the order for ever. */
function isInCircle(actor: Actor.Implementation): boolean {
  const chain = new Set<string>();
  for (let one: typeof actor | null = actor; one; one = findActor(controllerOf(one))) {
    if (chain.has(one.uuid)) return true;
    chain.add(one.uuid);
  }
  return false;
}

export function keepControlledBehind(): void {
  Hooks.on("updateCombatant", ({ parent }, changes) => {
    if (!("initiative" in changes)) return;
    const actors = parent.combatants.contents.flatMap(({ actor }) => (actor && controllerOf(actor) ? actor : []));
    for (const actor of actors) if (!isInCircle(actor)) void enqueue(() => makeChanges(fallInBehind(actor)));
  });
}

/** Only a GM, or an owner of its controller, acts for a controlled model. */
export function requireCommand(actor: Actor.Implementation, user: User.Implementation | null, moment: Moment): void {
  const controller = controllerOf(actor, moment);
  if (controller === undefined || user?.isGM) return;
  if (!user || !findActor(controller)?.testUserPermission(user, "OWNER")) {
    forbid(moment, "cond.controlled", { name: actor.party });
  }
}
