/** What each `data-action` on a duellist's sheet does. */
import { confirmDeletion } from "../../apps/dialogs/deletion.ts";
import { editRow, inTurn } from "../../apps/sheets/edits.ts";
import { nameOf } from "../../i18n.ts";
import { canonical } from "../../json.ts";
import { once } from "../../play/cards/answer.ts";
import { post } from "../../play/cards/post.ts";
import { orWarn } from "../../refusal.ts";
import { attackAction, pickUpAction, standAction } from "./actions.ts";
import { NEW_WEAPON } from "./data.ts";
import { openFumbles } from "./fumble-dialog.ts";
import { duelRuling } from "./procedures.ts";
import { heldWeapon, holding, type Weapon } from "./rules/duellist.ts";
import { labelOf } from "./rules/exchange.ts";
import { storedStateOf } from "./state.ts";

type AnyActor = Actor.Implementation;

/** `weapon` is the place of the weapon whose row was clicked. */
const action = (handler: (actor: AnyActor, weapon: number) => unknown) =>
  function (this: { document: AnyActor; isEditable: boolean }, event: PointerEvent, target: HTMLElement): void {
    // The second half of a double click would attack again, or land on the button that took the first one's place.
    if (!this.isEditable || event.detail > 1) return;
    const weapon = Number(target.closest<HTMLElement>("[data-weapon]")?.dataset.weapon);
    void once(`${this.document.uuid} ${target.dataset.action}`, () => orWarn(() => handler(this.document, weapon)));
  };

// The typings know only the core's actors.
const saveWeapons = (actor: AnyActor, weapons: Weapon[]) => actor.update({ system: { weapons } } as never);

const stow = (actor: AnyActor, index: number) =>
  saveWeapons(
    actor,
    storedStateOf(actor).weapons.map((weapon, place) => (place === index ? { ...weapon, state: "stowed" } : weapon)),
  );

/** House default: drawing another weapon is free. */
function hold(actor: AnyActor, index: number) {
  const state = storedStateOf(actor);
  return state.weapons[index]?.state === "stowed"
    ? saveWeapons(actor, holding(state, index).weapons)
    : stow(actor, index);
}

function addWeapon(actor: AnyActor) {
  const state = storedStateOf(actor);
  return saveWeapons(actor, [...state.weapons, { ...NEW_WEAPON, state: heldWeapon(state) ? "stowed" : "held" }]);
}

async function removeWeapon(actor: AnyActor, index: number): Promise<void> {
  const weapon = await inTurn(actor, () => storedStateOf(actor).weapons[index]);
  if (!weapon) return;
  const confirmed = await confirmDeletion(nameOf(labelOf(weapon)));
  await inTurn(actor, async () => {
    // Someone else may have changed the list while the question was open.
    const { weapons } = storedStateOf(actor);
    if (confirmed && canonical(weapons[index]) === canonical(weapon))
      await saveWeapons(actor, weapons.toSpliced(index, 1));
  });
}

const onWeapon = (edit: (actor: AnyActor, index: number) => unknown) =>
  action((actor, index) =>
    editRow(
      actor,
      () => storedStateOf(actor).weapons,
      () => edit(actor, index),
    ),
  );

const PLAIN = { dialog: false };

export const DUELLIST_ACTIONS = {
  attack: action((actor) => attackAction(actor).run(PLAIN)),
  stand: action((actor) => standAction(actor).run(PLAIN)),
  pickUp: action((actor, weapon) => pickUpAction(actor, weapon).run(PLAIN)),
  beat: action((target) => post(duelRuling, { target }, { beaten: true })),
  restore: action((target) => post(duelRuling, { target }, { beaten: false })),
  hold: onWeapon(hold),
  repair: onWeapon(stow),
  addWeapon: action((actor) => inTurn(actor, () => addWeapon(actor))),
  removeWeapon: action(removeWeapon),
  editFumbles: action(openFumbles),
};
