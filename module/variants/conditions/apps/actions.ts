/** The action bar shows a remedy only while the model, or its target, has something for it to treat. */
import { type Action, cardAction, type Selected } from "../../../apps/bar/actions.ts";
import { targetedActors, tokenOf } from "../../../apps/selection.ts";
import { t } from "../../../i18n.ts";
import { survey } from "../../../play/situation.ts";
import { testChance } from "../../../rules/odds/skill.ts";
import { shownName } from "../../../secrets.ts";
import { confusion, confusionOf } from "../play/confusion.ts";
import { healerRank, remedy } from "../play/remedy.ts";
import { suffererOf } from "../play/state.ts";
import { REMEDIES, REMEDY_IDS, type RemedyId, suitedBy } from "../rules/remedies.ts";
import { areConditionsOn } from "../settings.ts";

const ICONS: Record<RemedyId, string> = {
  standUp: "person-arrow-up-from-line",
  escape: "link-slash",
  breakFree: "brain",
  resistIce: "snowflake",
  renew: "eye-slash",
  extinguish: "fire",
  staunch: "droplet-slash",
  tourniquet: "bandage",
  surgery: "kit-medical",
  potion: "flask",
  antidote: "vial",
  dress: "hand-holding-medical",
  splint: "bone",
};

function remedyAction({ actor, token }: Selected, id: RemedyId): Action[] {
  const targets = REMEDIES[id].own || game.user.targets.size > 1 ? [] : targetedActors();
  const patient = [...targets, actor].find(
    (one) => suitedBy(suffererOf(one), id, game.time.worldTime, healerRank(actor)).length > 0,
  );
  if (!patient) return [];
  const [name, own] = [t(`Cond.remedy.${id}.name`), patient.uuid === actor.uuid];
  const action = cardAction({
    id: `cond-${id}`,
    group: "other",
    icon: ICONS[id],
    label: own ? name : t("Cond.remedyOn", { remedy: name, name: shownName(patient.party) }),
    hint: t(`Cond.remedy.${id}.hint`),
    procedure: remedy,
    cast: () => ({ actor, target: patient }),
    intent: () => ({ remedy: id, apart: !own && survey(token, tokenOf(patient), 0).reading?.contact === false }),
    odds: ({ test }) => test && testChance(test),
  });
  return [action];
}

const confusionAction = ({ actor, token }: Selected): Action =>
  cardAction({
    id: "confusion",
    group: "attack",
    icon: "shuffle",
    procedure: confusion,
    cast: () => ({ actor, target: actor }),
    intent: () => ({ token: token.uuid }),
  });

export function conditionActions(selected: Selected): Action[] {
  if (!areConditionsOn()) return [];
  const remedies = REMEDY_IDS.flatMap((id) => remedyAction(selected, id));
  return confusionOf(selected.actor) ? [confusionAction(selected), ...remedies] : remedies;
}
