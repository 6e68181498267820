/** A poison or a disease, and a model's exposure to one, in words. */
import { figure, t, translate } from "../../i18n.ts";
import { isLive } from "../../rules/hazards/cure.ts";
import { type Exposure, isKnown, phaseOf } from "../../rules/hazards/exposure.ts";
import { POTENCIES } from "../../rules/hazards/generator.ts";
import type { Hazard, HazardKind } from "../../rules/hazards/hazard.ts";
import { type Length, shortest } from "../../rules/hazards/lengths.ts";
import { describeSpan, say, sentence } from "../../rules/wounds/phrases.ts";
import { joined } from "../sheets/views/common.ts";

export function lengthWords(length: Length): string {
  const count = length.amount.trim();
  if (shortest(length) === 0) return t("Hazard.immediate");
  return say(translate, `Unit.${length.unit}.${count === "1" ? "one" : "other"}`, { count });
}

export function potencyWords(kind: HazardKind, potency: number): string {
  const bonus = `+${figure(potency)}`;
  return POTENCIES.some((listed) => listed === potency)
    ? `${t(`Hazard.potency.${kind}.${potency}`)} (${bonus})`
    : bonus;
}

export function effectWords(kind: HazardKind, { level, fadiga, paralysis, necrosis }: Partial<Hazard>): string {
  const parts = [
    level && level !== "none" && t(`Level.${level}`),
    fadiga && say(translate, `Effect.fatigue.${fadiga === 1 ? "one" : "other"}`, { amount: figure(fadiga) }),
    paralysis && t(`Hazard.paralysis.${kind}`),
    necrosis && necrosis !== "none" && t(`Hazard.necrosis.${necrosis}`),
  ].filter((part) => typeof part === "string");
  return parts.length > 0 ? sentence(game.i18n.getListFormatter().format(parts)) : t("Hazard.noEffect");
}

/** What a healer can tell. */
export const hazardDetail = ({ kind, delivery, symptom, difficulty }: Hazard): string =>
  joined(
    translate(`TYPES.Item.${kind}`),
    !!delivery && t(`Hazard.delivery.${delivery}`),
    !!symptom && t(`Hazard.symptom.${symptom}`),
    t("Hazard.curedAt", { difficulty: t(`Reason.${difficulty}`) }),
  );

export const hazardLines = (hazard: Hazard): string[] => [
  `${t("Hazard.column.onset")}: ${lengthWords(hazard.onset)}`,
  `${t("Hazard.column.potency")}: ${potencyWords(hazard.kind, hazard.potency)}`,
  `${t("Hazard.column.effect")}: ${effectWords(hazard.kind, hazard)}`,
  `${t("Hazard.column.interval")}: ${lengthWords(hazard.interval)}`,
];

function exposureView(actor: Actor.Implementation, exposure: Exposure) {
  const { id, name, at, hazard, lingering, onsetAt } = exposure;
  const now = game.time.worldTime;
  const phase = phaseOf(exposure, actor.body, now);
  const known = isKnown(exposure, phase);
  if (phase === "ahead" || !(known || game.user.isGM)) return [];
  const live = isLive(phase) && !actor.model.state.dead;
  const left = phase === "incubating" && t("Sheet.left", { time: describeSpan(onsetAt - now, translate) });
  const lines = [
    { text: t(`Hazard.phase.${phase}`), left },
    ...(live && lingering ? [{ text: t("Hazard.lingering"), left: false }] : []),
    ...(known ? [] : [{ text: t("Hazard.secret"), left: false }]),
  ].map((line) => ({ ...line, active: true }));
  return { id, name, at, current: live, open: live, known, detail: hazardDetail(hazard), lines, commands: [] };
}

/** Those that this user may know of, in the shape in which a sheet lists its facts. */
export const exposureViews = (actor: Actor.Implementation) =>
  actor.exposures.flatMap((exposure) => exposureView(actor, exposure));
