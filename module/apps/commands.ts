/** What a click on a sheet, a macro or a tool does. Each command warns by itself when it is refused. */
import { post } from "../play/cards/post.ts";
import * as care from "../play/procedures/care.ts";
import * as rulings from "../play/procedures/rulings.ts";
import { type Subject, subjectOf, test } from "../play/procedures/test.ts";
import type { Weapon } from "../play/weapons.ts";
import { orWarn, Refusal } from "../refusal.ts";
import type { Stat } from "../rules/model/figures.ts";
import { beginAttack } from "./attacking.ts";
import { openCondition } from "./dialogs/condition.ts";
import { openHarm } from "./dialogs/harm.ts";
import { openRequest, openTest } from "./dialogs/test.ts";
import { selectedActors, singleTarget, targetedActors } from "./selection.ts";

type AnyActor = Actor.Implementation;
type Wound = Item.OfType<"wound">;

interface Options {
  dialog?: boolean;
}

const command =
  <Args extends unknown[]>(run: (...args: Args) => unknown) =>
  async (...args: Args): Promise<void> => {
    await orWarn(() => run(...args));
  };

export const wantsDialog = (event?: Partial<MouseEvent | KeyboardEvent> | null): boolean =>
  [event?.shiftKey, event?.ctrlKey, event?.altKey, event?.metaKey].includes(true);

/** `weapon` is null for the unarmed blow. */
export const attackWith = command((actor: AnyActor, weapon: Weapon | null, { dialog = false }: Options = {}) =>
  beginAttack(actor, weapon, dialog),
);

function subjectFor(actor: AnyActor, what: { skill: string } | { stat: Stat }): Subject {
  if ("stat" in what) return what;
  const skill = actor.itemsOf("skill").find(({ id }) => id === what.skill);
  if (!skill) throw new Refusal("gone.item");
  return subjectOf(skill);
}

/** `skill` is the skill's id. Without the dialog it is an open roll, with no difficulty. */
export const rollTest = command(
  (actor: AnyActor, what: { skill: string } | { stat: Stat }, { dialog }: Options = {}) => {
    const subject = subjectFor(actor, what);
    const rival = targetedActors().find(({ uuid }) => uuid !== actor.uuid) ?? null;
    return dialog ? openTest(actor, subject, rival) : post(test, { actor }, { subject, difficulty: null, bonus: 0 });
  },
);

export const stabiliseTarget = command((actor: AnyActor) =>
  post(care.stabilise, { actor, target: singleTarget().actor }, {}),
);

/** The healer is the selected model, or the user's character. A GM with neither stabilises outright. */
export const stabilise = command((target: AnyActor) => {
  const healers = [...selectedActors(), ...(game.user.character ? [game.user.character] : [])];
  const actor = healers.find(({ uuid }) => uuid !== target.uuid) ?? (game.user.isGM ? null : target);
  return post(care.stabilise, { actor, target }, {});
});

export const standUp = command((actor: AnyActor) => post(care.stand, { actor }, {}));

export const pickUp = command((actor: AnyActor, item: Item.Implementation) =>
  post(care.pickUp, { actor }, { item: item.id ?? "", label: item.label }),
);

/** `puller` is the weapon's owner. Otherwise the wounded model does it, or a GM does it for them. */
export const pullOut = command(({ id, actor: target }: Wound, puller?: AnyActor) =>
  post(care.pullOut, { actor: puller ?? (game.user.isGM ? null : target), target }, { wound: id ?? "" }),
);

export const harm = command((actor: AnyActor) => openHarm([actor]));
export const editWound = command((wound: Wound) => wound.actor && openHarm([wound.actor], wound.system.fact));
export const addCondition = command((actor: AnyActor) => openCondition([actor]));
export const askForTest = command(openRequest);
export const revive = command((target: AnyActor) => post(rulings.revive, { target }, {}));
export const confirmDeath = command((target: AnyActor) => post(rulings.death, { target }, {}));

export const healWound = command((wound: Wound) =>
  post(rulings.heal, { target: wound.actor }, rulings.factIntent(wound)),
);

export const removeFact = command((fact: Item.OfType<"wound" | "condition">) =>
  post(rulings.remove, { target: fact.actor }, rulings.factIntent(fact)),
);

export const setLodged = command((wound: Wound, lodged: boolean) =>
  post(rulings.lodge, { target: wound.actor }, { ...rulings.factIntent(wound), lodged }),
);
