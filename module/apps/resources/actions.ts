/** The action bar's ways to spend a resource, and to repair. */
import { t } from "../../i18n.ts";
import { isOverruling } from "../../play/overrule.ts";
import { CRAFT_SKILL, type Durable, repair, wornItems } from "../../play/resources/repair.ts";
import { strain, strainSetting } from "../../play/resources/strain.ts";
import { virtue, VIRTUE_COST } from "../../play/resources/virtue.ts";
import type { Weapon } from "../../play/weapons.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { type Action, cardAction, type Selected } from "../bar/actions.ts";
import { targetedActors } from "../selection.ts";

function strainAction(actor: Actor.Implementation, { id, name }: Weapon): Action {
  const figures = { damage: strainSetting("durabilityDamage"), most: strainSetting("durabilityMost") };
  return cardAction({
    ...{ id: `strain-${id ?? ""}`, group: "magic", icon: "hammer", cost: 0, procedure: strain },
    label: t("Resources.strain.name", { weapon: name }),
    hint: t("Resources.strain.hint", figures),
    price: t("Resources.strain.price"),
    cast: () => ({ actor }),
    intent: () => ({ weapon: id ?? "" }),
  });
}

const repairAction = (actor: Actor.Implementation, target: Actor.Implementation, item: Durable): Action =>
  cardAction({
    ...{ id: `repair-${item.id ?? ""}`, group: "other", icon: "screwdriver-wrench", procedure: repair },
    label: t("Resources.repair.name", { item: item.name }),
    hint: t("Resources.repair.hint", { name: target.name }),
    cast: () => ({ actor, target }),
    intent: () => ({ item: item.id ?? "", label: item.label }),
    odds: ({ test }) => test && testChance(test),
  });

/** One who has the skill also mends a targeted companion's gear, in place of its own. */
function ownerFor(actor: Actor.Implementation): Actor.Implementation {
  const able = actor.skill(CRAFT_SKILL) ?? isOverruling();
  const companions = able ? targetedActors().filter((other) => other.hasPlayerOwner) : [];
  return companions[0] ?? actor;
}

export function resourceActions({ actor }: Selected): Action[] {
  const held = actor.itemsOf("weapon").filter(({ system }) => system.equipped && system.hands > 0);
  const owner = ownerFor(actor);
  return [
    cardAction({
      ...{ id: "virtue", group: "magic", icon: "sun", cost: 0, procedure: virtue },
      price: t("Magic.virtude", VIRTUE_COST),
      cast: () => ({ actor }),
      intent: () => VIRTUE_COST,
    }),
    ...(strainSetting("durabilityMost") > 0 ? held.map((weapon) => strainAction(actor, weapon)) : []),
    ...wornItems(owner).map((item) => repairAction(actor, owner, item)),
  ];
}
