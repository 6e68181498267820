/** How other rules bear on every attack on one target. All of them are asked again on the GM's client. */
import type { Engagement } from "../../rules/attack/blow.ts";
import type { Gate } from "../../rules/attack/gates.ts";
import type { Part } from "../../rules/parts.ts";
import type { Moment } from "../moment.ts";
import type { Weapon } from "../weapons.ts";
import type { AttackIntent } from "./wielding.ts";

export interface BlowContext {
  actor: Actor.Implementation;
  target: Actor.Implementation;
  /** Undefined for the unarmed blow, and once the item is gone. */
  weapon: Weapon | undefined;
  intent: AttackIntent;
  moment: Moment;
}

export type Extra = NonNullable<Engagement["extra"]>;

/** An attack that isn't a blow: a harmful spell, or a template, which has no target. */
export interface LaunchContext extends Pick<BlowContext, "actor" | "moment"> {
  target?: Actor.Implementation;
  /** Whether it is made by touch. */
  melee?: boolean;
}

type Meeting = Pick<BlowContext, "actor" | "target" | "moment">;

const gatekeepers: ((context: LaunchContext) => Gate[])[] = [];
const veils: ((context: Meeting) => Part[])[] = [];
const covers: ((context: Omit<Meeting, "actor">) => Gate[])[] = [];
const modifiers: ((context: BlowContext) => Extra)[] = [];
const surprises: ((context: BlowContext) => boolean)[] = [];
const shelters: ((context: Meeting) => void)[] = [];

export function addBlowModifiers(source: (context: BlowContext) => Extra): void {
  modifiers.push(source);
}

/** A blow for which `source` holds surprises its target, as one from behind does. */
export function addSurprise(source: (context: BlowContext) => boolean): void {
  surprises.push(source);
}

/** `check` calls `forbid` if the target can't be singled out. */
export function addTargetCheck(check: (typeof shelters)[number]): void {
  shelters.push(check);
}

/** `source` gives the dice that such an attack must pass, and may call `forbid`. */
export function addLaunchGates(source: (context: LaunchContext) => Gate[]): void {
  gatekeepers.push(source);
}

/** `source` gives what the target adds to the difficulty of a harmful spell that is cast at it. */
export function addSpellDifficulty(source: (typeof veils)[number]): void {
  veils.push(source);
}

export const spellDifficulty = (context: Meeting): Part[] => veils.flatMap((source) => source(context));

/** `source` gives the dice that a template's damage must pass to reach one model under it. */
export function addVictimGates(source: (typeof covers)[number]): void {
  covers.push(source);
}

export const victimGates = (context: Omit<Meeting, "actor">): Gate[] => covers.flatMap((source) => source(context));

/** To be spread into a card's input, which has no such field without them. */
export function launchGates(context: LaunchContext): { gates?: Gate[] } {
  const gates = gatekeepers.flatMap((source) => source(context));
  return gates.length > 0 ? { gates } : {};
}

export function joinExtras(...extras: Extra[]): Required<Extra> {
  const all = (side: "attack" | "damage" | "passive" | "rolled") => extras.flatMap((extra) => extra[side] ?? []);
  return {
    ...{ attack: all("attack"), damage: all("damage"), passive: all("passive"), rolled: all("rolled") },
    gates: extras.flatMap(({ gates = [] }) => gates),
    certain: extras.some(({ certain }) => certain),
  };
}

export const blowModifiers = (context: BlowContext): Extra => joinExtras(...modifiers.map((source) => source(context)));

export const isSurprising = (context: BlowContext): boolean => surprises.some((source) => source(context));

export function requireTargetable(actor: Actor.Implementation, target: Actor.Implementation, moment: Moment): void {
  for (const check of shelters) check({ actor, target, moment });
}
