/** Draws the template that is in the hand, and lights up the models under it. */
import { t } from "../../i18n.ts";
import { centresOf, type Laying, type Range, requireSpot, sceneFor, userOf } from "../../play/areas/laying.ts";
import { polygonsOf } from "../../play/areas/lying.ts";
import { modelsUnder } from "../../play/areas/under.ts";
import { baseOf } from "../../play/table/bases.ts";
import { pixelsPerCm, toPixels } from "../../play/table/scene.ts";
import { Refusal, refusalOf } from "../../refusal.ts";
import { isGabarito } from "../../rules/table/templates.ts";
import { Painter } from "./paint.ts";

/** Gives who is under it in words, or why it can't be laid there. */
export function drawPreview(sheet: PIXI.Graphics, laying: Laying, ranges: readonly Range[]): string | Refusal {
  const scene = sceneFor(laying);
  const scale = pixelsPerCm(scene);
  const painter = new Painter(sheet, scale);
  const problem = refusalOf(() => {
    requireSpot(laying, ranges);
  });
  for (const { token, cm } of ranges) {
    const base = baseOf(token);
    painter.range(toPixels(scene, base), (base.diameter / 2 + cm) * scale);
  }
  painter.shape(polygonsOf(laying), { hollow: problem !== null });

  // A template that is nobody's warns of the players' side.
  const side = Math.sign(userOf(laying)?.disposition ?? CONST.TOKEN_DISPOSITIONS.FRIENDLY);
  const lit = (problem ? [] : modelsUnder(laying))
    .filter(({ id, token }) => game.user.isGM || (!token.hidden && !token.isSecret && canvas.tokens?.get(id)?.visible))
    .map(({ token, base }) => ({ base, ally: Math.sign(token.disposition) === side }));
  for (const { base, ally } of lit) painter.model(toPixels(scene, base), (base.diameter / 2) * scale, ally);

  const centre = toPixels(scene, centresOf(laying.placement).at(-1) ?? laying.placement);
  if (problem || !isGabarito(laying.placement.kind)) painter.cross(centre, { refused: problem !== null });
  if (problem) return problem;
  const allies = lit.filter(({ ally }) => ally).length;
  if (lit.length === 0) return t("Area.nobody");
  return t(allies > 0 ? "Area.underWithAllies" : "Area.under", { count: lit.length, allies });
}
