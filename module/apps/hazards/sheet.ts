/** The fields of poisons and diseases, and those that they add to gear and weapons. */
import { isHazard } from "../../documents/hazards.ts";
import { byName, t } from "../../i18n.ts";
import { findCoating } from "../../play/hazards/coating.ts";
import { type FieldGroup, type FieldViewer, group } from "../sheets/views/common.ts";

export function hazardGroups(item: Item.OfType<"poison" | "disease">, field: FieldViewer): FieldGroup[] {
  const difficulty = field("hazard.difficulty", { choices: "Reason" });
  // An exposure's times are rolled and its wound is written, so only these still change anything.
  if (item.system.exposure)
    return game.user.isGM ? [group("details", field("hazard.potency"), difficulty, field("secret"))] : [];
  const length = (name: string) => [
    field(`hazard.${name}.amount`),
    field(`hazard.${name}.unit`, { choices: "Hazard.unit" }),
  ];
  const nature =
    item.type === "poison"
      ? field("hazard.delivery", { choices: "Hazard.delivery" })
      : field("hazard.symptom", { choices: "Hazard.symptom" });
  return [
    group("details", nature, field("hazard.potency"), difficulty),
    group("hazardOnset", ...length("onset"), field("secret")),
    group(
      "hazardEffect",
      field("hazard.level", { choices: "Level" }),
      field("hazard.fadiga"),
      field("hazard.necrosis", { choices: "Hazard.necrosis" }),
      ...length("interval"),
      field("hazard.paralysis"),
    ),
  ];
}

export const gearFields = (_gear: Item.OfType<"gear">, field: FieldViewer): FieldGroup["fields"] => [
  field("healing"),
  field("supplies"),
];

/** The world's poisons and diseases that this user can see, by name. */
export const knownHazards = (): Item.OfType<"poison" | "disease">[] =>
  game.items.contents
    .flatMap((item: Item.Implementation) => (isHazard(item) ? [item] : []))
    .filter((item) => item.testUserPermission(game.user, "LIMITED"))
    .sort(byName);

export async function coatingFields(
  { system: { coating } }: Item.OfType<"weapon" | "spell">,
  field: FieldViewer,
): Promise<FieldGroup["fields"]> {
  const choices = new Map([
    ["", t("Hazard.uncoated")],
    ...knownHazards().map(({ uuid, name }) => [uuid, name] as const),
  ]);
  if (!choices.has(coating)) {
    const found = await findCoating(coating);
    // Only one of the world's is a secret.
    choices.set(coating, found?.pack ? found.name : t(found ? "Hazard.unknownCoating" : "Hazard.goneCoating"));
  }
  return [field("coating", { choices })];
}
