/** A click on a weapon that has an area. */
import { nameOf, t } from "../../i18n.ts";
import { arm } from "../../play/areas/launch.ts";
import type { Armed, Order } from "../../play/areas/procedure.ts";
import { isCentred, type Shape } from "../../play/areas/shape.ts";
import { blast } from "../../play/areas/weapons.ts";
import type { Weapon } from "../../play/weapons.ts";
import { Refusal } from "../../refusal.ts";
import { testChance } from "../../rules/odds/skill.ts";
import type { Label } from "../../rules/parts.ts";
import { type TemplateKind, TEMPLATES } from "../../rules/table/templates.ts";
import { lay, measuredScene, stanceOf } from "../laying.ts";
import { tokenOf } from "../selection.ts";
import { bonusesOf, bonusField } from "./bonuses.ts";
import { openForm, type Values } from "./form.ts";
import { chanceColumns, damageFigure, renderOdds, testFigure } from "./odds.ts";
import { asReach, reachField } from "./shapes.ts";

/** The number needed with its chance, if there is a test, and the damage. */
export function previewArea({ launch: { test }, payload }: Armed, note?: string): Promise<string> {
  return renderOdds({
    sums: [...(test ? [testFigure(test)] : []), damageFigure(payload?.damage ?? [])],
    columns: chanceColumns(test && testChance(test)),
    note: note ?? (payload?.halves ? t("Area.halvesNote") : undefined),
  });
}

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
    ...bonusesOf(values),
  });
  await openForm({
    name: "blast",
    title: nameOf(weapon.label),
    confirm: t("Area.place"),
    fields: [bonusField("bonus", tested), bonusField("damageBonus"), ...(reach > 1 ? [reachField(reach, reach)] : [])],
    preview: (values) => previewArea(arm(blast, actor, order(values))),
    submit: (values) => {
      lay(blast, actor, order(values));
    },
  });
}
