/** `game.ultenor`, for macros and modules. A name that is here stays here; docs/api.md describes each. */
import { attackWith, rollTest, wantsDialog } from "./apps/commands.ts";
import { useSpell } from "./apps/magic/casting.ts";
import { checkInstallation } from "./apps/self-test/register.ts";
import { findItem } from "./documents/find.ts";
import { post } from "./play/cards/post.ts";
import { harm, type HarmIntent } from "./play/procedures/harm.ts";
import { orWarn, Refusal } from "./refusal.ts";
import * as rules from "./rules/index.ts";

/** Attacks with an actor's weapon, casts its spell or tests its skill. A modifier key on `event` opens the dialog. */
async function useItem(uuid: string, { event }: { event?: MouseEvent | KeyboardEvent } = {}): Promise<void> {
  await orWarn(() => {
    const item = findItem(uuid);
    if (!item?.actor) throw new Refusal("gone.item");
    const options = { dialog: wantsDialog(event) };
    if (item.is("weapon")) return attackWith(item.actor, item, options);
    if (item.is("spell")) return useSpell(item, options);
    if (item.type === "skill") return rollTest(item.actor, { skill: item.id ?? "" }, options);
    throw new Refusal("notUsable", { item: item.label });
  });
}

type Damage = Pick<HarmIntent, "type" | "amount"> & Partial<Pick<HarmIntent, "location" | "magical" | "armour">>;

/** Deals damage, as the GM's tool does. Resolves to the card, or to null with a warning if it is refused. */
function applyDamage(target: Actor.Implementation, damage: Damage): Promise<ChatMessage.Implementation | null> {
  const { type, amount, location = null, magical = false, armour = true } = damage;
  return orWarn(() => post(harm, { target }, { type, amount, location, magical, armour, replaces: "" }));
}

export const api = { rules, useItem, applyDamage, checkInstallation };
