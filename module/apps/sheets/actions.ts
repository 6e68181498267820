/** What each `data-action` on a sheet does. The commands refuse, with a warning, what the rules don't allow. */
import { lodgedIn } from "../../play/weapons.ts";
import { orWarn } from "../../refusal.ts";
import { ATTRIBUTES, SECONDARIES } from "../../rules/terms.ts";
import * as commands from "../commands.ts";
import { showTooltip } from "../explain.ts";
import { switchHold } from "../fight/tactics.ts";
import { openInfirmary } from "../healing/infirmary.ts";
import { useSpell } from "../magic/casting.ts";
import { openSheet } from "../open-sheet.ts";
import { addModifier, clickNiche, CREATABLE, createItem, deleteItem, removeModifier } from "./item-changes.ts";
import { itemAt } from "./sheet-mixin.ts";
import type { SheetDocument } from "./stored-field.ts";

interface Sheet {
  document: SheetDocument;
  isEditable: boolean;
}

type Handler<Subject> = (subject: Subject, target: HTMLElement, event: PointerEvent) => unknown;

const onActor = (handler: Handler<Actor.Implementation>) =>
  function (this: Sheet, event: PointerEvent, target: HTMLElement): void {
    const { document, isEditable } = this;
    if (isEditable && document instanceof Actor) void orWarn(() => handler(document, target, event));
  };

const onItem = (handler: Handler<Item.Implementation>, { writes = true } = {}) =>
  function (this: Sheet, event: PointerEvent, target: HTMLElement): void {
    const item = itemAt(this.document, target);
    if (item && (this.isEditable || !writes)) void orWarn(() => handler(item, target, event));
  };

const onWound = (handler: (wound: Item.OfType<"wound">) => unknown) =>
  onItem((item) => item.is("wound") && handler(item));

const dataOf = (target: HTMLElement, name: string) => target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);

/** Each roll has two actions: the plain one, and one that always opens the dialog. */
function rolls(name: string, roll: (actor: Actor.Implementation, target: HTMLElement, dialog: boolean) => unknown) {
  return {
    [name]: onActor((actor, target, event) => roll(actor, target, commands.wantsDialog(event))),
    [`${name}Dialog`]: onActor((actor, target) => roll(actor, target, true)),
  };
}

/** A hand's switch takes the weapon in that hand, or puts it away if it is there already. */
const hold = (hand: "primary" | "secondary") =>
  onItem((item, { ariaPressed }) => item.is("weapon") && switchHold(item, ariaPressed !== "true", hand));

const FACT_ACTIONS = {
  pullOut: onWound(commands.pullOut),
  editWound: onWound(commands.editWound),
  healWound: onWound(commands.healWound),
  lodge: onWound((wound) => commands.setLodged(wound, true)),
  unlodge: onWound((wound) => commands.setLodged(wound, false)),
  removeFact: onItem((item) => (item.is("wound") || item.is("condition")) && commands.removeFact(item)),
};

export const ITEM_ACTIONS = {
  ...FACT_ACTIONS,
  setRank: onItem(clickNiche),
  addModifier: onItem(addModifier),
  removeModifier: onItem(removeModifier),
};

export const ACTOR_ACTIONS = {
  ...FACT_ACTIONS,
  ...rolls("attack", (actor, target, dialog) => {
    const item = itemAt(actor, target);
    return commands.attackWith(actor, item?.is("weapon") ? item : null, { dialog });
  }),
  ...rolls("rollSkill", (actor, target, dialog) =>
    commands.rollTest(actor, { skill: dataOf(target, "item-id") ?? "" }, { dialog }),
  ),
  ...rolls("cast", (actor, target, dialog) => {
    const item = itemAt(actor, target);
    return item?.is("spell") && useSpell(item, { dialog });
  }),
  ...rolls("rollStat", (actor, target, dialog) => {
    const stat = [...ATTRIBUTES, ...SECONDARIES].find((known) => known === dataOf(target, "stat"));
    return stat && commands.rollTest(actor, { stat }, { dialog });
  }),
  createItem: onActor((actor, target) => {
    const type = CREATABLE.find((known) => known === dataOf(target, "list"));
    return type && createItem(actor, type);
  }),
  openItem: onItem(openSheet, { writes: false }),
  deleteItem: onItem(deleteItem),
  // The handle is there to be dragged, or moved with the arrow keys.
  sortItem: onItem((_item, handle) => {
    showTooltip(handle);
  }),
  setRank: ITEM_ACTIONS.setRank,
  equip: onItem((item) => (item.is("weapon") || item.is("armour")) && switchHold(item, !item.system.equipped)),
  holdPrimary: hold("primary"),
  holdSecondary: hold("secondary"),
  pickUp: onItem((item) => item.actor && commands.pickUp(item.actor, item)),
  retrieve: onItem((item) => {
    const wound = item.is("weapon") && lodgedIn(item);
    return wound && item.actor && commands.pullOut(wound, item.actor);
  }),
  standUp: onActor((actor) => commands.standUp(actor)),
  stabilise: onActor((actor) => commands.stabilise(actor)),
  stabiliseTarget: onActor((actor) => commands.stabiliseTarget(actor)),
  harm: onActor((actor) => commands.harm(actor)),
  revive: onActor((actor) => commands.revive(actor)),
  confirmDeath: onActor((actor) => commands.confirmDeath(actor)),
  addCondition: onActor((actor) => commands.addCondition(actor)),
  infirmary: onActor(openInfirmary),
  askForTest: onActor((actor) => commands.askForTest([actor])),
};
