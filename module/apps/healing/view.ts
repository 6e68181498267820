/** What the infirmary shows of one patient, as plain data. A player is shown nothing that is still secret. */
import { figure, nameOf, t, translate } from "../../i18n.ts";
import { patientOf } from "../../play/healing/patient.ts";
import { careRules } from "../../play/healing/settings.ts";
import { type Due, resistTest } from "../../rules/healing/events.ts";
import { forecast, type Prospect } from "../../rules/healing/forecast.ts";
import { restable, restTest } from "../../rules/healing/stays.ts";
import { describeChange } from "../../rules/wounds/describe.ts";
import { isSecret, shownName } from "../../secrets.ts";
import { woundOptions } from "../../settings.ts";
import { factsView } from "../sheets/views/facts.ts";
import { timeLeft } from "../sheets/views/status.ts";
import { oddsWords, optionsFor } from "./options.ts";

type AnyActor = Actor.Implementation;

const MOST_AHEAD = 3;

/** The odds of a Vigor test are shown only to those who can read the patient's sheet. */
function dueWords(actor: AnyActor, { kind, fact, at }: Due): string {
  const patient = patientOf(actor);
  const level = restable(actor.body, game.time.worldTime)[0]?.level;
  let test = kind === "resist" ? resistTest(patient, fact, careRules()) : null;
  if (kind === "restTest" && level) test = restTest(patient, level, at, careRules());
  const text = t(`Care.due.${kind}`, { what: nameOf(fact) });
  const told = test && actor.isOwner ? `${text} (${oddsWords(test)})` : text;
  return "secret" in fact && fact.secret ? t("Hazard.inSecret", { text: told }) : told;
}

function prospectWords(actor: AnyActor, prospect: Prospect): string {
  if ("due" in prospect) return dueWords(actor, prospect.due);
  return "wait" in prospect ? t(`Care.due.${prospect.wait}`) : describeChange(prospect.change, actor.body, translate);
}

const isSecretProspect = (prospect: Prospect): boolean =>
  "due" in prospect && "secret" in prospect.due.fact && prospect.due.fact.secret;

const isFatal = (prospect: Prospect): boolean =>
  "change" in prospect && ["killed", "awaitingConfirmation"].includes(prospect.change.change);

/** The first few moments, and a death however far off. When a secret NPC will fall would give its attributes away. */
function aheadOf(actor: AnyActor) {
  if (actor.model.state.dead || isSecret(actor.party)) return [];
  const all = forecast(patientOf(actor), game.time.worldTime, woundOptions()).filter(
    (prospect) => game.user.isGM || !isSecretProspect(prospect),
  );
  return [...new Set(all.map(({ at }) => at))]
    .map((time) => {
      const together = all.filter(({ at }) => at === time);
      const lines = together.map((prospect) => prospectWords(actor, prospect));
      return { when: t("Care.in", { time: timeLeft(time) }), lines, fatal: together.some(isFatal) };
    })
    .filter(({ fatal }, index) => index < MOST_AHEAD || fatal);
}

export function patientView(actor: AnyActor, healer: AnyActor | undefined) {
  const { level, fadiga } = actor.model.state;
  const facts = factsView(actor, { rootId: "", editable: false }).current.map(({ name, lines }) => ({
    name,
    lines: lines.filter(({ text, active }) => active && text !== name),
  }));
  const options = optionsFor(actor, healer).map((option) => ({ id: option.id, label: option.label, ...option.look() }));
  const ahead = aheadOf(actor);
  return {
    uuid: actor.uuid,
    name: shownName(actor.party),
    level,
    levelName: t(`Level.${level}`),
    fadiga: fadiga > 0 && t("Care.fadiga", { fadiga: figure(fadiga) }),
    facts,
    ahead,
    options,
    well: facts.length + ahead.length + options.length === 0,
  };
}
