import { isV14 } from "./generation.ts";

/** What makes an effect's icon show on its token. v13 shows any effect that has a status. */
export function alwaysShowIcon(): object {
  // The typings are v13's, and don't know this constant.
  const constants = CONST as unknown as { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } };
  return isV14() ? { showIcon: constants.ACTIVE_EFFECT_SHOW_ICON.ALWAYS } : {};
}
