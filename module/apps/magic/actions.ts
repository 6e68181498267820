/** The action bar's spells and talents. */
import { t } from "../../i18n.ts";
import { dropCasting } from "../../play/magic/long-casting.ts";
import { begunBy, type Spell } from "../../play/magic/spells.ts";
import { talent, talentsOf } from "../../play/magic/talent.ts";
import { castChance } from "../../rules/magic/odds.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { type Action, cardAction, type Selected } from "../bar/actions.ts";
import { sorted } from "../sheets/sorting.ts";
import { joined } from "../sheets/views/common.ts";
import { useSpell } from "./casting.ts";
import { stepOf } from "./steps.ts";
import { manaPrice, modifierLines, spellSummary } from "./words.ts";

const ICONS = { damage: "wand-sparkles", healing: "hand-holding-medical", none: "hat-wizard" };

function spellAction(actor: Actor.Implementation, spell: Spell): Action {
  const step = stepOf(actor, spell);
  const begun = begunBy(actor)?.items.includes(spell.id ?? "");
  return {
    ...{ id: `spell-${spell.id ?? ""}`, group: "magic", icon: ICONS[spell.system.does] },
    label: begun ? t("Magic.finish", { spell: spell.name }) : spell.name,
    hint: spellSummary(spell),
    cost: step.actions,
    ...(step.mana > 0 && { price: manaPrice(step.mana) }),
    look(moment) {
      const casting = step.look(moment);
      return casting && castChance(casting);
    },
    run: (options) => useSpell(spell, options),
  };
}

function talentAction(actor: Actor.Implementation, { id, name, system }: Item.OfType<"trait">): Action {
  const { virtude, rounds, modifiers } = system;
  return cardAction({
    ...{ id: `talent-${id ?? ""}`, group: "magic", icon: "star", label: name, procedure: talent },
    hint: joined(t("Magic.talentHint"), ...modifierLines(modifiers.map((modifier) => ({ ...modifier, rounds })))),
    ...(virtude > 0 && { price: t("Magic.virtude", { virtude }) }),
    cast: () => ({ actor }),
    intent: () => ({ trait: id ?? "", virtude }),
    odds: ({ test }) => testChance(test),
  });
}

export function magicActions({ actor }: Selected): Action[] {
  const drop = cardAction({
    ...{ id: "dropCasting", group: "magic", icon: "ban", cost: 0, procedure: dropCasting },
    cast: () => ({ actor }),
    intent: () => ({}),
  });
  return [
    ...sorted(actor.itemsOf("spell")).map((spell) => spellAction(actor, spell)),
    ...(begunBy(actor) ? [drop] : []),
    ...sorted(talentsOf(actor)).map((trait) => talentAction(actor, trait)),
  ];
}
