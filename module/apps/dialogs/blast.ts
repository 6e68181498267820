/** A click on a weapon that has an area. */
import { figure, nameOf, t } from "../../i18n.ts";
import { arm } from "../../play/areas/launch.ts";
import type { Armed, Order } from "../../play/areas/procedure.ts";
import { isCentred, type Shape } from "../../play/areas/shape.ts";
import { blast } from "../../play/areas/weapons.ts";
import type { Weapon } from "../../play/weapons.ts";
import { Refusal } from "../../refusal.ts";
import { neededFor } from "../../rules/dice/test.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { type Label, sum } from "../../rules/parts.ts";
import { type Reach, REACHES, type TemplateKind, TEMPLATES } from "../../rules/table/templates.ts";
import { lay, measuredScene, stanceOf } from "../laying.ts";
import { tokenOf } from "../selection.ts";
import { type Field, openForm, type Values } from "./form.ts";
import { renderOdds } from "./odds.ts";

/** The number needed with its chance, if there is a test, and the damage. */
export function previewArea({ launch: { test }, payload }: Armed, note?: string): Promise<string> {
  const needed = test?.difficulty && neededFor(test.roller.parts, test.difficulty);
  const chance = test && testChance(test);
  const damage = sum(...(payload?.damage ?? []));
  return renderOdds({
    sums: [
      ...(needed ? [{ title: t("Card.needed"), sum: needed, total: `${figure(needed.total)}+` }] : []),
      { title: t("Dialog.damageBeforeRd"), sum: damage, total: figure(damage.total) },
    ],
    columns: chance === null ? [] : [{ title: t("Dialog.chance"), odds: { hit: chance, levels: {} } }],
    success: t("Card.degree.success"),
    note: note ?? (payload?.halves ? t("Area.halvesNote") : undefined),
  });
}

export const reachField = (most: Reach, value: Reach): Field => ({
  name: "reach",
  label: t("Area.reach"),
  value: String(value),
  options: REACHES.filter((reach) => reach <= most).map((reach) => ({ value: String(reach), label: String(reach) })),
});

export const asReach = (value: number | string): Reach => REACHES.find((reach) => reach === Number(value)) ?? 1;

/** The order for the template that an actor's item names, at its full reach. */
export function orderFor(actor: Actor.Implementation, item: Label, shape: Shape & { template: TemplateKind }): Order {
  measuredScene();
  const token = tokenOf(actor);
  if (!token) throw new Refusal("area.noToken", { name: actor.party, weapon: item });
  const kind = shape.template;
  return { ...stanceOf(token, isCentred(shape)), kind, reach: TEMPLATES[kind].reaches ? asReach(shape.reach) : 1 };
}

/** One click begins the placing. The dialog comes first, for modifiers and a shorter reach. */
export async function beginBlast(
  actor: Actor.Implementation,
  weapon: Weapon,
  kind: TemplateKind,
  dialog: boolean,
): Promise<void> {
  const shaped = orderFor(actor, weapon.label, { ...weapon.system.area, template: kind });
  const { reach } = shaped;
  const plain = { ...shaped, weapon: weapon.id ?? "", bonus: 0, damageBonus: 0 };
  if (!dialog) {
    lay(blast, actor, plain);
    return;
  }

  const tested = arm(blast, actor, plain).launch.test !== null;
  const order = (values: Values) => ({
    ...plain,
    reach: asReach(values.text("reach")),
    bonus: values.number("bonus"),
    damageBonus: values.number("damageBonus"),
  });
  await openForm({
    name: "blast",
    title: nameOf(weapon.label),
    confirm: t("Area.place"),
    fields: [
      { name: "bonus", label: t("Dialog.bonus"), value: 0, when: () => tested },
      { name: "damageBonus", label: t("Dialog.damageBonus"), value: 0 },
      ...(reach > 1 ? [reachField(reach, reach)] : []),
    ],
    preview: (values) => previewArea(arm(blast, actor, order(values))),
    submit: (values) => {
      lay(blast, actor, order(values));
    },
  });
}
