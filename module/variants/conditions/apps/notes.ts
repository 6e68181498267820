/** Under any card: what it did to PV, criticals and conditions, as its entry in the ledger has it. */
import { changedItems, names } from "../../../apps/cards/changed.ts";
import type { Block } from "../../../apps/cards/view.ts";
import { findActor } from "../../../documents/find.ts";
import { signed, t } from "../../../i18n.ts";
import type { Card } from "../../../play/cards/card.ts";
import type { Change, FieldChange } from "../../../play/commit/changes.ts";
import { entryFor } from "../../../play/commit/ledger.ts";
import { LOCATIONS } from "../../../rules/terms.ts";
import { isSecret, shownName } from "../../../secrets.ts";
import { conditionRound } from "../play/rounds.ts";
import { inflict, movePool } from "../play/rulings.ts";
import { factOf, isCombatCondition } from "../play/state.ts";
import { POOLS } from "../rules/entry.ts";
import { areConditionsOn } from "../settings.ts";
import { factName } from "./words.ts";

type AnyActor = Actor.Implementation;

function vitalLine(actor: AnyActor, { path, from, to }: FieldChange): string[] {
  const [, vitals, name, part, sort] = path.split(".");
  const [pool, location] = [POOLS.find((one) => one === name), LOCATIONS.find((one) => one === part)];
  const [by, count] = [Number(to) - Number(from), Number(to)];
  if (vitals !== "vitals") return [];
  if (pool) return isSecret(actor.party) ? [] : [`${t(`Cond.pool.${pool}`)} ${signed(-by)}`];
  if (by < 0) return [];
  if (location) return [t(`Cond.critical.${sort ?? ""}`, { part: actor.locationName(location), count })];
  return part === "fire" ? [t("Cond.critical.fire", { count })] : [];
}

function linesOf(actor: AnyActor, change: Change): string[] {
  if (change.op === "set") return change.fields.flatMap((field) => vitalLine(actor, field));
  const items = change.op === "create" ? change.items.flatMap(({ _id }) => actor.items.get(_id) ?? []) : [];
  return items.filter(isCombatCondition).map((item) => t("Cond.begins", { name: factName(factOf(item), actor) }));
}

export function conditionNotes(card: Card): Block[] {
  if (!areConditionsOn() || card.procedure.kind === conditionRound.kind) return [];
  const lines = new Map<AnyActor, string[]>();
  const add = (actor: AnyActor, more: string[]) => lines.set(actor, [...(lines.get(actor) ?? []), ...more]);
  // These two touch a condition of the core's only to end a spell.
  const drains = [inflict.kind, movePool.kind].includes(card.procedure.kind);
  for (const { actor, item, fields } of changedItems(card)) {
    if (drains && item.is("condition")) add(actor, [t("Cond.magicEnds", { name: item.system.title })]);
    if (!isCombatCondition(item)) continue;
    const name = factName(factOf(item), actor);
    for (const { path, to } of fields) {
      if (path === "system.endedAt") add(actor, [t("Cond.ends", { name })]);
      if (path === "system.end") add(actor, [t(to === null ? "Cond.unsplinted" : "Cond.mends", { name })]);
    }
  }
  for (const change of entryFor(card.id)?.changes ?? []) {
    const actor = change.op === "time" ? null : findActor(change.uuid);
    if (actor && (game.user.isGM || names(card, actor.uuid))) add(actor, linesOf(actor, change));
  }
  return [...lines].flatMap(([actor, own]) => (own.length > 0 ? { title: shownName(actor.party), lines: own } : []));
}
