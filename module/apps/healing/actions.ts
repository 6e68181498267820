/** The treatments that take one action, for the action bar. */
import { SKILLS } from "../../data/item/skill.ts";
import { t } from "../../i18n.ts";
import { firstAid } from "../../play/healing/first-aid.ts";
import { patientOf } from "../../play/healing/patient.ts";
import { potion, potionsOf } from "../../play/healing/remedies.ts";
import { isOverruling } from "../../play/overrule.ts";
import { stabilise } from "../../play/procedures/care.ts";
import { type Aim, treatmentsFor } from "../../rules/healing/first-aid.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { type Action, cardAction, type Selected } from "../bar/actions.ts";
import { targetedActors } from "../selection.ts";

const cureFor = (patient: Actor.Implementation | undefined): Aim | undefined => {
  const fact =
    patient && treatmentsFor(patientOf(patient), game.time.worldTime).find(({ aim }) => aim === "cure")?.fact;
  return fact ? { aim: "cure", fact } : undefined;
};

function firstAidActions({ actor, target }: Selected): Action[] {
  // A poisoned model that has an enemy targeted means to treat itself.
  const patient = () => (cureFor(actor) && !cureFor(targetedActors()[0]) ? actor : target().actor);
  return [
    cardAction({
      ...{ id: "stabilise", group: "other", icon: "heart-pulse", procedure: stabilise },
      cast: () => ({ actor, target: target().actor }),
      intent: () => ({}),
      odds: ({ test }) => test && testChance(test),
    }),
    cardAction({
      ...{ id: "neutralise", group: "other", icon: "mortar-pestle", procedure: firstAid },
      cast: () => ({ actor, target: patient() }),
      intent: (): Aim => (patient().isUltenor ? cureFor(patient()) : undefined) ?? { aim: "cure", fact: "" },
      odds: ({ test }) => testChance(test),
    }),
  ];
}

const potionActions = ({ actor, target }: Selected): Action[] =>
  potionsOf(actor).flatMap(({ id, name, label, system }) =>
    (["drink", "give"] as const).map((use) =>
      cardAction({
        ...{ id: `${use}-${system.slug || id}`, group: "other", icon: "flask", procedure: potion },
        label: t(`Action.${use}.name`, { item: name }),
        hint: t(`Action.${use}.hint`, { levels: system.healing }),
        price: t("Care.left", { count: system.quantity }),
        cast: () => ({ actor, target: use === "drink" ? actor : target().actor }),
        intent: () => ({ item: id ?? "", label }),
      }),
    ),
  );

export const careActions = (selected: Selected): Action[] => [
  ...(selected.actor.skill(SKILLS.firstAid) || isOverruling() ? firstAidActions(selected) : []),
  ...potionActions(selected),
];
