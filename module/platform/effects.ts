import { isV14 } from "./generation.ts";

/** What makes an effect's icon show on its token. v13 shows any effect that has a status. */
export function alwaysShowIcon(): object {
  // The typings are v13's, and don't know this constant.
  const constants = CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } };
  return isV14() ? { showIcon: constants.ACTIVE_EFFECT_SHOW_ICON.ALWAYS } : {};
}

/** v14 names the kind of a change, and v13 numbers it. */
interface EffectChange {
  key: string;
  type?: string;
  mode?: number;
}

/** Whether an effect sets a field outright, or does anything to it but add. */
export function isReplacedByEffect(actor: Actor.Implementation, path: string): boolean {
  const adds = (change: EffectChange): boolean =>
    isV14() ? change.type === "add" : change.mode === CONST.ACTIVE_EFFECT_MODES.ADD;
  return actor.appliedEffects.some((effect) => {
    // The typings are v13's, and know only its place for them.
    const changes = foundry.utils.getProperty(effect, isV14() ? "system.changes" : "changes") as
      EffectChange[] | undefined;
    return changes?.some((change) => change.key === path && !adds(change));
  });
}
