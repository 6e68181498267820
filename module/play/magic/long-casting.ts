/** A spell that takes rounds: it is begun, and then finished by a casting, given up or lost. */
import { findActor } from "../../documents/find.ts";
import { nameOf } from "../../i18n.ts";
import { Refusal } from "../../refusal.ts";
import { HELD_ROUNDS, isStopped } from "../../rules/magic/spell.ts";
import type { Label } from "../../rules/parts.ts";
import { SECONDS } from "../../rules/terms.ts";
import type { Body } from "../../rules/wounds/body-state.ts";
import { bodyState } from "../../rules/wounds/derive.ts";
import type { ConditionFact, WoundFact } from "../../rules/wounds/facts.ts";
import { defineSettings, woundOptions } from "../../settings.ts";
import { noDice, type Procedure, required } from "../cards/procedure.ts";
import type { Change, ItemSource } from "../commit/changes.ts";
import type { Ridden } from "../commit/riders.ts";
import { beginStatus, hasStatus, stopStatus } from "../fight/statuses.ts";
import { spendMana } from "../resources/pools.ts";
import { begunBy, requireCaster, requireUnengaged, spellOf, takesRounds } from "./spells.ts";

const setting = defineSettings({ switches: { interruptCasting: true } });

export interface Begun {
  spell: Label;
  rounds: number;
}

/** House default: its Maná is spent now, so a caster who is stopped loses that too. */
export const beginCasting: Procedure<{ spell: string; mana: number }, Begun, null> = {
  kind: "beginCasting",
  rule: noDice,

  prepare(cast, intent, moment) {
    const actor = required(cast, "actor");
    const spell = spellOf(actor, intent.spell);
    if (!takesRounds(spell) || intent.mana !== spell.system.mana) throw new Refusal("stale");
    requireUnengaged(actor, moment);
    requireCaster(actor, spell, { mana: intent.mana, actions: 1, bonus: 0 }, moment);
    return { spell: spell.label, rounds: spell.system.casting.time };
  },

  plan(played) {
    const { intent, input, moment } = played;
    const actor = required(played, "actor");
    const status = beginStatus(played, actor, "casting", {
      name: nameOf(input.spell),
      rounds: input.rounds + HELD_ROUNDS,
      items: [intent.spell],
      amount: moment.at + input.rounds * SECONDS.round,
    });
    // Where a GM has overruled, an earlier spell is still under way.
    const earlier = stopStatus(actor, "casting", { at: moment.at, unseen: new Set([played.id]) });
    return { actions: [actor], changes: [...spendMana(actor, intent.mana), ...earlier, ...status] };
  },
};

export const dropCasting: Procedure<object, object, null> = {
  kind: "dropCasting",
  actions: () => 0,
  rule: noDice,

  prepare(cast, _intent, moment) {
    const actor = required(cast, "actor");
    if (!begunBy(actor, moment)) throw new Refusal("spell.notCasting", { name: actor.party });
    return {};
  },

  plan: (played) => ({ changes: stopStatus(required(played, "actor"), "casting", played.moment) }),
};

/** A body as it will be once these items are created. */
function bodyWith(body: Body, items: readonly ItemSource[]): Body {
  // A fact's item is made by spreading the fact into its `system`.
  const factsOf = <Fact>(wanted: string): Fact[] =>
    items
      .filter(({ type }) => type === wanted)
      .map(({ _id, system }) => ({ ...(system as Fact), id: _id, blow: _id, name: "" }));
  return {
    ...body,
    wounds: [...body.wounds, ...factsOf<WoundFact>("wound")],
    conditions: [...body.conditions, ...factsOf<ConditionFact>("condition")],
  };
}

/** Whichever card stops a caster also ends its spell, so that undoing the card gives the spell back. */
export function interruptions({ plan }: Ridden): Change[] {
  if (!setting("interruptCasting")) return [];
  const created = plan.changes.flatMap((change) => (change.op === "create" ? [change] : []));
  const when = { at: game.time.worldTime, unseen: new Set<string>() };
  return [...new Set(created.map(({ uuid }) => uuid))].flatMap((uuid) => {
    const actor = findActor(uuid);
    if (!actor?.isUltenor || !hasStatus(actor, "casting")) return [];
    const items = created.flatMap((change) => (change.uuid === uuid ? change.items : []));
    const stopped = isStopped(bodyState(bodyWith(actor.body, items), when.at, woundOptions()));
    return stopped ? stopStatus(actor, "casting", when) : [];
  });
}
