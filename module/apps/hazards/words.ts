/** A poison or a disease, and a model's exposure to one, in words. */
import { listed, nameOf, t, translate } from "../../i18n.ts";
import { isLive } from "../../rules/hazards/cure.ts";
import { type Exposure, isKnown, phaseOf } from "../../rules/hazards/exposure.ts";
import type { Hazard, HazardKind } from "../../rules/hazards/hazard.ts";
import type { Length } from "../../rules/hazards/lengths.ts";
import { harmPhrase, lengthPhrase, potencyPhrase, type Tongue } from "../../rules/hazards/phrases.ts";
import { describeSpan } from "../../rules/wounds/phrases.ts";
import { joined } from "../sheets/views/common.ts";

/** The reader's language, as the rules' phrases take it. */
export const READER: Tongue = { t: translate, list: listed };

export const lengthWords = (length: Length): string => lengthPhrase(length, READER);
export const effectWords = (kind: HazardKind, row: Partial<Hazard>): string => harmPhrase(kind, row, READER);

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
  `${t("Hazard.column.potency")}: ${potencyPhrase(hazard.kind, hazard.potency, READER)}`,
  `${t("Hazard.column.effect")}: ${effectWords(hazard.kind, hazard)}`,
  `${t("Hazard.column.interval")}: ${lengthWords(hazard.interval)}`,
];

function exposureView(actor: Actor.Implementation, exposure: Exposure) {
  const name = nameOf(exposure);
  const { id, at, hazard, lingering, onsetAt } = exposure;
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
