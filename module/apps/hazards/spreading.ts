/** Putting a poison or a disease on the table: on a token, or as a cloud. */
import { isHazard, requireSound } from "../../documents/item.ts";
import { nameOf, t } from "../../i18n.ts";
import { mark } from "../../play/areas/freehand.ts";
import { exposeTo, sourceOf } from "../../play/hazards/exposing.ts";
import { typedChoice } from "../../play/procedures/typed.ts";
import { centreOf } from "../../play/table/bases.ts";
import { orWarn, Refusal } from "../../refusal.ts";
import { distance } from "../../rules/table/plane.ts";
import { TEMPLATE_KINDS, TEMPLATES } from "../../rules/table/templates.ts";
import type { Point } from "../../rules/table/types.ts";
import { asReach, reachField } from "../dialogs/blast.ts";
import { openForm, optionsOf, type Values } from "../dialogs/form.ts";
import { lay, stanceOf } from "../laying.ts";
import { knownHazards } from "./sheet.ts";

export async function openCloud(hazards = knownHazards()): Promise<void> {
  stanceOf(undefined);
  const [first] = hazards;
  if (!first) throw new Refusal("hazard.noneMade");
  const kindOf = (values: Values) => typedChoice("template", values.text("kind"), TEMPLATE_KINDS);
  const hasReaches = (values: Values): boolean => TEMPLATES[kindOf(values)].reaches;
  const options = hazards.map(({ uuid, name }) => ({ value: uuid, label: name }));
  await openForm({
    name: "cloud",
    title: t("Tool.cloud"),
    confirm: t("Area.place"),
    fields: [
      { name: "hazard", label: t("Hazard.cloudOf"), value: first.uuid, options },
      { name: "kind", label: t("Area.shape"), value: "large", options: optionsOf(TEMPLATE_KINDS, "Template") },
      { ...reachField(3, 1), when: hasReaches },
    ],
    submit(values) {
      const cloud = sourceOf(hazards.find(({ uuid }) => uuid === values.text("hazard")) ?? first);
      requireSound(nameOf(cloud), cloud.hazard);
      const reach = hasReaches(values) ? asReach(values.text("reach")) : 1;
      const order = { ...stanceOf(undefined), kind: kindOf(values), reach, ranks: null, cloud };
      lay(mark, null, order);
    },
  });
}

async function dropAt(point: Point, uuid: string): Promise<void> {
  const item: unknown = await fromUuid(uuid as never); // The typings want a uuid that they can read.
  if (!(item instanceof CONFIG.Item.documentClass) || !isHazard(item)) return;
  if (!game.user.isGM) throw new Refusal("gmOnly");
  const token = canvas.scene?.tokens.contents.findLast(
    (one) => distance(centreOf(one), point) <= one.getSize().width / 2,
  );
  if (token && !token.actor) throw new Refusal("targetWithoutActor");
  await (token?.actor ? exposeTo(token.actor, item) : openCloud([item]));
}

/** Dropped on a token it exposes that model, and on bare ground it makes a cloud. */
export function listenForDrops(): void {
  Hooks.on("dropCanvasData", (_canvas, data) => {
    const { type, uuid } = data as { type?: unknown; uuid?: unknown }; // Anything can be dropped.
    if (type === "Item" && typeof uuid === "string") void orWarn(() => dropAt(data, uuid));
  });
}
