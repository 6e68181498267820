/** The GM's prompts: damage by hand, a timed modifier or condition, and passing time. */
import { MANUAL_STATUSES } from "../../documents/statuses.ts";
import { t, translate } from "../../i18n.ts";
import { post } from "../../play/cards/post.ts";
import { harm, type HarmIntent } from "../../play/procedures/harm.ts";
import { burn } from "../../play/hazards/burn.ts";
import { condition } from "../../play/procedures/rulings.ts";
import { pass, type Pass, PASSES, SPANS } from "../../play/procedures/time.ts";
import { DAMAGE_TYPES, type DamageType, isLocated, type Location, LOCATIONS } from "../../rules/terms.ts";
import { MODIFIER_TARGETS, SECONDS } from "../../rules/terms.ts";
import { manualCondition, timedModifier } from "../../rules/wounds/conditions.ts";
import { describeSpan } from "../../rules/wounds/phrases.ts";
import { type NewCondition, ORGANS, type WoundFact } from "../../rules/wounds/facts.ts";
import { endAfter } from "../../rules/wounds/time.ts";
import { shownName } from "../../secrets.ts";
import { openForm, optionsOf, type Values } from "./form.ts";

type Actors = readonly Actor.Implementation[];

const titled = (key: string, actors: Actors): string =>
  `${t(key)}: ${actors.map(({ party }) => shownName(party)).join(", ")}`;

/** With a `wound`, the new one takes its place. */
export function openHarm(targets: Actors, wound?: WoundFact): Promise<void> {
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

function conditionOf(values: Values): NewCondition {
  const at = game.time.worldTime;
  const unit = SPANS.find((span) => span === values.text("unit"));
  let end: number | null = values.text("unit") === "thisRound" ? endAfter(at, 0) : null;
  if (unit)
    end = unit === "hour" ? at + values.number("length") * SECONDS.hour : endAfter(at, values.number("length"), unit);
  const timing = { at, end, name: values.text("name").trim() };
  const status = MANUAL_STATUSES.find((id) => id === values.text("what"));
  if (status) return manualCondition({ ...timing, status });
  const target = MODIFIER_TARGETS.find((id) => id === values.text("what")) ?? "rolls";
  return timedModifier({ ...timing, target, amount: values.number("amount") });
}

export function openCondition(targets: Actors): Promise<void> {
  const statuses = MANUAL_STATUSES.filter((status) => status !== "dead");
  const what = [
    ...optionsOf(MODIFIER_TARGETS, "Stat", t("Dialog.modifiers")),
    ...optionsOf(statuses, "Status", t("Dialog.conditions")),
  ];
  const among = (ids: readonly string[], name: string) => (values: Values) => ids.includes(values.text(name));
  return openForm({
    name: "condition",
    title: titled("Tool.condition", targets),
    confirm: t("Card.verdict.apply"),
    fields: [
      { name: "name", label: t("Dialog.name"), value: "" },
      { name: "what", label: t("Dialog.what"), value: "rolls", options: what },
      { name: "amount", label: t("Reason.modifier"), value: -1, when: among(MODIFIER_TARGETS, "what") },
      {
        name: "unit",
        label: t("Dialog.lasts"),
        value: "round",
        options: optionsOf(["thisRound", ...SPANS, "open"], "Dialog.unit"),
      },
      { name: "length", label: t("Dialog.length"), value: 1, min: 1, when: among(SPANS, "unit") },
    ],
    async submit(values) {
      const fact = conditionOf(values);
      for (const target of targets) await post(condition, { target }, { fact });
    },
  });
}

export function openPassTime(): Promise<void> {
  const label = (span: Pass): string =>
    span === "turno"
      ? `${t("Dialog.span.turno")} (${describeSpan(SECONDS.turno, translate)})`
      : t(`Dialog.span.${span}`);
  return openForm({
    name: "pass",
    title: t("Tool.pass"),
    confirm: t("Tool.pass"),
    fields: [
      {
        name: "span",
        label: t("Dialog.howLong"),
        value: "round",
        options: PASSES.map((value) => ({ value, label: label(value) })),
      },
    ],
    submit: (values) => post(pass, {}, { span: values.text("span") as Pass }),
  });
}
