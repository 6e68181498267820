/** The action bar's attacks. */
import { findActor } from "../../documents/find.ts";
import { t } from "../../i18n.ts";
import { momentFor } from "../../play/action-checks.ts";
import { post } from "../../play/cards/post.ts";
import type { Procedure } from "../../play/cards/procedure.ts";
import { aim, aimedShot, aimOf } from "../../play/fight/aiming.ts";
import { brutalise, calledBlow, fromBehind, subdue, twoHanded } from "../../play/fight/blows.ts";
import { readyWeapons } from "../../play/fight/hands.ts";
import { doubleStrike } from "../../play/fight/pairs.ts";
import { isAimersTurn } from "../../play/fight/turn.ts";
import { now, requireAction } from "../../play/moment.ts";
import { forbid } from "../../play/overrule.ts";
import { attack, type AttackInput } from "../../play/procedures/attack.ts";
import { type AttackIntent, modesOf } from "../../play/procedures/wielding.ts";
import { attackIn, plainAttack } from "../../play/situation.ts";
import { type Weapon, whyUnusable } from "../../play/weapons.ts";
import { Refusal } from "../../refusal.ts";
import { blowOdds } from "../../rules/odds/blow.ts";
import { type Location, LOCATIONS } from "../../rules/terms.ts";
import { shownName } from "../../secrets.ts";
import { beginAttack } from "../attacking.ts";
import { type Action, cardAction, type Selected } from "../bar/actions.ts";
import { openAttack } from "../dialogs/attack.ts";
import { type Field, openForm, type Values } from "../dialogs/form.ts";
import { type Target, tokenOf } from "../selection.ts";

export const hitChance = (blow: AttackInput): number => blowOdds(blow).hit;

const isArea = ({ system }: Weapon): boolean => system.area.template !== "none";

/** The weapons that wound one target in this way, those that can be used now first. */
export const weaponsFor = (actor: Actor.Implementation, mode: "melee" | "direct"): Weapon[] =>
  readyWeapons(actor)
    .filter((weapon) => modesOf(weapon).includes(mode) && !isArea(weapon) && !weapon.system.entangles)
    .sort((a, b) => Number(!!whyUnusable(a)) - Number(!!whyUnusable(b)));

function plainAction({ actor, token, target }: Selected, weapon: Weapon | null, id: string): Action {
  const named = {
    id,
    group: "attack",
    icon: "hand-fist",
    img: weapon?.img,
    label: weapon?.name ?? t("Action.unarmed.name"),
    hint: t("Action.attack.hint"),
  } as const;
  const run = ({ dialog }: { dialog: boolean }) => beginAttack(actor, weapon, dialog);
  if (weapon && isArea(weapon)) {
    const look: Action["look"] = (moment) => {
      requireAction(actor, momentFor({ kind: "blast", intent: { weapon: weapon.id } }, moment));
      const unusable = whyUnusable(weapon, moment);
      if (unusable) forbid(moment, unusable);
      return null;
    };
    return { ...named, cost: 1, look, run };
  }
  const cast = () => ({ actor, target: target().actor });
  const intent = () => plainAttack(weapon, token, target().token);
  return { ...cardAction({ ...named, procedure: attack, cast, intent, odds: hitChance }), run };
}

const locationField = ({ actor }: Target): Field => ({
  name: "location",
  label: t("Card.location"),
  value: "head",
  options: LOCATIONS.toReversed().map((value) => ({ value, label: actor.locationName(value) })),
});

// The list offers nothing else.
const locationOf = (values: Values) => ({ location: values.text("location") as Location });

function meleeActions(selected: Selected): Action[] {
  const { actor, token, target } = selected;
  const weapons = weaponsFor(actor, "melee");
  const [main = null] = weapons;
  const blow = <Outcome>(
    procedure: Procedure<AttackIntent, AttackInput, Outcome>,
    icon: string,
    weapon = main,
    cost = 1,
  ) =>
    cardAction({
      ...{ id: procedure.kind, group: "attack", icon, procedure, cost, odds: hitChance },
      cast: () => ({ actor, target: target().actor }),
      intent: () => attackIn("melee", weapon, token, target().token),
      dialog: () => openAttack(actor, weapon, target(), { procedure, mode: "melee", own: () => ({}) }),
    });
  const called = cardAction({
    ...{ id: calledBlow.kind, group: "attack", icon: "location-crosshairs", procedure: calledBlow, odds: hitChance },
    cast: () => ({ actor, target: target().actor }),
    intent: () => ({ ...attackIn("melee", main, token, target().token), location: "head" as const }),
  });
  const askWhere = () => {
    called.look(now(actor));
    return openAttack(actor, main, target(), {
      procedure: calledBlow,
      mode: "melee",
      fields: [locationField(target())],
      own: locationOf,
    });
  };
  return [
    blow(fromBehind, "user-ninja"),
    { ...called, run: askWhere },
    blow(twoHanded, "hands", weapons.find(({ system }) => system.versatile) ?? main),
    blow(subdue, "hammer"),
    { ...blow(brutalise, "skull", main, 2), price: t("Action.brutalise.price") },
    blow(doubleStrike, "arrows-left-right", weapons.find(({ system }) => system.double) ?? main),
  ];
}

function aimAction({ actor, token, target }: Selected): Action {
  const intent = (location: Location) => {
    const [weapon] = weaponsFor(actor, "direct");
    if (!weapon) throw new Refusal("blow.noMissile", { name: actor.party });
    return { ...attackIn("direct", weapon, token, target().token), location };
  };
  const cast = () => ({ actor, target: target().actor });
  const action = cardAction({
    id: aim.kind,
    group: "attack",
    icon: "crosshairs",
    procedure: aim,
    cost: 2,
    cast,
    intent: () => intent("head"),
  });
  const run = () => {
    action.look(now(actor));
    return openForm({
      name: "aim",
      title: `${t("Action.aim.name")} → ${shownName(target().actor.party)}`,
      confirm: t("Action.aim.name"),
      fields: [locationField(target())],
      submit: (values) => post(aim, cast(), intent(locationOf(values).location)),
    });
  };
  return { ...action, run };
}

/** It is at whoever was aimed at, whatever the user targets now. */
function aimedShotAction({ actor, token }: Selected, held: NonNullable<ReturnType<typeof aimOf>>): Action {
  const target = findActor(held.target);
  return cardAction({
    ...{ id: aimedShot.kind, group: "attack", icon: "crosshairs", procedure: aimedShot, odds: hitChance },
    cast: () => ({ actor, target }),
    intent() {
      const weapon = actor.itemsOf("weapon").find(({ id }) => id === held.weapon);
      if (!weapon) throw new Refusal("gone.item");
      if (!isAimersTurn(actor)) forbid(now(actor), "round.aimWaits", { name: actor.party });
      return attackIn("direct", weapon, token, target ? tokenOf(target) : undefined);
    },
  });
}

export function blowActions(selected: Selected): Action[] {
  const { actor } = selected;
  const weapons = [...readyWeapons(actor).filter(({ system }) => !system.entangles), null];
  const held = aimOf(actor, now(null));
  return [
    ...weapons.map((weapon, index) =>
      plainAction(selected, weapon, index === 0 ? "attack" : `attack-${weapon?.id ?? "unarmed"}`),
    ),
    held ? aimedShotAction(selected, held) : aimAction(selected),
    ...meleeActions(selected),
  ];
}
