/** What this user can do for a patient, each with its odds. One is off for the reasons that its card would be refused. */
import { figure, percent, t, translate } from "../../i18n.ts";
import { audienceOf } from "../../platform/visibility.ts";
import { prepareCard } from "../../play/action-checks.ts";
import { post } from "../../play/cards/post.ts";
import type { Cast, Procedure } from "../../play/cards/procedure.ts";
import { firstAid } from "../../play/healing/first-aid.ts";
import { patientOf } from "../../play/healing/patient.ts";
import { cure, mend, potion, potionsOf } from "../../play/healing/remedies.ts";
import { careRules } from "../../play/healing/settings.ts";
import { centre, rest, rise } from "../../play/healing/stays.ts";
import { now } from "../../play/moment.ts";
import { stabilise } from "../../play/procedures/care.ts";
import { death } from "../../play/procedures/rulings.ts";
import { orElse } from "../../refusal.ts";
import { neededFor, type Test } from "../../rules/dice/test.ts";
import { withstood } from "../../rules/hazards/exposure.ts";
import { type Treatment, treatmentsFor } from "../../rules/healing/first-aid.ts";
import { fracturesOf, hurtsOf } from "../../rules/healing/levels.ts";
import { centreLength, currentStay, needsRest, restLength, restTest } from "../../rules/healing/stays.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { describeSpan, effectPhrase } from "../../rules/wounds/phrases.ts";
import { needsStabilising } from "../../rules/wounds/stamps.ts";
import { openForm } from "../dialogs/form.ts";
import { titled } from "../dialogs/title.ts";
import { exposureViews, lengthWords } from "../hazards/words.ts";
import { levelsWords } from "./cards.ts";

type AnyActor = Actor.Implementation;

export interface Option {
  id: string;
  label: string;
  /** Its odds or its length; or, when it is off, the reason. */
  look(): { detail: string; off: boolean };
  run(): unknown;
}

function option<Intent extends object, Input extends object, Outcome>(
  [id, label]: [string, string],
  procedure: Procedure<Intent, Input, Outcome>,
  { actor = null, target = null }: Partial<Cast>,
  intent: Intent,
  detail: (input: Input) => string = () => "",
): Option {
  return {
    id,
    label,
    look: () =>
      orElse(
        () => ({ detail: detail(prepareCard(procedure, { actor, target }, intent, now(actor))), off: false }),
        ({ message }) => ({ detail: message, off: true }),
      ),
    run: () => post(procedure, { actor, target }, intent),
  };
}

const named = (id: string): [string, string] => [id, t(`Care.option.${id}`)];

export function oddsWords(test: Test | null): string {
  if (!test?.difficulty) return "";
  const needed = figure(neededFor(test.roller.parts, test.difficulty).total);
  const difficulty = t(`Reason.${test.difficulty[0]?.reason ?? "difficulty"}`);
  return t("Care.odds", { difficulty, needed, chance: percent(testChance(test) ?? 0) });
}

function treatmentLabel(target: AnyActor, { aim, fact, level }: Treatment): string {
  if (aim === "level") return t("Care.option.level", { level: t(`Level.${level}`) });
  const wound = target.body.wounds.find(({ id }) => id === fact);
  const bone = wound && fracturesOf(wound, game.time.worldTime)[0];
  const what = bone ? effectPhrase(bone, null, translate) : (target.items.get(fact)?.name ?? "");
  return t(`Care.option.${aim}`, { what });
}

function healerOptions(actor: AnyActor, target: AnyActor): Option[] {
  const [cast, at] = [{ actor, target }, game.time.worldTime];
  const treatments = treatmentsFor(patientOf(target), at);
  const urgent = needsStabilising(target.body, at);
  const potions = treatments.length > 0 || target.model.state.dying ? potionsOf(actor) : [];
  return [
    ...(urgent ? [option(named("stabilise"), stabilise, cast, {}, ({ test }) => oddsWords(test))] : []),
    ...treatments.map((treatment) => {
      const { aim, fact } = treatment;
      const name: [string, string] = [fact ? `${aim}-${fact}` : aim, treatmentLabel(target, treatment)];
      return option(name, firstAid, cast, { aim, fact }, ({ test }) => oddsWords(test));
    }),
    ...potions.map(({ id, name, label }) =>
      option([`potion-${id}`, name], potion, cast, { item: id ?? "", label }, ({ levels }) => levelsWords(levels)),
    ),
  ];
}

function ownerOptions(actor: AnyActor): Option[] {
  const at = game.time.worldTime;
  if (currentStay(actor.body, at)) return [option(named("rise"), rise, { actor }, {})];
  const lying = option(named("rest"), rest, { actor }, {}, ({ level }) => {
    if (!level) return t("Care.hourlyRest");
    const odds = oddsWords(restTest(patientOf(actor), level, at, careRules()));
    return t("Care.restOdds", { time: lengthWords(restLength(level)), odds });
  });
  return needsRest(actor.body, at) ? [lying] : [];
}

const openMend = (target: AnyActor): Promise<void> =>
  openForm({
    name: "mend",
    title: titled("Care.option.mend", [target]),
    confirm: t("Card.verdict.apply"),
    fields: [{ name: "levels", label: t("Care.howManyLevels"), value: 1, min: 0 }],
    submit: (values) => post(mend, { target }, { levels: values.number("levels") }),
  });

/** A rest that fails at Incapacitado goes no further, unless the GM says so. */
function isPastHelp({ body, model }: AnyActor): boolean {
  const at = game.time.worldTime;
  const last = currentStay(body, at)?.stay.tests.findLast((test) => test.at <= at);
  const sinking = !!last && !withstood(last) && hurtsOf(body, at)[0]?.level === "incapacitado";
  return sinking || !!model.state.dying?.awaitingConfirmation;
}

function gmOptions(target: AnyActor): Option[] {
  const at = game.time.worldTime;
  const cures = exposureViews(target)
    .filter(({ open }) => open)
    .map(({ id, name, known }): Option => {
      const intent = { exposure: id, name };
      const plain = option([`end-${id}`, t("Care.option.end", { what: name })], cure, { target }, intent);
      const audience = audienceOf(true);
      return known ? plain : { ...plain, run: () => post(cure, { target }, intent, { audience }) };
    });
  const admit = option(named("centre"), centre, { target }, {}, ({ length }) => describeSpan(length, translate));
  const magic = { ...option(named("mend"), mend, { target }, { levels: 1 }), run: () => openMend(target) };
  return [
    ...(centreLength(patientOf(target), at, careRules()) > 0 ? [admit] : []),
    ...(magic.look().off ? [] : [magic]),
    ...cures,
    ...(isPastHelp(target) ? [option(named("death"), death, { target }, {})] : []),
  ];
}

/** The dead keep the healer's options, each off, so that the window says why nothing can be done. */
export function optionsFor(patient: AnyActor, healer: AnyActor | undefined): Option[] {
  const alive = !patient.model.state.dead;
  return [
    ...(healer ? healerOptions(healer, patient) : []),
    ...(alive && patient.isOwner ? ownerOptions(patient) : []),
    ...(alive && game.user.isGM ? gmOptions(patient) : []),
  ];
}
