/** Mira e Tiro Certeiro: one action to aim, and another, after everyone else's, to shoot. */
import { Refusal } from "../../refusal.ts";
import { blowParts } from "../../rules/fight/blows.ts";
import { type Location, LOCATIONS } from "../../rules/terms.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import type { Moment } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { blowProcedure } from "../procedures/attack.ts";
import type { BlowContext } from "../procedures/modifiers.ts";
import { typedChoice } from "../procedures/typed.ts";
import { type AttackIntent, squareUp } from "../procedures/wielding.ts";
import { waitingCards } from "../resources/waiting.ts";
import { beginStatus, runningStatus, stopStatus } from "./statuses.ts";

interface Aim {
  /** The target's uuid, and the weapon's id. */
  target: string;
  weapon: string;
  location: Location;
}

export function aimOf(actor: Actor.Implementation, moment: Moment): Aim | null {
  const { items = [], amount = 0 } = runningStatus(actor, "aiming", moment)[0]?.effect ?? {};
  const [[target, weapon], location] = [items, LOCATIONS[amount]];
  return target && weapon && location ? { target, weapon, location } : null;
}

export const aim: Procedure<AttackIntent & { location: Location }, object, null> = {
  kind: "aim",
  rule: noDice,

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    if (intent.mode !== "direct") throw new Refusal("blow.noMissile", { name: actor.party });
    if (aimOf(actor, moment)) throw new Refusal("blow.aimingAlready", { name: actor.party });
    typedChoice("location", intent.location, LOCATIONS);
    // The shot must be one that could be made now, with an action left for it.
    squareUp(cast, intent, moment, { count: 2 });
    return {};
  },

  plan(played) {
    const { intent } = played;
    const actor = required(played, "actor");
    const held = {
      items: [required(played, "target").uuid, intent.weapon],
      amount: LOCATIONS.indexOf(intent.location),
    };
    return { actions: [actor], changes: beginStatus(played, actor, "aiming", { rounds: 0, ...held }) };
  },
};

function requireAim({ actor, target, intent, moment }: BlowContext): Aim {
  const held = aimOf(actor, moment);
  // The aim ends only as its shot is applied, which may wait on a defence.
  const loosed = waitingCards(actor, moment).some(({ kind, round }) => kind === "aimedShot" && round === moment.round);
  if (!held || loosed || intent.mode !== "direct") throw new Refusal("blow.notAiming", { name: actor.party });
  if (held.target !== target.uuid || held.weapon !== intent.weapon)
    forbid(moment, "blow.otherAim", { name: actor.party });
  return held;
}

export const aimedShot = blowProcedure({
  kind: "aimedShot",
  check: requireAim,
  extra: () => blowParts("aimedShot"),
  location: (context) => requireAim(context).location,
  changes: ({ actor, moment }) => (actor ? stopStatus(actor, "aiming", moment) : []),
});
