/** Where a template lies, and where it may. */
import { figure } from "../../i18n.ts";
import { levelOf } from "../../platform/levels.ts";
import { Refusal } from "../../refusal.ts";
import type { Drift } from "../../rules/attack/blast.ts";
import { along, inFieldOfView } from "../../rules/table/measure.ts";
import { distance, EPSILON } from "../../rules/table/plane.ts";
import * as templates from "../../rules/table/templates.ts";
import type { Point } from "../../rules/table/types.ts";
import type { Moment } from "../moment.ts";
import { forbid, isOverruling } from "../overrule.ts";
import { typedChoice } from "../procedures/typed.ts";
import { baseOf, visionOf } from "../table/bases.ts";
import { isOnMap } from "../table/scene.ts";
import { templateSizes } from "../table/settings.ts";
import { wallsOf } from "../table/walls.ts";

type TokenDoc = TokenDocument.Implementation;
type Placement = templates.Placement;

/** Who lays a template, and on which table. */
export interface Stance {
  scene: string;
  /** The scene's level, on v14. */
  level: string | null;
  /** The id of its user's token, or "" for nobody's. */
  token: string;
  /** Whether a marker is centred on its user. */
  centred: boolean;
}

export interface Laying extends Stance {
  placement: Placement;
}

/** How far from a token's base a marker's centre may be. */
export interface Range {
  token: TokenDoc;
  cm: number;
  /** Whether the token must also see that point. */
  sight?: true;
}

/** In cm: more than storing a placement to two decimals can move it. */
const SLACK = 0.05;

export function sceneFor({ scene }: Pick<Stance, "scene">): Scene.Implementation {
  const found = game.scenes.get(scene);
  if (!found) throw new Refusal("area.sceneGone");
  return found;
}

export const userOf = (stance: Stance): TokenDoc | undefined => sceneFor(stance).tokens.get(stance.token);

/** Whether it issues from its user, who then can't move it away, and is spared by it. */
export const isWorn = ({ token, centred }: Stance, kind: templates.TemplateKind): boolean =>
  token !== "" && (centred || templates.isGabarito(kind));

export const centresOf = (placement: Placement): Point[] => placement.centres ?? [placement];

function mapPoints(placement: Placement, move: (point: Point) => Point): Placement {
  return { ...placement, ...move(placement), ...(placement.centres && { centres: placement.centres.map(move) }) };
}

const round = (value: number): number => Math.round(value * 100) / 100;

/** As a card stores it. */
export const rounded = (placement: Placement): Placement => ({
  ...mapPoints(placement, ({ x, y }) => ({ x: round(x), y: round(y) })),
  heading: round(placement.heading),
});

export const landed = (laying: Laying, { heading, cm }: Drift): Laying => ({
  ...laying,
  placement: mapPoints(laying.placement, (point) => along(point, heading, cm)),
});

/** Refuses what no preview lays. Anyone can post a card. */
export function requireWellFormed(placement: Placement): void {
  const { kind, reach, x, y, heading, userDiameter = 1, centres } = placement;
  typedChoice("template", kind, templates.TEMPLATE_KINDS);
  const numbers = [x, y, heading, userDiameter, ...(centres ?? []).flatMap((centre) => [centre.x, centre.y])];
  const markers = kind === "tempestade" ? templates.STORM_MARKERS : undefined;
  const sound = numbers.every(Number.isFinite) && userDiameter > 0 && templates.REACHES.includes(reach);
  if (!sound || centres?.length !== markers) throw new Refusal("unreadable");
}

function isSeated(laying: Laying): boolean {
  const { placement } = laying;
  const centres = centresOf(placement);
  const linked = centres.every((centre, index) => {
    const [before, apart] = index === 0 ? [placement, 0] : [centres[index - 1] ?? centre, templateSizes().large];
    return Math.abs(distance(before, centre) - apart) <= SLACK;
  });
  if (!linked || !isWorn(laying, placement.kind)) return linked;
  const user = userOf(laying);
  if (!user) return false;
  const base = baseOf(user);
  if (!templates.isGabarito(placement.kind)) return distance(base, placement) <= SLACK;
  const edge = along(base, placement.heading, base.diameter / 2);
  return distance(edge, placement) <= SLACK && placement.userDiameter === base.diameter;
}

function sees(token: TokenDoc, { x, y }: Point): boolean {
  const [base, vision] = [baseOf(token), visionOf(token)];
  const spot = { x, y, diameter: 0, elevation: base.elevation };
  return vision.range > 0 && inFieldOfView(base, spot, vision) && !wallsOf(token, "sight").blocks(base, spot);
}

type SpotCheck = (laying: Laying, moment: Pick<Moment, "waived">) => void;

const spotChecks: SpotCheck[] = [];

/** `check` calls `forbid` if a template may not be aimed there. The laying has all the fields of its order. */
export function addSpotCheck(check: SpotCheck): void {
  spotChecks.push(check);
}

/** Refuses a template that is off the map, out of range or sight, or off its user's base. Only its aim counts. */
export function requireSpot(
  laying: Laying,
  ranges: readonly Range[],
  moment: Pick<Moment, "waived"> = { waived: isOverruling() ? [] : null },
): void {
  const scene = sceneFor(laying);
  if (!centresOf(laying.placement).every((centre) => isOnMap(scene, centre))) throw new Refusal("area.offMap");
  for (const { token, cm, sight } of ranges) {
    const base = baseOf(token);
    const away = distance(base, laying.placement) - base.diameter / 2;
    const name = token.actor?.party ?? token.name;
    if (away > cm + EPSILON)
      forbid(moment, "area.outOfRange", { name, away: figure(Math.ceil(away * 10) / 10), range: figure(cm) });
    if (sight && !sees(token, laying.placement)) forbid(moment, "area.outOfSight", { name });
  }
  const user = userOf(laying);
  if (!isSeated(laying) || (user && levelOf(user) !== laying.level)) throw new Refusal("area.userMoved");
  for (const check of spotChecks) check(laying, moment);
}
