/** From a click on a weapon to its card, or its dialog. */
import { momentFor } from "../play/action-checks.ts";
import { post, requireAuthority } from "../play/cards/post.ts";
import { now, requireAction } from "../play/moment.ts";
import { forbid } from "../play/overrule.ts";
import { attack } from "../play/procedures/attack.ts";
import { isToScale } from "../play/table/scene.ts";
import { type Weapon, whyUnusable } from "../play/weapons.ts";
import { plainAttack } from "../play/situation.ts";
import { TEMPLATE_KINDS } from "../rules/table/templates.ts";
import { openAttack } from "./dialogs/attack.ts";
import { beginBlast } from "./dialogs/blast.ts";
import { singleTarget, tokenOf } from "./selection.ts";

/** `weapon` is null for the unarmed blow. The dialog needs no target: it offers a list. */
export function beginAttack(actor: Actor.Implementation, weapon: Weapon | null, dialog: boolean): Promise<unknown> {
  const template = TEMPLATE_KINDS.find((kind) => kind === weapon?.system.area.template);
  // With no table to lay it on, the dialog uses an area weapon on one target.
  const scene = tokenOf(actor)?.parent;
  if (weapon && template && (!dialog || (scene && isToScale(scene))))
    return beginBlast(actor, weapon, template, dialog);
  if (!dialog) {
    const { token, actor: target } = singleTarget();
    return post(attack, { actor, target }, plainAttack(weapon, tokenOf(actor), token));
  }
  // What nothing in the dialog can mend is refused before it opens.
  requireAuthority(game.user, attack, { actor, target: null });
  const moment = now(actor);
  requireAction(actor, momentFor({ kind: attack.kind, intent: { weapon: weapon?.id ?? "" } }, moment));
  const unusable = weapon && whyUnusable(weapon);
  if (unusable) forbid(moment, unusable);
  return openAttack(actor, weapon, game.user.targets.size > 0 ? singleTarget() : null);
}
