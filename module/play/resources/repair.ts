/** Giving Durabilidade back, to weapons and to armour. */
import { Refusal } from "../../refusal.ts";
import type { Label } from "../../rules/parts.ts";
import { wornLocations } from "../../rules/resources/durability.ts";
import { required } from "../cards/procedure.ts";
import type { Change } from "../commit/changes.ts";
import { requireAction } from "../moment.ts";
import { forbid } from "../overrule.ts";
import { DEED, type Deed, succeeded } from "../procedures/checks.ts";
import { trainedSkill } from "../procedures/skill-or-stat.ts";
import { difficultyParts, rollerOf } from "../procedures/test.ts";
import { shift } from "./pools.ts";

export const CRAFT_SKILL = "trabalhos-manuais";

export type Durable = Item.OfType<"weapon" | "armour">;

/** Where an item stores its Durabilidade, the most worn place first, and what it has when whole. */
function durabilityOf(item: Durable): { paths: string[]; full: number } {
  if (item.is("armour")) {
    const { locations, maxDurability: full } = item.system;
    return { paths: wornLocations(locations, full).map((location) => `system.locations.${location}.durability`), full };
  }
  const { value, max: full } = item.system.durability;
  return { paths: value < full ? ["system.durability.value"] : [], full };
}

export const wornItems = (actor: Actor.Implementation): Durable[] =>
  [...actor.itemsOf("weapon"), ...actor.itemsOf("armour")].filter((item) => durabilityOf(item).paths.length > 0);

/** House default: a smith restores everything. */
export const reforge = (actor: Actor.Implementation): Change[] =>
  wornItems(actor).flatMap((item) => {
    const { paths, full } = durabilityOf(item);
    return paths.flatMap((path) => shift(item.uuid, path, full, full));
  });

function wornItem(owner: Actor.Implementation, { item, label }: RepairIntent): Durable {
  const found = wornItems(owner).find(({ id }) => id === item);
  if (!found) throw new Refusal(owner.items.has(item) ? "repair.whole" : "gone.item", { item: label });
  return found;
}

export interface RepairIntent {
  /** The id of one of the target's items. */
  item: string;
  label: Label;
}

/** House default: out of combat, Trabalhos Manuais at Moderado restores a point, where the item is most worn. */
export const repair: Deed<RepairIntent> = {
  ...DEED,
  kind: "repair",

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    wornItem(required(cast, "target"), intent);
    if (moment.round) forbid(moment, "repair.inCombat", { name: actor.party });
    const effort = requireAction(actor, moment);
    const roller = rollerOf(actor, trainedSkill(actor, CRAFT_SKILL, moment), moment, effort);
    return { test: { roller, difficulty: difficultyParts("moderado") } };
  },

  plan(played) {
    const item = wornItem(required(played, "target"), played.intent);
    const { paths, full } = durabilityOf(item);
    const mended = succeeded(played.outcome) ? paths.slice(0, 1) : [];
    return { actions: [played.actor], changes: mended.flatMap((path) => shift(item.uuid, path, 1, full)) };
  },
};
