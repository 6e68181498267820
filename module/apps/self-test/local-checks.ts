/** The checks that write nothing of their own. */
import { stockPacks } from "../../compendia/stock.ts";
import { UltenorCombat } from "../../documents/combat.ts";
import { t } from "../../i18n.ts";
import { prepareCard } from "../../play/action-checks.ts";
import { pack } from "../../play/cards/packing.ts";
import { now } from "../../play/moment.ts";
import { harm, type HarmIntent } from "../../play/procedures/harm.ts";
import { rollShowing, rollsOfCard } from "../../rolls/display.ts";
import { drive } from "../../rolls/driver.ts";
import { PaletteDie } from "../../rolls/palette-die.ts";
import { DEFAULT_TRIAL } from "../../rules/forecast/encounter.ts";
import { rolledRank } from "../../settings.ts";
import { systemPath } from "../../system.ts";
import { runForecast } from "../forecast/run.ts";
import { entrantOf, worldRules } from "../forecast/snapshot.ts";
import { must, same } from "./expect.ts";
import type { Scratch } from "./scratch.ts";

export async function strings(): Promise<void> {
  const response = await fetch(systemPath("lang/en.json"));
  must(`lang/en.json (${response.status})`, response.ok);
  const keys = Object.keys((await response.json()) as object);
  same("Strings not loaded", keys.filter((key) => !game.i18n.has(key)).slice(0, 3), []);
}

export async function compendia(): Promise<void> {
  same("Compendia", stockPacks().length, [...game.system.packs].length);
  for (const one of stockPacks()) {
    const listed = must(`the index of ${one.collection}`, one.index.size);
    same(`Documents loaded from ${one.collection}`, (await one.getDocuments()).length, listed);
  }
}

export function storedRoll(): void {
  const made = rollShowing([2, 5].map((result) => ({ results: [{ result, active: true }] })));
  // The typings have no name for the JSON of a stored roll.
  const { total, dice } = foundry.dice.Roll.fromData(JSON.parse(JSON.stringify(made)) as never);
  same("The total and the dice's class", [total, dice.map((die) => die instanceof PaletteDie)], [7, [true, true]]);
}

export async function palette(): Promise<void> {
  const { total, dice } = await new foundry.dice.Roll("2d6pal5").evaluate({ allowInteractive: false });
  const { results } = must("the palette die", dice[0] instanceof PaletteDie && dice[0]);
  // A world may have switched vermelha off, and no other rank is sure to add a die.
  must("the die that vermelha adds", results.length > 2 || rolledRank(5) < 5);
  same(
    "The total",
    total,
    results.reduce((sum, { active, result }) => (active ? sum + result : sum), 0),
  );
}

export async function sheets(scratch: Scratch): Promise<void> {
  const actor = await scratch.actor();
  for (const { sheet, type } of [actor, ...new Map(actor.items.map((item) => [item.type, item])).values()]) {
    const window = must(`the ${type} sheet`, sheet instanceof foundry.applications.api.ApplicationV2 && sheet);
    try {
      const { element } = await window.render({ force: true });
      must(`the fields of the ${type} sheet`, element.querySelector("input"));
    } finally {
      await window.close({ animate: false });
    }
  }
}

/** Rolls a light blow, which is neither posted nor applied. */
export async function rollBlow(target: Actor.Implementation) {
  const intent: HarmIntent = {
    type: "slashing",
    amount: 3,
    location: null,
    magical: false,
    armour: false,
    replaces: "",
  };
  const moment = now(null);
  const input = prepareCard(harm, { actor: null, target }, intent, moment);
  const { step, tape, thrown } = await drive(harm.rule(input), [], { mine: () => true, interactive: false });
  return { intent, moment, input, tape, thrown, outcome: must("the blow's end", step.done && step.value) };
}

/** The message is never saved, so the chat and the ledger know nothing of it. */
export async function card(scratch: Scratch): Promise<void> {
  const target = await scratch.actor();
  const { intent, moment, input, tape, thrown } = await rollBlow(target);
  const system = { kind: harm.kind, target: target.party, at: moment.at, intent, ...pack(input), tape };
  const rolls = rollsOfCard([], thrown).map((roll) => JSON.stringify(roll));
  const data = { _id: target.id, type: "card", author: game.user.id, content: t("Card.kind.harm"), system, rolls };
  // The typings ask for index signatures on the JSON fields.
  const message = new ChatMessage.implementation(data as never);
  same("Rolls on the card", message.rolls.length, rolls.length);
  must("the card's wound", (await message.renderHTML()).querySelector(".ultenor-card [data-level]"));
}

/** A saved combat would sound its turns on every screen and could move the clock, so this one is never saved. */
export async function combat(scratch: Scratch): Promise<void> {
  const { id: scene, tokens } = await scratch.scene();
  const combatants = tokens.contents.map(({ id, actorId }, initiative) => {
    return { _id: id, tokenId: id, sceneId: scene, actorId, initiative };
  });
  const fight = new Combat.implementation({ _id: scene, scene, round: 1, turn: 1, combatants });
  const turns = fight.combatants.contents.toSorted((a, b) => UltenorCombat.prototype._sortCombatants(a, b));
  const order = turns.map(({ initiative, actor }) => [initiative, actor?.isUltenor]);
  same("The order", order.flat(), [1, true, 0, true]);
  const round = Combat.prototype.getTimeDelta.call(fight, 1, 1, 2, 0);
  same("A round's seconds", round, must("CONFIG.time.roundTime", CONFIG.time.roundTime));
}

export async function forecast(scratch: Scratch, signal: AbortSignal): Promise<void> {
  const side = [entrantOf(await scratch.actor(), "Orc", 1)];
  const trial = { ...DEFAULT_TRIAL, fights: 3, actions: 1, rules: worldRules(), at: game.time.worldTime };
  const report = await runForecast({ ...trial, sides: [side, side] }, signal, () => undefined);
  same("Fights played", report?.fights, 3);
}
