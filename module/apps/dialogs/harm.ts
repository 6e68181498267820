/** The GM's prompt for damage by hand. */
import { t } from "../../i18n.ts";
import { post } from "../../play/cards/post.ts";
import { harm, type HarmIntent } from "../../play/procedures/harm.ts";
import { burn } from "../../play/hazards/burn.ts";
import { DAMAGE_TYPES, type DamageType, isLocated, type Location, LOCATIONS } from "../../rules/terms.ts";
import { ORGANS, type WoundFact } from "../../rules/wounds/facts.ts";
import { openForm, optionsOf, type Values } from "./form.ts";
import { titled } from "./title.ts";

/** With a `wound`, the new one takes its place. */
export function openHarm(targets: readonly Actor.Implementation[], wound?: WoundFact): Promise<void> {
  const typeOf = (values: Values) => values.text("type") as DamageType;
  const mayRoll = (values: Values): boolean => !wound && typeOf(values) === "fire";
  const rolls = (values: Values): boolean => mayRoll(values) && values.flag("unlisted");
  const places = LOCATIONS.map((value) => ({ value, label: targets[0]?.locationName(value) ?? value }));
  return openForm({
    name: "harm",
    title: titled(wound ? "Card.editedWound" : "Tool.harm", targets),
    confirm: t("Card.verdict.apply"),
    fields: [
      { name: "amount", label: t("Reason.damage"), value: wound?.damage ?? 5, when: (values) => !rolls(values) },
      {
        name: "type",
        label: t("Dialog.type"),
        value: wound?.type ?? "slashing",
        options: optionsOf(DAMAGE_TYPES, "DamageType"),
      },
      { name: "unlisted", label: t("Hazard.unlistedFire"), value: false, when: mayRoll },
      {
        name: "location",
        label: t("Card.location"),
        value: wound?.location ?? "",
        options: [{ value: "", label: t("Dialog.rollLocation") }, ...places],
        when: (values) => isLocated(typeOf(values)),
      },
      {
        name: "organ",
        label: t("Dialog.organ"),
        value: "",
        options: [{ value: "", label: t("Dialog.rollOrgan") }, ...optionsOf(ORGANS, "Dialog.organs")],
        when: (values) => !values.flag("ongoing"),
      },
      { name: "ongoing", label: t("Dialog.ongoing"), value: wound?.origin === "manual" },
      { name: "armour", label: t("Dialog.meetsRd"), value: !wound },
      { name: "magical", label: t("Dialog.magical"), value: wound?.magical ?? false },
    ],
    async submit(values) {
      const intent: HarmIntent = {
        type: typeOf(values),
        location: (values.text("location") || null) as Location | null,
        amount: rolls(values) ? 0 : values.number("amount"),
        magical: values.flag("magical"),
        armour: values.flag("armour"),
        ongoing: values.flag("ongoing"),
        organ: ORGANS.find((organ) => organ === values.text("organ")),
        replaces: wound?.id ?? "",
      };
      for (const target of targets)
        await (rolls(values) ? post(burn, { target }, intent) : post(harm, { target }, intent));
    },
  });
}
