/** What a click on a spell does: it begins the spell, casts it at one model, or takes up its template. */
import { momentFor, prepareCard } from "../../play/action-checks.ts";
import { arm } from "../../play/areas/launch.ts";
import { post } from "../../play/cards/post.ts";
import { castArea } from "../../play/magic/cast-area.ts";
import { cast, plainCast } from "../../play/magic/cast.ts";
import { beginCasting } from "../../play/magic/long-casting.ts";
import { begunBy, invoke, isHostile, orderOf, type Spell, takesRounds } from "../../play/magic/spells.ts";
import type { Moment } from "../../play/moment.ts";
import type { Casting } from "../../rules/magic/spell.ts";
import type { Reach } from "../../rules/table/templates.ts";
import { isSecret } from "../../secrets.ts";
import { orderFor } from "../dialogs/blast.ts";
import { lay } from "../laying.ts";
import { singleTarget, tokenOf } from "../selection.ts";

type AnyActor = Actor.Implementation;

/** What the dialog can change. */
export interface Typed {
  bonus?: number;
  damageBonus?: number;
  reach?: Reach;
}

export interface Step {
  actions: number;
  mana: number;
  /** Throws a `Refusal`, or gives what would be rolled; null if nothing is. */
  look(moment: Moment, typed?: Typed): Casting | null;
  run(typed?: Typed): unknown;
}

function beginning(actor: AnyActor, spell: Spell): Step {
  const intent = { spell: spell.id ?? "", mana: spell.system.mana };
  return {
    ...{ actions: 1, mana: intent.mana },
    look(moment) {
      prepareCard(beginCasting, { actor, target: null }, intent, moment);
      return null;
    },
    run: () => post(beginCasting, { actor }, intent),
  };
}

/** With no target, a spell that does no harm is cast on its caster. */
function atOneModel(actor: AnyActor, spell: Spell): Step {
  const aim = ({ bonus = 0, damageBonus = 0 }: Typed = {}) => {
    const own = tokenOf(actor);
    const chosen = game.user.targets.size > 0 || isHostile(spell) ? singleTarget() : { actor, token: own };
    const intent = { ...plainCast(spell, own, chosen.token), bonus, damageBonus };
    return [{ actor, target: chosen.actor }, intent] as const;
  };
  return {
    ...orderOf(spell),
    look(moment, typed) {
      // What no target would mend is said first.
      invoke(actor, orderOf(spell), momentFor({ kind: cast.kind, intent: orderOf(spell) }, moment));
      const [all, intent] = aim(typed);
      const { test, blow, gates } = prepareCard(cast, all, intent, moment);
      // The odds of each wound would give a secret target's armour away.
      return { test, blow: isSecret(all.target.party) ? null : blow, ...(gates && { gates }) };
    },
    run: (typed) => post(cast, ...aim(typed)),
  };
}

function onTemplate(actor: AnyActor, spell: Spell, shape: Parameters<typeof orderFor>[2]): Step {
  const order = (typed?: Typed) => ({ ...orderFor(actor, spell.label, shape), ...orderOf(spell), ...typed });
  return {
    ...orderOf(spell),
    look(moment, typed) {
      const { attempt, gates } = arm(castArea, actor, order(typed), moment);
      return attempt ? { test: attempt, blow: null, ...(gates && { gates }) } : null;
    },
    run: (typed) => {
      lay(castArea, actor, order(typed));
    },
  };
}

export function stepOf(actor: AnyActor, spell: Spell): Step {
  const { area } = spell.system;
  if (takesRounds(spell) && !begunBy(actor)?.items.includes(spell.id ?? "")) return beginning(actor, spell);
  return area.template === "none"
    ? atOneModel(actor, spell)
    : onTemplate(actor, spell, { ...area, template: area.template });
}
