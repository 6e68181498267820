/** What every casting has in common: who may cast, what it costs, and what it leaves. */
import { nameOf } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import type { Impact } from "../../rules/attack/damage.ts";
import type { Test } from "../../rules/dice/test.ts";
import { type Boon, isHarmful, unsurprised } from "../../rules/magic/spell.ts";
import { type Label, significant } from "../../rules/parts.ts";
import { SECONDS } from "../../rules/terms.ts";
import type { Effect } from "../../rules/wounds/facts.ts";
import { type Cast, type Plan, type Played, required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { runningStatus, stopStatus } from "../fight/statuses.ts";
import { doseChanges } from "../hazards/coating.ts";
import { healByMagic } from "../healing/magic.ts";
import { type Moment, requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { difficultyParts, rollerOf } from "../procedures/test.ts";
import { typedModifier } from "../procedures/typed.ts";
import { spendMana } from "../resources/pools.ts";
import { requirePool, waitingCards } from "../resources/waiting.ts";
import { giveModifiers } from "./timed.ts";

export type Spell = Item.OfType<"spell">;

/** The price is in the intent so that it counts while the card waits. The GM's client checks it. */
export interface SpellOrder {
  /** The spell's id. */
  spell: string;
  mana: number;
  actions: number;
  /** Typed into the dialog. */
  bonus: number;
  damageBonus: number;
}

export function spellOf(actor: Actor.Implementation, id: string): Spell {
  const spell = actor.itemsOf("spell").find((one) => one.id === id);
  if (!spell) throw new Refusal("gone.item");
  return spell;
}

export const takesRounds = ({ system }: Spell): boolean => system.casting.unit === "rounds";

/** The status of a spell that has been begun. Its `items` hold the spell's id, and its `amount` when it is ready. */
export const begunBy = (
  actor: Actor.Implementation,
  moment: Pick<Moment, "at" | "unseen"> = { at: game.time.worldTime, unseen: new Set() },
): Effect | undefined => runningStatus(actor, "casting", moment)[0]?.effect;

/** A spell that takes rounds is paid for as it is begun, and one more action finishes it. */
export function orderOf(spell: Spell): SpellOrder {
  const price = takesRounds(spell)
    ? { mana: 0, actions: 1 }
    : { mana: spell.system.mana, actions: spell.system.casting.time };
  return { spell: spell.id ?? "", ...price, bonus: 0, damageBonus: 0 };
}

export function boonOf({ system: { does, heals, modifier } }: Spell): Boon {
  const { target, amount, rounds } = modifier;
  return {
    heals: does === "healing" ? heals : 0,
    modifier: target === "none" || amount === 0 ? null : { target, amount, rounds },
  };
}

export const isHostile = (spell: Spell): boolean =>
  spell.system.coating !== "" || isHarmful(spell.system.does, boonOf(spell).modifier);

/** Its damage before the die, or null if it deals none. Nothing that adds to a weapon's damage adds to this. */
export function damageOf(
  { system, label }: Spell,
  typed: number,
): Pick<Impact, "damage" | "type" | "magical" | "potencia" | "ongoing"> | null {
  if (system.does !== "damage") return null;
  const damage = [...significant({ reason: "named", ...label, amount: system.damageBonus }), ...typedModifier(typed)];
  return { damage, type: system.type, magical: true, potencia: 0, ...(system.ongoingDamage && { ongoing: true }) };
}

/** Why an actor lacks the skill of its spell, or null. */
export function whyUntaught(actor: Actor.Implementation, { system: { skill }, label }: Spell): Refusal | null {
  if (!skill || actor.skill(skill)) return null;
  return new Refusal("spell.missingSkill", { name: actor.party, spell: label });
}

/** Refuses a caster who can't spend this on this spell now, and gives its test. */
export function requireCaster(
  actor: Actor.Implementation,
  spell: Spell,
  { mana, actions, bonus }: Pick<SpellOrder, "mana" | "actions" | "bonus">,
  moment: Moment,
  reaction = false,
): Test {
  const effort = requireAction(actor, moment, { count: actions, reaction });
  const untaught = whyUntaught(actor, spell);
  if (untaught) forbid(moment, untaught);
  requirePool(actor, "mana", mana, moment);
  const subject = { stat: "intelecto" as const, skill: { id: spell.system.skill, label: spell.label } };
  const roller = rollerOf(actor, subject, moment, [...effort, ...typedModifier(bonus)]);
  return { roller: unsurprised(roller), difficulty: difficultyParts(spell.system.casting.difficulty) };
}

/** Refuses a second spell from one who is in the middle of another. */
export function requireUnengaged(actor: Actor.Implementation, moment: Moment): void {
  const waits = waitingCards(actor, moment).some(({ kind }) => kind === "beginCasting");
  if (waits || begunBy(actor, moment)) forbid(moment, "spell.engaged", { name: actor.party });
}

function requireReady(actor: Actor.Implementation, spell: Spell, moment: Moment): void {
  const begun = begunBy(actor, moment);
  const named = { name: actor.party, spell: spell.label };
  const finished = waitingCards(actor, moment).some(({ intent }) => intent.spell === spell.id);
  if (finished || !begun?.items.includes(spell.id ?? "")) throw new Refusal("spell.notBegun", named);
  const rounds = Math.ceil((begun.amount - moment.at) / SECONDS.round);
  if (rounds > 0) forbid(moment, "spell.notReady", { ...named, rounds });
}

/** The spell as the card keeps it. */
export interface Spoken {
  spell: Label;
  boon: Boon;
}

/** Checks the roll that casts a spell, whatever it is cast at. */
export function invoke(actor: Actor.Implementation, order: SpellOrder, moment: Moment, reaction = false) {
  const spell = spellOf(actor, order.spell);
  const { mana, actions } = orderOf(spell);
  if (order.mana !== mana || order.actions !== actions) throw new Refusal("stale");
  if (takesRounds(spell)) requireReady(actor, spell, moment);
  else requireUnengaged(actor, moment);
  const test = requireCaster(actor, spell, order, moment, reaction);
  return { spell, test, spoken: { spell: spell.label, boon: boonOf(spell) } satisfies Spoken };
}

/** To a module, only a spell that deals damage is an attack. */
export const spellAttack = ({ spell }: SpellOrder, { actor }: Cast): "spell" | null =>
  actor?.itemsOf("spell").some(({ id, system }) => id === spell && system.does === "damage") ? "spell" : null;

/** It reads the spell as it is now, as `envenom` does. */
export const carriesPoison = ({ spell }: SpellOrder, { actor }: Cast): boolean =>
  !!actor?.itemsOf("spell").some(({ id, system }) => id === spell && system.coating !== "");

type SpellPlayed = Played<SpellOrder, Spoken, unknown>;

/** House default: a spell that fails is paid for all the same. */
export function withPrice(played: SpellPlayed, plan: Plan): Plan {
  const actor = required(played, "actor");
  const { spell, mana, actions } = played.intent;
  const finished = begunBy(actor, played.moment)?.items.includes(spell);
  const paid = [...spendMana(actor, mana), ...(finished ? stopStatus(actor, "casting", played.moment) : [])];
  const harmless = actor.itemsOf("spell").some((one) => one.id === spell && !isHostile(one));
  return {
    ...plan,
    ...(harmless && { harmless }),
    changes: [...paid, ...plan.changes],
    actions: Array.from({ length: actions }, () => actor),
  };
}

/** Heals and gives the modifier. House default: the same spell cast again takes the place of the first. */
export function bestow(played: SpellPlayed, target: Actor.Implementation): Change[] {
  const { spell, boon } = played.input;
  const from = { source: `spell.${spell.slug ?? spell.name}`, name: nameOf(spell) };
  return [
    ...(boon.heals > 0 && !target.model.state.dead ? healByMagic(played, target, { levels: boon.heals }) : []),
    ...(boon.modifier ? giveModifiers(played, target, from, [boon.modifier]) : []),
  ];
}

/** House default: its poison reaches all that it does, wounded or not. */
export async function envenom(played: SpellPlayed, reached: readonly Actor.Implementation[]): Promise<Change[]> {
  // A GM may overrule a card whose spell has since been deleted.
  const spell = played.actor?.items.get(played.intent.spell);
  const victims = reached.map((victim) => ({ victim }));
  return spell?.is("spell") ? await doseChanges(played, spell, victims) : [];
}
