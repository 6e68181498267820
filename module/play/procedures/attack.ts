import { type Blow, type BlowResult, engage, strike } from "../../rules/attack/blow.ts";
import { defenceModifiers } from "../../rules/attack/situation.ts";
import { setting } from "../../settings.ts";
import { type Procedure, required } from "../cards/procedure.ts";
import { aftermath } from "./aftermath.ts";
import { defenceSkill, guardOf } from "./defence.ts";
import { typedChoice } from "./typed.ts";
import { type AttackIntent, squareUp, weaponOf } from "./wielding.ts";
import { briefOfHarm } from "./wounding.ts";

export interface AttackInput extends Blow {
  /** The slug of the skill that the target would defend with. */
  defenceSkill: string;
}

/** A blow in melee, or a direct shot. */
export const attack: Procedure<AttackIntent, AttackInput, BlowResult> = {
  kind: "attack",

  prepare(cast, intent, moment) {
    const mode = typedChoice("mode", intent.mode, ["melee", "direct"]);
    const { grip, victim, ...sides } = squareUp(cast, intent, moment);
    const target = required(cast, "target");
    const slug = defenceSkill(target, mode === "direct", moment);
    const extra = { ...sides.extra, ...defenceModifiers(mode, intent.situation, setting("surpriseLowersPassive")) };
    const figures = engage({ ...sides, extra, guard: guardOf(target, slug, moment) });
    return { ...(grip && { grip }), ...figures, victim, defenceSkill: slug };
  },

  rule: strike,
  rolls: ({ grip, attack }) => [attack?.roll, attack?.defence, grip?.roll],
  wounds: ({ harm }) => (harm?.wounds.length ?? 0) > 0,

  brief: ({ attack, harm }) => ({
    needed: attack?.needed.total ?? null,
    total: attack?.roll.total ?? null,
    hit: attack?.hit ?? false,
    ...briefOfHarm(harm),
  }),

  plan(played) {
    const { actor, target, intent, outcome } = played;
    return {
      actions: [actor, outcome.attack?.defence ? target : null],
      changes: outcome.attack ? aftermath(played, weaponOf(actor, intent)) : [],
    };
  },
};
