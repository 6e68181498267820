/** Putting a poison or a disease on the table: on a token, or as a cloud. */
import { isHazard, requireSound } from "../../documents/hazards.ts";
import { nameOf, t } from "../../i18n.ts";
import { mark } from "../../play/areas/freehand.ts";
import { exposeTo, sourceOf } from "../../play/hazards/exposing.ts";
import { Refusal } from "../../refusal.ts";
import { openForm } from "../dialogs/form.ts";
import { shapeFields, shapeOf } from "../dialogs/shapes.ts";
import { lay, stanceOf } from "../laying.ts";
import { knownHazards } from "./sheet.ts";

export async function openCloud(hazards = knownHazards()): Promise<void> {
  stanceOf(undefined);
  const [first] = hazards;
  if (!first) throw new Refusal("hazard.noneMade");
  const options = hazards.map(({ uuid, name }) => ({ value: uuid, label: name }));
  await openForm({
    name: "cloud",
    title: t("Tool.cloud"),
    confirm: t("Area.place"),
    fields: [{ name: "hazard", label: t("Hazard.cloudOf"), value: first.uuid, options }, ...shapeFields("large")],
    submit(values) {
      const cloud = sourceOf(hazards.find(({ uuid }) => uuid === values.text("hazard")) ?? first);
      requireSound(nameOf(cloud), cloud.hazard);
      const order = { ...stanceOf(undefined), ...shapeOf(values), ranks: null, cloud };
      lay(mark, null, order);
    },
  });
}

/** Dropped on a token it exposes that model, and on bare ground it makes a cloud. */
export async function dropHazard(
  item: Item.Implementation,
  token: TokenDocument.Implementation | undefined,
): Promise<void> {
  if (!isHazard(item)) return;
  if (!game.user.isGM) throw new Refusal("gmOnly");
  if (token && !token.actor) throw new Refusal("targetWithoutActor");
  await (token?.actor ? exposeTo(token.actor, item) : openCloud([item]));
}
