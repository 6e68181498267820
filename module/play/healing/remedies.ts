/** Healing that rolls no dice: a potion, and the GM's word. */
import { Refusal } from "../../refusal.ts";
import { cure as cured, liveExposures } from "../../rules/hazards/cure.ts";
import { healedByMagic } from "../../rules/healing/magic.ts";
import type { Label } from "../../rules/parts.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import { requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { ruling, something } from "../procedures/rulings.ts";
import { typedNumber } from "../procedures/typed.ts";
import { shift } from "../resources/pools.ts";
import { healByMagic, needsMagic } from "./magic.ts";
import { patientChanges, patientOf, requireAlive } from "./patient.ts";
import { requireAtHand } from "./reach.ts";

export const potionsOf = (actor: Actor.Implementation): Item.OfType<"gear">[] =>
  actor.itemsOf("gear").filter(({ system }) => system.healing > 0 && system.quantity > 0);

/** House: one action, to drink it or to pour it into another. */
export const potion: Procedure<{ item: string; label: Label }, { levels: number }, null> = {
  kind: "potion",
  rule: noDice,

  prepare(cast, { item, label }, moment) {
    const [actor, patient] = [required(cast, "actor"), required(cast, "target")];
    requireAlive(patient, moment);
    const flask = potionsOf(actor).find(({ id }) => id === item);
    if (!flask) throw new Refusal("care.noPotion", { name: actor.party, item: label });
    requireAction(actor, moment);
    const levels = flask.system.healing;
    if (!needsMagic(patient, moment, levels)) forbid(moment, "care.nothing.magic", { name: patient.party });
    requireAtHand(actor, patient, moment);
    return { levels };
  },

  plan(played) {
    const flask = played.actor?.items.get(played.intent.item);
    const spent = flask ? shift(flask.uuid, "system.quantity", -1, Infinity) : [];
    return {
      actions: [played.actor],
      changes: [...healByMagic(played, required(played, "target"), played.input), ...spent],
    };
  },
};

/** For a priest's or a centre's magic that is on no sheet. */
export const mend = ruling<{ levels: number }>("mend", (target, { levels }, { id, at }) => {
  requireAlive(target, { at, unseen: new Set() });
  const healed = healedByMagic(patientOf(target), at, Math.max(0, typedNumber(levels)));
  return something(patientChanges(id, target, healed), "care.nothing.magic", target);
});

/** For an antidote or a talent. `name` is kept for the card. */
export const cure = ruling<{ exposure: string; name: string }>("cure", (target, intent, { id, at }) => {
  requireAlive(target, { at, unseen: new Set() });
  const patient = patientOf(target);
  const exposure = liveExposures(patient, at).find((one) => one.id === intent.exposure);
  if (!exposure) throw new Refusal("care.nothing.cure", { name: target.party });
  return patientChanges(id, target, cured(patient, exposure, at));
});
