import { findActor } from "../../documents/find.ts";
import { figure, t } from "../../i18n.ts";
import { prepareCard } from "../../play/action-checks.ts";
import { post } from "../../play/cards/post.ts";
import type { Procedure } from "../../play/cards/procedure.ts";
import { now } from "../../play/moment.ts";
import { attack, type AttackInput } from "../../play/procedures/attack.ts";
import { lob } from "../../play/procedures/lob.ts";
import { type AttackIntent, modesOf, wielded } from "../../play/procedures/wielding.ts";
import { plainAttack } from "../../play/situation.ts";
import type { Weapon } from "../../play/weapons.ts";
import { Refusal } from "../../refusal.ts";
import { type Mode, REQUIREMENTS, type Situation, unmet } from "../../rules/attack/situation.ts";
import { type Cover, COVERS } from "../../rules/table/types.ts";
import { isSecret, shownName } from "../../secrets.ts";
import { reachableActors, type Target, tokenOf } from "../selection.ts";
import { blowPreview, lobPreview, secretPreview } from "./attack-preview.ts";
import { bonusesOf, bonusField } from "./bonuses.ts";
import { type Field, openForm, optionsOf, type Values } from "./form.ts";
import { difficultyFields, difficultyOf } from "./difficulty.ts";

const modeOf = (values: Values): Mode => values.text("mode") as Mode;

function targetField(actor: Actor.Implementation): Field {
  const options = reachableActors()
    .filter(({ uuid }) => uuid !== actor.uuid)
    .map(({ uuid, party }) => ({ value: uuid, label: shownName(party) }));
  if (!options[0]) throw new Refusal("nobodyToAttack");
  return { name: "target", label: t("Attack.target"), value: options[0].value, options };
}

/** What the table says, each as something that can be switched off or changed. */
function situationFields({ reading, rear, cover }: Situation): Field[] {
  const requirements = (["contact", "range", "sight"] as const).map((name) => ({
    name,
    label: t(`Attack.require.${name}`, {
      verdict: t(reading?.[name] ? "Attack.met" : "Attack.unmet"),
      distance: figure(reading?.distance ?? 0),
    }),
    value: true,
    when: (values: Values) => !!reading && REQUIREMENTS[modeOf(values)].includes(name),
  }));
  return [
    ...requirements,
    { name: "rear", label: t("Attack.rear"), value: rear, when: (values) => modeOf(values) !== "indirect" },
    {
      name: "cover",
      label: t("Attack.cover"),
      value: cover,
      options: optionsOf(COVERS, "Reason.cover"),
      when: (values) => modeOf(values) === "direct",
    },
  ];
}

/** A kind of blow other than the plain one, with the fields that give the rest of its intent. */
interface Manoeuvre<Own, Outcome> {
  procedure: Procedure<AttackIntent & Own, AttackInput, Outcome>;
  mode: Mode;
  fields?: Field[];
  own(values: Values): Own;
}

/** With no `aimed` token, the target is picked from a list and the table is not read. */
export function openAttack<Own extends object, Outcome>(
  actor: Actor.Implementation,
  weapon: Weapon | null,
  aimed: Target | null,
  manoeuvre?: Manoeuvre<Own, Outcome>,
): Promise<void> {
  const plain = plainAttack(weapon, tokenOf(actor), aimed?.token);
  const modes = manoeuvre ? [manoeuvre.mode] : modesOf(weapon);
  const castOf = (values: Values) => ({ actor, target: aimed?.actor ?? findActor(values.text("target")) });
  const intentOf = (values: Values): AttackIntent => {
    const mode = modeOf(values);
    const situation = {
      reading: plain.situation.reading,
      waived: unmet(mode, plain.situation).filter((requirement) => !values.flag(requirement)),
      rear: values.flag("rear"),
      cover: values.text("cover") as Cover,
    };
    return {
      ...plain,
      ...wielded(weapon, mode),
      mode,
      situation,
      ...bonusesOf(values),
    };
  };
  const lobOf = (values: Values) => ({ ...intentOf(values), difficulty: difficultyOf(values) ?? 0 });
  const indirect = (values: Values): boolean => modeOf(values) === "indirect";
  const arms = weapon?.name ?? t("Card.unarmed");
  const name = manoeuvre ? `${t(`Card.kind.${manoeuvre.procedure.kind}`)}: ${arms}` : arms;
  const procedure: Procedure<AttackIntent, AttackInput> = manoeuvre?.procedure ?? attack;
  const blowOf = (values: Values): AttackIntent => ({ ...intentOf(values), ...manoeuvre?.own(values) });

  return openForm({
    name: "attack",
    title: aimed ? `${name} → ${shownName(aimed.actor.party)}` : name,
    confirm: t("Dialog.attack"),
    fields: [
      ...(aimed ? [] : [targetField(actor)]),
      ...(manoeuvre?.fields ?? []),
      bonusField("bonus"),
      bonusField("damageBonus"),
      {
        name: "mode",
        label: t("Attack.mode"),
        value: manoeuvre?.mode ?? plain.mode,
        options: optionsOf(modes, "Attack.modes"),
        when: () => modes.length > 1,
      },
      ...difficultyFields().map((field) => ({
        ...field,
        when: (values: Values) => indirect(values) && field.when?.(values) !== false,
      })),
      ...situationFields(plain.situation),
    ],
    preview(values) {
      const cast = castOf(values);
      const secret = isSecret(cast.target?.party);
      if (indirect(values)) {
        const shot = prepareCard(lob, cast, lobOf(values), now(actor));
        return secret ? secretPreview(shot.test.roller) : lobPreview(shot);
      }
      const blow = prepareCard(procedure, cast, blowOf(values), now(actor));
      return secret ? secretPreview(blow.toHit.attack) : blowPreview(blow);
    },
    submit: (values) =>
      indirect(values) ? post(lob, castOf(values), lobOf(values)) : post(procedure, castOf(values), blowOf(values)),
  });
}
