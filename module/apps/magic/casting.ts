/** From a click on a spell to its card, its template or its dialog. */
import { nameOf, t } from "../../i18n.ts";
import { requireAuthority } from "../../play/cards/post.ts";
import { cast } from "../../play/magic/cast.ts";
import { damageOf, type Spell } from "../../play/magic/spells.ts";
import { now } from "../../play/moment.ts";
import { Refusal } from "../../refusal.ts";
import { castOdds } from "../../rules/magic/odds.ts";
import type { Casting } from "../../rules/magic/spell.ts";
import { TEMPLATES } from "../../rules/table/templates.ts";
import { bonusesOf, bonusField } from "../dialogs/bonuses.ts";
import { type Field, openForm, type Values } from "../dialogs/form.ts";
import { damageFigure, renderOdds, testFigure } from "../dialogs/odds.ts";
import { asReach, reachField } from "../dialogs/shapes.ts";
import { type Step, stepOf, type Typed } from "./steps.ts";
import { diceWords } from "./words.ts";

function preview(spell: Spell, casting: Casting, { damageBonus = 0 }: Typed): Promise<string> {
  const dealt = damageOf(spell, damageBonus);
  return renderOdds({
    sums: [testFigure(casting.test), ...(dealt ? [damageFigure(dealt.damage, diceWords)] : [])],
    columns: [{ title: t("Dialog.chance"), odds: castOdds(casting) }],
  });
}

function openCasting(actor: Actor.Implementation, spell: Spell, step: Step): Promise<void> {
  const { area, does } = spell.system;
  const most = area.template !== "none" && TEMPLATES[area.template].reaches ? asReach(area.reach) : 1;
  const fields: Field[] = [
    bonusField("bonus"),
    bonusField("damageBonus", does === "damage"),
    ...(most > 1 ? [reachField(most, most)] : []),
  ];
  const typedIn = (values: Values): Typed => ({
    ...bonusesOf(values),
    reach: asReach(values.text("reach")),
  });
  return openForm({
    name: "cast",
    title: nameOf(spell.label),
    confirm: t(area.template === "none" ? "Magic.cast" : "Area.place"),
    fields,
    preview(values) {
      const casting = step.look(now(actor), typedIn(values));
      return casting ? preview(spell, casting, typedIn(values)) : Promise.resolve("");
    },
    submit: (values) => step.run(typedIn(values)),
  });
}

/** Beginning a spell that takes rounds rolls nothing, so it has no dialog. */
export async function useSpell(spell: Spell, { dialog }: { dialog: boolean }): Promise<unknown> {
  const { actor } = spell;
  if (!actor) throw new Refusal("gone.item");
  if (actor.pack) throw new Refusal("inCompendium");
  requireAuthority(game.user, cast, { actor, target: null });
  const step = stepOf(actor, spell);
  const rolls = step.look(now(actor)) !== null;
  return await (dialog && rolls ? openCasting(actor, spell, step) : step.run());
}
