/** What ails a duellist, on its token and in the tracker. No rule reads these. */
import { addTrackerLine } from "../../apps/tracker.ts";
import { statusEffectData } from "../../documents/statuses.ts";
import { figure, t } from "../../i18n.ts";
import { stableId } from "../../ids.ts";
import { type ActorWrite, writeToActors } from "../../platform/batch.ts";
import { enqueue } from "../../play/commit/queue.ts";
import { effectWrites } from "../../play/commit/statuses.ts";
import { isSecret } from "../../secrets.ts";
import { baseInitiative, type Duellist, isOut } from "./rules/duellist.ts";
import { isDuelling, isDuellist, stateOf } from "./state.ts";

const MARKS = ["out", "prone", "bleeding"] as const;
type Mark = (typeof MARKS)[number];

/** The core's status whose icon each mark borrows. */
const ICONS = { out: "incapacitated", prone: "prone", bleeding: "bleeding" } as const;

function marksOf(state: Duellist): Mark[] {
  const has = { out: isOut(state), prone: state.prone, bleeding: state.wounds > 0 };
  return MARKS.filter((mark) => has[mark]);
}

export const chipsOf = (state: Duellist): { id: string; text: string }[] => [
  ...marksOf(state).map((id) => ({ id, text: t(`Duel.mark.${id}`) })),
  ...(state.wounds > 0 ? [{ id: "wounds", text: t("Duel.wounds", { count: state.wounds }) }] : []),
];

const effectId = (mark: Mark): string => stableId("duel", mark);

const effectData = (mark: Mark) => ({
  ...statusEffectData(ICONS[mark]),
  _id: effectId(mark),
  name: t(`Duel.mark.${mark}`),
  // Foundry's own sign of defeat, by which the tracker passes its turn over.
  ...(mark === "out" && { statuses: [CONFIG.specialStatusEffects.DEFEATED] }),
});

function markWrites(actor: Actor.Implementation): ActorWrite[] {
  const active = new Set(isDuelling(actor) ? marksOf(stateOf(actor)) : []);
  return effectWrites(actor, { all: MARKS, active, id: effectId, data: effectData });
}

/** Brings the token icons of the duellists among these actors into line with them. With the duel off they have none. */
export function mirrorMarks(actors: readonly Actor.Implementation[]): void {
  const duellists = actors.filter(isDuellist);
  if (duellists.length > 0) void enqueue(() => writeToActors(duellists, markWrites));
}

function summaryOf(actor: Actor.Implementation): string[] {
  const state = stateOf(actor);
  const figures = [
    t("Duel.pv", { value: figure(state.pv.value), max: state.pv.max }),
    t("Duel.base", { base: baseInitiative(state) }),
  ];
  const chips = chipsOf(state).flatMap(({ id, text }) => (id === "bleeding" ? [] : text));
  return [...(isSecret(actor.party) ? [] : figures), ...chips];
}

export function addDuellistsToTracker(): void {
  addTrackerLine("ultenor-duelling", (actor) => (isDuelling(actor) ? summaryOf(actor) : []));
}
