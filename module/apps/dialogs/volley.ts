/** The prompt for a volley: who shoots, and against what difficulty. */
import { nameOf, t } from "../../i18n.ts";
import { arm } from "../../play/areas/launch.ts";
import { firesIndirectly, volley } from "../../play/areas/weapons.ts";
import { basesOn } from "../../play/table/bases.ts";
import { whyUnusable } from "../../play/weapons.ts";
import { Refusal } from "../../refusal.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { lay, measuredScene, stanceOf } from "../laying.ts";
import { selectedTokens } from "../selection.ts";
import { previewArea } from "./blast.ts";
import { bonusesOf, bonusField } from "./bonuses.ts";
import { difficultyFields, difficultyOf } from "./difficulty.ts";
import { openForm, type Values } from "./form.ts";

/** This user's models that can shoot in an arc now: the selected ones, and their allies. */
function archersAtHand() {
  const selected = selectedTokens();
  const sides = selected.map(({ disposition }) => disposition);
  const archers = basesOn(measuredScene()).flatMap(({ token }) => {
    const { actor } = token;
    const allied = selected.length === 0 || sides.includes(token.disposition);
    if (!allied || !actor?.isUltenor || !actor.isOwner || actor.model.state.cannotAct) return [];
    const bow = actor.itemsOf("weapon").find((weapon) => firesIndirectly(weapon) && !whyUnusable(weapon));
    return bow ? [{ token, actor, bow, selected: selected.includes(token) }] : [];
  });
  // An actor with two tokens is one archer.
  return archers
    .sort((a, b) => Number(b.selected) - Number(a.selected))
    .filter(({ actor }, index, all) => all.findIndex((other) => other.actor === actor) === index);
}

export async function openVolley(): Promise<void> {
  const archers = archersAtHand();
  if (archers.length < 2) throw new Refusal("area.fewArchers");
  const picked = archers.filter(({ selected }) => selected).length >= 2;

  /** The volley that the best of the ticked archers leads: by the chance to pass, and then by Agilidade. */
  function best(values: Values) {
    const ticked = archers.filter((_, index) => values.flag(`archer${index}`));
    const led = ticked.map((leader) => {
      const order = {
        ...stanceOf(leader.token),
        ...{ kind: "small" as const, reach: 1 as const, difficulty: difficultyOf(values) ?? "moderado" },
        ...bonusesOf(values),
        archers: [leader, ...ticked.filter((one) => one !== leader)].map(({ token, bow }) => ({
          token: token.id ?? "",
          weapon: bow.id ?? "",
        })),
      };
      const armed = arm(volley, leader.actor, order);
      const { test, steadiness } = armed.launch;
      return { leader, order, armed, chance: (test && testChance(test)) ?? 0, agilidade: steadiness?.amount ?? 0 };
    });
    const [first] = led.sort((a, b) => b.chance - a.chance || b.agilidade - a.agilidade);
    if (!first) throw new Refusal("area.fewArchers");
    return first;
  }

  await openForm({
    name: "volley",
    title: t("Card.kind.volley"),
    confirm: t("Area.place"),
    fields: [
      ...difficultyFields(),
      bonusField("bonus"),
      bonusField("damageBonus"),
      ...archers.map(({ actor, bow, selected }, index) => ({
        name: `archer${index}`,
        label: `${nameOf(actor.party)} (${nameOf(bow.label)})`,
        value: selected || !picked,
      })),
    ],
    preview(values) {
      const { leader, armed } = best(values);
      return previewArea(armed, t("Area.volleyNote", { name: nameOf(leader.actor.party) }));
    },
    submit(values) {
      const { leader, order } = best(values);
      lay(volley, leader.actor, order);
    },
  });
}
